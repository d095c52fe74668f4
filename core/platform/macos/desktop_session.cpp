#include "platform/desktop_session.h"

#include "platform/programs.h"
#include "platform/system_tool.h"

namespace sitewalk {

// Only a signed application bundle may post one itself. The texts are arguments, so that neither is read as a script.
Status showNotification(const QString& title, const QString& text)
{
    const auto shown = runSystemTool(
        "osascript", {"-e", "on run texts", "-e", "display notification (item 2 of texts) with title (item 1 of texts)",
                      "-e", "end run", "--", title, text});
    return shown ? Status() : notificationNotShown();
}

bool canShowNotifications()
{
    return !findProgram("osascript").isEmpty();
}

// launchd starts an agent inside the user's session.
void rememberDesktopSession() {}
void joinDesktopSession() {}
void forgetDesktopSession() {}

} // namespace sitewalk
