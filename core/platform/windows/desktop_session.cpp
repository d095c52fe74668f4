#include "platform/desktop_session.h"

#include "platform/programs.h"
#include "platform/system_tool.h"

#include <QSettings>

namespace sitewalk {
namespace {

// Windows shows a toast only for a sender that is named here.
constexpr auto toastSender = R"(HKEY_CURRENT_USER\Software\Classes\AppUserModelId\org.sitewalk.Sitewalk)";

// The texts come in variables, so that neither is read as a script or as markup.
constexpr auto toastScript =
    "$ErrorActionPreference = 'Stop';"
    "$manager = [Windows.UI.Notifications.ToastNotificationManager, Windows.UI.Notifications, ContentType = WindowsRuntime];"
    "$content = $manager::GetTemplateContent([Windows.UI.Notifications.ToastTemplateType]::ToastText02);"
    "$lines = $content.GetElementsByTagName('text');"
    "$lines.Item(0).InnerText = $env:SITEWALK_TOAST_TITLE;"
    "$lines.Item(1).InnerText = $env:SITEWALK_TOAST_TEXT;"
    "$toast = [Windows.UI.Notifications.ToastNotification]::new($content);"
    "$manager::CreateToastNotifier('org.sitewalk.Sitewalk').Show($toast)";

// The one that comes with Windows, for PowerShell 7 cannot load these types.
QString windowsPowerShell()
{
    return findProgram(qEnvironmentVariable("SystemRoot") + "/System32/WindowsPowerShell/v1.0/powershell.exe");
}

} // namespace

// A toast stays in the notification centre after the program has ended, as a tray icon's balloon does not. PowerShell
// reaches the Windows Runtime without a library for it.
Status showNotification(const QString& title, const QString& text)
{
    QSettings(toastSender, QSettings::NativeFormat).setValue("DisplayName", "Sitewalk");
    const auto shown = runSystemTool(windowsPowerShell(), {"-NoProfile", "-NonInteractive", "-Command", toastScript},
                                     {.variables = {{"SITEWALK_TOAST_TITLE", title}, {"SITEWALK_TOAST_TEXT", text}}});
    return shown ? Status() : notificationNotShown();
}

bool canShowNotifications()
{
    return !windowsPowerShell().isEmpty();
}

// The Task Scheduler starts a task inside the user's session.
void rememberDesktopSession() {}
void joinDesktopSession() {}
void forgetDesktopSession() {}

} // namespace sitewalk
