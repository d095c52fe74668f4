#include "cli/alert_flags.h"

#include "cli/command.h"

namespace sitewalk::cli {

void declareAlertFlags(Usage& usage)
{
    usage.add(
        {"notify-webhook",
         Tr::tr(
             "Post new errors and warnings, or a failed crawl, to this webhook of Slack, Mattermost or your own. It is never stored in the project."),
         "URL"});
    usage.add({"notify-email", Tr::tr("Mail them to this address. May be repeated."), "ADDRESS"});
    addSwitch(usage, "notify-desktop", Tr::tr("Show them in a desktop notification."));
    usage.add({"smtp", Tr::tr("The mail server, or set SITEWALK_SMTP. Port 465 uses TLS at once, any other STARTTLS."),
               "HOST:PORT"});
    usage.add({"smtp-user", Tr::tr("The mail server's login, or set SITEWALK_SMTP_USER."), "NAME:PASSWORD"});
    usage.add({"mail-from", Tr::tr("The sender. By default that login, or else the first recipient."), "ADDRESS"});
}

AlertTargets withAlertFlags(AlertTargets targets, const QCommandLineParser& parser)
{
    if (parser.isSet("notify-desktop") || parser.isSet("no-notify-desktop"))
        targets.desktop = isSwitchedOn(parser, "notify-desktop");
    if (parser.isSet("notify-webhook"))
        targets.webhook = parser.value("notify-webhook").trimmed();
    if (parser.isSet("notify-email")) {
        targets.recipients = splitAddresses(parser.values("notify-email").join(','));
        targets.mail.url = qEnvironmentVariable("SITEWALK_SMTP", targets.mail.url);
        targets.mail.user = qEnvironmentVariable("SITEWALK_SMTP_USER", targets.mail.user);
    }
    for (const auto& [flag, value] : {std::pair("smtp", &targets.mail.url), std::pair("smtp-user", &targets.mail.user),
                                      std::pair("mail-from", &targets.mail.sender)}) {
        if (parser.isSet(flag))
            *value = parser.value(flag);
    }
    return targets;
}

} // namespace sitewalk::cli
