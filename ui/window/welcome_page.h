#pragma once

#include <QWidget>

class QLabel;
class QListWidget;

namespace sitewalk {

// The first screen: an address to crawl, and the recent projects.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(QWidget* parent = nullptr);

signals:
    void crawlWanted(const QString& address);
    void projectWanted(const QString& path);
    void viewWanted(const QString& id);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLabel* m_recentTitle;
    QListWidget* m_recent;
};

} // namespace sitewalk
