#pragma once

#include "panels/view.h"

class QTabWidget;

namespace sitewalk {

// Several views under one entry of the sidebar.
class TabbedView : public View {
    Q_OBJECT

public:
    explicit TabbedView(QWidget* parent = nullptr);

    void addView(View* view, const QString& title);
    void showView(View* view);
    QTabWidget& tabs() const { return *m_tabs; }

    void exportRows() override { current().exportRows(); }
    void focusFilter() override { current().focusFilter(); }
    UrlId currentUrl() const override { return current().currentUrl(); }
    SoughtFinding currentFinding() const override { return current().currentFinding(); }

    bool listsUrls() const override { return current().listsUrls(); }

private:
    View& current() const;

    QTabWidget* m_tabs;
};

} // namespace sitewalk
