#include "schedule/secrets.h"

#include "base/ascii.h"
#include "base/logging.h"
#include "platform/user_timer.h"
#include "schedule/keyring.h"

#include <QRegularExpression>

namespace sitewalk {
namespace {

using SecretField = std::variant<QString*, QStringList*>;

SecretField fieldOfSecret(Schedule& schedule, SecretKind kind)
{
    switch (kind) {
    case SecretKind::User:
        return &schedule.credentials.user;
    case SecretKind::Header:
        return &schedule.credentials.headers;
    case SecretKind::Cookie:
        return &schedule.credentials.cookies;
    case SecretKind::ProxyUser:
        return &schedule.credentials.proxyUser;
    case SecretKind::LoginField:
        return &schedule.credentials.form.fields;
    case SecretKind::SmtpUser:
        return &schedule.alerts.mail.user;
    case SecretKind::Webhook:
        break;
    }
    return &schedule.alerts.webhook;
}

QStringList linesOfSecret(const SecretField& field)
{
    const auto* text = std::get_if<QString*>(&field);
    return text ? (*text)->split('\n', Qt::SkipEmptyParts) : *std::get<QStringList*>(field);
}

void setSecret(const SecretField& field, const QStringList& lines)
{
    if (const auto* text = std::get_if<QString*>(&field))
        **text = lines.value(0);
    else
        *std::get<QStringList*>(field) = lines;
}

QString keyringKey(const Schedule& schedule, SecretKind kind)
{
    return toQString(schedule.site.hostAndPort()) + '/' + enumEntry(kind).key + '/' + schedule.id;
}

QString receiverOf(const Schedule& schedule, SecretKind kind)
{
    return kind == SecretKind::SmtpUser ? schedule.alerts.mail.url.section("://", -1).section(':', 0, 0)
                                        : toQString(schedule.site.hostAndPort());
}

// A crontab has no way to write a line break, so further lines have numbered variables.
QStringList variablesOf(const QString& receiver, const KeptSecret& secret)
{
    static const QRegularExpression other("[^A-Z0-9]");
    const QString name = "SITEWALK_" + (receiver.isEmpty() ? QString() : receiver.toUpper().replace(other, "_") + '_') +
                         enumEntry(secret.kind).key;
    QStringList names{name};
    for (int line = 2; line <= secret.lines; ++line)
        names << name + '_' + QString::number(line);
    return names;
}

// The variables that name no host would send one site's password to another, unless only one can be meant.
bool isOnlyReceiver(const Schedule& schedule, SecretKind kind, const Schedules& all)
{
    return std::ranges::none_of(all, [&](const Schedule& other) {
        return receiverOf(other, kind) != receiverOf(schedule, kind) &&
               std::ranges::any_of(other.keptSecrets, [&](const KeptSecret& secret) {
                   return secret.kind == kind && !secret.isInKeyring;
               });
    });
}

Result<QStringList> readFromEnvironment(const Schedule& schedule, const KeptSecret& secret, const Schedules& all)
{
    const auto read = [&](const QString& receiver) {
        QStringList lines;
        for (const QString& name : variablesOf(receiver, secret))
            lines << qEnvironmentVariable(name.toLatin1().constData()).remove('\r').split('\n', Qt::SkipEmptyParts);
        return lines;
    };
    QStringList lines = read(receiverOf(schedule, secret.kind));
    if (lines.isEmpty() && isOnlyReceiver(schedule, secret.kind, all))
        lines = read({});
    if (lines.size() >= secret.lines)
        return lines;
    return Error{Tr::tr("The environment of scheduled runs lacks %1.")
                     .arg(variablesOf(receiverOf(schedule, secret.kind), secret).join(", "))};
}

Result<QStringList> readSecret(const Schedule& schedule, const KeptSecret& secret, const Schedules& all,
                               const Cancel& cancel)
{
    if (!secret.isInKeyring)
        return readFromEnvironment(schedule, secret, all);
    const auto stored = readFromKeyring(keyringKey(schedule, secret.kind), cancel);
    if (stored)
        return stored->split('\n');
    return Error{
        Tr::tr("The keyring did not give out the schedule's secrets (%1). It is open only while you are logged in.")
            .arg(stored.error().message),
        stored.error().kind};
}

} // namespace

Result<QStringList> keepSecrets(Schedule& schedule, const Cancel& cancel)
{
    Status keyring;
    QStringList remarks;
    for (const EnumEntry& entry : enumLabels<SecretKind>()) {
        const auto kind = static_cast<SecretKind>(entry.value);
        const QStringList lines = linesOfSecret(fieldOfSecret(schedule, kind));
        if (lines.isEmpty())
            continue;
        if (keyring)
            keyring = writeToKeyring(keyringKey(schedule, kind), lines.join('\n'), cancel);
        if (cancel.requested())
            return Cancel::error();
        schedule.dropSecret(kind);
        if (!keyring && kind == SecretKind::Webhook) {
            remarks << Tr::tr("There is no keyring, so the webhook is kept in %1, which only you can read.")
                           .arg(schedulesPath());
            continue;
        }
        schedule.keptSecrets.push_back({kind, static_cast<bool>(keyring), static_cast<int>(lines.size())});
        setSecret(fieldOfSecret(schedule, kind), {});
    }
    if (!keyring)
        qCInfo(logWorkflow).noquote() << "no keyring:" << keyring.error().message;
    if (const QStringList variables = variablesNeededBy(schedule); !variables.isEmpty())
        remarks
            << Tr::tr(
                   "No keyring could be used, so no password is stored. Scheduled runs need these variables, each with one value such as NAME:PASSWORD or, for a login form, user=NAME and password=PASSWORD: %1.")
                       .arg(variables.join(", ")) +
                   ' ' + howToSetTimerVariables();
    return remarks;
}

QStringList variablesNeededBy(const Schedule& schedule)
{
    QStringList variables;
    for (const KeptSecret& secret : schedule.keptSecrets) {
        if (!secret.isInKeyring)
            variables << variablesOf(receiverOf(schedule, secret.kind), secret);
    }
    return variables;
}

Status forgetSecrets(const Schedule& before, const Schedule* now, const Cancel& cancel)
{
    for (const KeptSecret& secret : before.keptSecrets) {
        const bool isStillNeeded = now && keyringKey(*now, secret.kind) == keyringKey(before, secret.kind) &&
                                   std::ranges::any_of(now->keptSecrets, [&](const KeptSecret& other) {
                                       return other.kind == secret.kind && other.isInKeyring;
                                   });
        if (const Status deleted = secret.isInKeyring && !isStillNeeded
                                       ? deleteFromKeyring(keyringKey(before, secret.kind), cancel)
                                       : Status();
            !deleted)
            return Error{Tr::tr("The keyring still holds secrets of %1 under the name Sitewalk (%2).")
                             .arg(toQString(before.site.hostAndPort()), deleted.error().message)};
    }
    return {};
}

std::map<SecretKind, Error> loadSecrets(Schedule& schedule, const Schedules& all, const Cancel& cancel)
{
    std::map<SecretKind, Error> missing;
    std::optional<Error> keyringFailure; // It is not waited for twice.
    for (const KeptSecret& secret : schedule.keptSecrets) {
        const auto lines =
            secret.isInKeyring && keyringFailure ? *keyringFailure : readSecret(schedule, secret, all, cancel);
        if (lines)
            setSecret(fieldOfSecret(schedule, secret.kind), *lines);
        else
            missing[secret.kind] = lines.error();
        if (!lines && secret.isInKeyring)
            keyringFailure = lines.error();
    }
    return missing;
}

} // namespace sitewalk
