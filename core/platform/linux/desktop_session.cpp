#include "platform/desktop_session.h"

#include "base/files.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QFileInfo>

#include <unistd.h>

namespace sitewalk {
namespace {

constexpr auto busVariable = "DBUS_SESSION_BUS_ADDRESS";
constexpr int millisecondsToAnswer = 5000;

QString sessionBusFile()
{
    return userDataPath("session-bus");
}

QDBusMessage callNotifications(const QString& method, const QVariantList& arguments = {})
{
    const QString service = "org.freedesktop.Notifications";
    QDBusMessage call = QDBusMessage::createMethodCall(service, "/org/freedesktop/Notifications", service, method);
    call.setArguments(arguments);
    return QDBusConnection::sessionBus().call(call, QDBus::Block, millisecondsToAnswer);
}

} // namespace

Status showNotification(const QString& title, const QString& text)
{
    QDBusMessage reply = callNotifications("GetCapabilities");
    if (reply.type() == QDBusMessage::ReplyMessage) {
        const bool readsMarkup = reply.arguments().value(0).toStringList().contains("body-markup");
        const int neverExpires = 0; // Nobody may be at the desk.
        reply = callNotifications("Notify", {"Sitewalk", 0U, "org.sitewalk.Sitewalk", title,
                                             readsMarkup ? text.toHtmlEscaped() : text, QStringList(),
                                             QVariantMap{{"desktop-entry", "org.sitewalk.Sitewalk"}}, neverExpires});
    }
    return reply.type() == QDBusMessage::ReplyMessage ? Status() : notificationNotShown();
}

bool canShowNotifications()
{
    return callNotifications("GetCapabilities").type() == QDBusMessage::ReplyMessage;
}

void rememberDesktopSession()
{
    // Without it a notification fails, and that is shown.
    if (qEnvironmentVariableIsSet(busVariable))
        (void)writePrivateFile(sessionBusFile(), qgetenv(busVariable));
}

void joinDesktopSession()
{
    if (qEnvironmentVariableIsSet(busVariable))
        return;
    const QString usual = QString("/run/user/%1/bus").arg(getuid());
    if (QFileInfo::exists(usual))
        qputenv(busVariable, "unix:path=" + usual.toLatin1());
    else if (const auto remembered = readFile(sessionBusFile(), 4096))
        qputenv(busVariable, *remembered);
}

void forgetDesktopSession()
{
    QFile::remove(sessionBusFile());
}

} // namespace sitewalk
