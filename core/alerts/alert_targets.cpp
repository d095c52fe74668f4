#include "alerts/alert_targets.h"

#include "alerts/mail.h"
#include "base/tr.h"
#include "url/url.h"

#include <QRegularExpression>

namespace sitewalk {

template <>
const EnumLabels& enumLabels<AlertChannel>()
{
    static const EnumLabels labels{{AlertChannel::Desktop, "desktop", Tr::tr("Desktop notification")},
                                   {AlertChannel::Webhook, "webhook", Tr::tr("Webhook")},
                                   {AlertChannel::Email, "email", Tr::tr("E-mail")}};
    return labels;
}

std::vector<AlertChannel> AlertTargets::channels() const
{
    std::vector<AlertChannel> chosen;
    if (desktop)
        chosen.push_back(AlertChannel::Desktop);
    if (!webhook.isEmpty())
        chosen.push_back(AlertChannel::Webhook);
    if (!recipients.isEmpty())
        chosen.push_back(AlertChannel::Email);
    return chosen;
}

Status AlertTargets::check() const
{
    if (!webhook.isEmpty() && !Url::parse(webhook.toStdString()))
        return Error{Tr::tr("The webhook must be a whole URL that begins with https:// or http://.")};
    return recipients.isEmpty() ? Status() : checkMail(mail, recipients);
}

QStringList splitAddresses(const QString& typed)
{
    static const QRegularExpression separator(R"([\s,;]+)");
    return typed.split(separator, Qt::SkipEmptyParts);
}

} // namespace sitewalk
