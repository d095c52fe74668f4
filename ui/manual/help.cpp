#include "manual/help.h"

#include "manual/manual_window.h"

#include <QPointer>
#include <QVariant>

namespace sitewalk {
namespace {

constexpr auto helpProperty = "manualLink";

QPointer<ManualWindow>& theManualWindow()
{
    static QPointer<ManualWindow> window;
    return window;
}

} // namespace

void setHelp(QWidget* widget, const QString& link)
{
    widget->setProperty(helpProperty, link);
}

ManualPlace helpOf(const QWidget* widget)
{
    for (; widget; widget = widget->parentWidget()) {
        if (const QString link = widget->property(helpProperty).toString(); !link.isEmpty())
            return ManualPlace::ofLink(link);
    }
    return {};
}

void showManual(const ManualPlace& place)
{
    QPointer<ManualWindow>& window = theManualWindow();
    if (!window) {
        window = new ManualWindow;
        window->setAttribute(Qt::WA_QuitOnClose, false);
    }
    window->setWindowState(window->windowState() & ~Qt::WindowMinimized);
    window->show(); // First, so that the page is laid out only for the width that it gets.
    window->open(place);
    window->raise();
    window->activateWindow();
    window->setFocus();
}

void closeManual()
{
    if (ManualWindow* window = theManualWindow()) {
        window->close();
        delete window;
    }
}

} // namespace sitewalk
