#pragma once

#include "models/address_router.h"

#include <QTimer>
#include <QWidget>

class QBoxLayout;
class QLabel;
class QLineEdit;

namespace sitewalk {

class ScheduleCommands;
class SiteRow;

// The first screen: a URL to audit, and the user's sites.
class StartPage : public QWidget {
    Q_OBJECT
public:
    StartPage(Document& document, CrawlControl& control, AddressRouter& router, SiteList& sites,
              ScheduleCommands& schedules);

    void focusAddress();
    QString address() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void showSites();
    void addSomeRows();
    void filterRows();
    void open(const SiteCard& site);
    void crawl(const SiteCard& site);
    void rename(const SiteCard& site);
    void remove(const SiteCard& site);
    void deleteProject(const QString& path);
    void forget(const QString& path);

    Document& m_document;
    CrawlControl& m_control;
    SiteList& m_sites;
    ScheduleCommands& m_schedules;
    QLineEdit* m_address;
    QLabel* m_heading;
    QBoxLayout* m_list;
    std::vector<SiteRow*> m_rows;
    QTimer m_adding;
    QString m_projectToCrawl; // Once it is open.
};

} // namespace sitewalk
