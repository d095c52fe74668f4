#include "schedule/schedule.h"

namespace sitewalk {

template <>
const EnumLabels& enumLabels<RunOutcome>()
{
    using enum RunOutcome;
    static const EnumLabels labels{{Running, "running", {}},
                                   {Interrupted, "interrupted", {}},
                                   {Waiting, "waiting", {}},
                                   {Finished, "finished", {}},
                                   {Failed, "failed", {}}};
    return labels;
}

// The keys end the names of the environment's variables.
template <>
const EnumLabels& enumLabels<SecretKind>()
{
    using enum SecretKind;
    static const EnumLabels labels{{User, "USER", {}},
                                   {Header, "HEADER", {}},
                                   {Cookie, "COOKIE", {}},
                                   {ProxyUser, "PROXY_USER", {}},
                                   {LoginField, "LOGIN_FIELD", {}},
                                   {SmtpUser, "SMTP_USER", {}},
                                   {Webhook, "WEBHOOK", {}}};
    return labels;
}

std::vector<const Option*> scopeOptions()
{
    std::vector<const Option*> chosen;
    for (const Option& option : options()) {
        if (QStringList{"max-urls", "max-depth", "include", "stay-in-folder", "robots-text"}.contains(option.key))
            chosen.push_back(&option);
    }
    return chosen;
}

QJsonObject scopeOfSettings(const Settings& settings)
{
    QJsonObject scope;
    for (const Option* option : scopeOptions())
        scope[option->key] = optionValue(settings, *option);
    return scope;
}

bool Schedule::keepsCredentials() const
{
    return std::ranges::any_of(keptSecrets, isCredential, &KeptSecret::kind);
}

std::vector<AlertChannel> Schedule::channels() const
{
    std::vector<AlertChannel> chosen = alerts.channels();
    if (alerts.webhook.isEmpty() && keeps(SecretKind::Webhook))
        chosen.push_back(AlertChannel::Webhook);
    std::ranges::sort(chosen);
    return chosen;
}

void Schedule::setCredentials(const Credentials& given)
{
    std::erase_if(keptSecrets, [](const KeptSecret& secret) { return isCredential(secret.kind); });
    credentials = given;
    dropsCredentials = given == Credentials();
}

void Schedule::dropSecret(SecretKind kind)
{
    std::erase_if(keptSecrets, [kind](const KeptSecret& secret) { return secret.kind == kind; });
}

} // namespace sitewalk
