#pragma once

#include "panels/report_panel.h"

namespace sitewalk {

// How many pages lie at each depth, beside the pages of the selected one.
class DepthView : public View {
    Q_OBJECT

public:
    explicit DepthView(Document& document, QWidget* parent = nullptr);

    void exportRows() override;
    void focusFilter() override { m_pages->focusFilter(); }
    UrlId currentUrl() const override { return m_pages->currentUrl(); }

private:
    ReportPanel* m_levels;
    ReportPanel* m_pages;
};

} // namespace sitewalk
