#pragma once

#include "panels/report_panel.h"

#include <QTabWidget>

class QPlainTextEdit;

namespace sitewalk {

// All that is known of one URL.
class DetailPane : public QTabWidget {
    Q_OBJECT

public:
    explicit DetailPane(Document& document, QWidget* parent = nullptr);

    void showUrl(UrlId url);
    void showTab(const Report& report);

signals:
    void robotsTestWanted(const QString& address);

private:
    void loadSource();

    Document& m_document;
    std::vector<std::pair<const Report*, ReportPanel*>> m_panels;
    QPlainTextEdit* m_source;
    UrlId m_url = UrlId::None;
    Cancel m_sourceRead;
};

} // namespace sitewalk
