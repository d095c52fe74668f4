#pragma once

#include "base/result.h"
#include "base/tr.h"

namespace sitewalk {

// Plain text. It waits for the desktop's answer.
Status showNotification(const QString& title, const QString& text);
bool canShowNotifications();

inline Error notificationNotShown()
{
    return {
        Tr::tr(
            "No desktop notification could be shown: you were not logged in to a desktop, or it has no notification service."),
        Error::Kind::Temporary};
}

// cron starts a program outside the user's desktop session, where it would find neither notifications nor the keyring.
// The first is for a program that runs inside the session; the second has to come before either is used.
void rememberDesktopSession();
void joinDesktopSession();
void forgetDesktopSession();

} // namespace sitewalk
