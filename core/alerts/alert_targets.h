#pragma once

#include "base/enum_labels.h"
#include "base/result.h"

#include <QStringList>

namespace sitewalk {

struct MailServer {
    QString url;    // "smtp://host:587" with STARTTLS, or "smtps://host:465". A bare host will do.
    QString user;   // "name:password". A secret.
    QString sender; // By default the user, or else the first recipient.

    bool operator==(const MailServer&) const = default;
};

enum class AlertChannel { Desktop, Webhook, Email };

template <>
const EnumLabels& enumLabels<AlertChannel>();

// Where alerts go. It is the user's own choice, and never comes from a project.
struct AlertTargets {
    bool desktop = false;
    QString webhook; // A secret: whoever knows it can post.
    QStringList recipients;
    MailServer mail;

    std::vector<AlertChannel> channels() const;
    Status check() const;

    bool operator==(const AlertTargets&) const = default;
};

// "a@x.com, b@x.com; c@x.com"
QStringList splitAddresses(const QString& typed);

} // namespace sitewalk
