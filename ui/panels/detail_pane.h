#pragma once

#include "panels/detail_tabs.h"
#include "panels/report_panel.h"

#include <QTabWidget>

namespace sitewalk {

// All that is known of one URL.
class DetailPane : public QTabWidget {
    Q_OBJECT

public:
    explicit DetailPane(Document& document, QWidget* parent = nullptr);

    void showUrl(UrlId url, const SoughtFinding& finding);
    // Some tabs are shown only under the sidebar's entry of that id.
    void showTabsOfView(const QString& entry);
    // By its report's id, or one of tabs.
    void showTab(const QString& name);

signals:
    void robotsTestWanted(const QString& address);
    void explanationWanted(const QString& address);

private:
    std::vector<ReportPanel*> m_panels;
    std::vector<DetailTab*> m_others;
    std::vector<std::pair<QWidget*, QString>> m_tabsOfOneView;
    UrlId m_url = UrlId::None;
    SoughtFinding m_finding;
};

} // namespace sitewalk
