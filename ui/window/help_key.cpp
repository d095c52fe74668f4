#include "window/help_key.h"

#include "manual/help.h"
#include "window/workspace.h"

#include <QApplication>
#include <QKeyEvent>

namespace sitewalk {
namespace {

// Unlike QWidget::isAncestorOf, it looks past the edges of windows.
bool belongsTo(const QObject* object, const QWidget& window)
{
    while (object && object != &window)
        object = object->parent();
    return object != nullptr;
}

} // namespace

HelpKey::HelpKey(QWidget& window, const Workspace& workspace, QObject* parent)
    : QObject(parent), m_window(window), m_workspace(workspace)
{
    qApp->installEventFilter(this);
}

HelpKey::~HelpKey()
{
    closeManual();
}

void HelpKey::showHelp() const
{
    showHelpOn(m_window.focusWidget());
}

bool HelpKey::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent*>(event)->key() != Qt::Key_F1 ||
        !watched->isWidgetType() || !belongsTo(watched, m_window))
        return false;
    showHelpOn(static_cast<QWidget*>(watched));
    return true;
}

void HelpKey::showHelpOn(const QWidget* focused) const
{
    ManualPlace place = focused && focused->isVisible() ? helpOf(focused) : ManualPlace();
    if (place.page.isEmpty()) // The toolbar, the sidebar and the row of tabs stand for the view that is open.
        place =
            m_workspace.isVisible() ? helpOf(&m_workspace.currentView()) : ManualPlace::ofLink("window.md#your-sites");
    showManual(place.exists() ? place : ManualPlace{manualFrontPage});
}

} // namespace sitewalk
