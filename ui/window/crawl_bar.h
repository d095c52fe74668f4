#pragma once

#include "models/crawl_control.h"

#include <QToolBar>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace sitewalk {

// The address, the bot, the speed and the buttons that run a crawl; and the choice of the crawl on show.
class CrawlBar : public QToolBar {
    Q_OBJECT

public:
    CrawlBar(Document& document, CrawlControl& control, QWidget* parent = nullptr);

    void startCrawl(const QString& address);
    void focusAddress();
    QString address() const;
    // Start or pause, stop, and start over: for the menu.
    QList<QAction*> crawlActions() const { return {m_start, m_stop, m_restart}; }
    void addTools(QAction* settings, QMenu* exportMenu);

private:
    void onStartTriggered();
    void showState();
    void showSettings();
    void showCrawls();

    Document& m_document;
    CrawlControl& m_control;
    QLineEdit* m_address;
    QComboBox* m_bot;
    QCheckBox* m_render;
    QComboBox* m_speed;
    QComboBox* m_crawls;
    QAction* m_start;
    QAction* m_stop;
    QAction* m_restart;
    QAction* m_crawlsSlot;
};

} // namespace sitewalk
