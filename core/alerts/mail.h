#pragma once

#include "alerts/alert_targets.h"
#include "base/cancel.h"

namespace sitewalk {

QString senderOf(const MailServer& server, const QStringList& recipients);
Status checkMail(const MailServer& server, const QStringList& recipients);

struct Mail {
    QStringList recipients;
    QString subject;
    QString body;
};

// It waits for the server. A failure that may pass is Error::Kind::Temporary.
Status sendMail(const MailServer& server, const Mail& mail, const Cancel& cancel);

} // namespace sitewalk
