#include "panels/tabbed_view.h"

#include <QTabWidget>
#include <QVBoxLayout>

namespace sitewalk {

TabbedView::TabbedView(QWidget* parent) : View(parent), m_tabs(new QTabWidget)
{
    m_tabs->setDocumentMode(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_tabs);
    connect(m_tabs, &QTabWidget::currentChanged, this, &View::currentUrlChanged, Qt::QueuedConnection);
}

void TabbedView::addView(View* view, const QString& title)
{
    m_tabs->addTab(view, title);
    connect(view, &View::currentUrlChanged, this, &View::currentUrlChanged);
    connect(view, &View::robotsTestWanted, this, &View::robotsTestWanted);
    connect(view, &View::explanationWanted, this, &View::explanationWanted);
}

void TabbedView::showView(View* view)
{
    m_tabs->setCurrentWidget(view);
}

View& TabbedView::current() const
{
    return *static_cast<View*>(m_tabs->currentWidget());
}

} // namespace sitewalk
