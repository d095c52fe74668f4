#include "schedule/schedule_store.h"

#include "base/files.h"
#include "base/json.h"
#include "base/tr.h"
#include "platform/file_lock.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QLockFile>

namespace sitewalk {
namespace {

constexpr qint64 mostBytesOfSchedules = 16 << 20;
constexpr int millisecondsForStore = 10'000;

template <class Enum>
std::optional<Enum> enumOfKey(const QJsonValue& key)
{
    const auto entry = std::ranges::find(enumLabels<Enum>(), key.toString(), &EnumEntry::key);
    return entry == enumLabels<Enum>().end() ? std::nullopt : std::optional(static_cast<Enum>(entry->value));
}

QJsonObject jsonOfState(const ScheduleState& state)
{
    QJsonObject json{{"done-up-to", state.doneUpTo.toString(Qt::ISODate)},
                     {"last-crawl", static_cast<int>(raw(state.lastCrawl))},
                     {"retry-alerts-at", state.retryAlertsAt.toUTC().toString(Qt::ISODate)},
                     {"changed-since-alerts", state.hasChangedSinceAlerts},
                     {"deaths", state.deaths},
                     {"login-refusal", state.loginRefusal}};
    if (const auto& run = state.lastRun)
        json["last-run"] = QJsonObject{{"outcome", enumEntry(run->outcome).key},
                                       {"at", run->at.toUTC().toString(Qt::ISODateWithMs)},
                                       {"message", run->message},
                                       {"problem", run->problem},
                                       {"failure-of-site", run->isFailureOfSite}};
    return json;
}

ScheduleState stateOfJson(const QJsonValue& json)
{
    ScheduleState state{.doneUpTo = QDate::fromString(json["done-up-to"].toString(), Qt::ISODate),
                        .lastCrawl = static_cast<CrawlId>(json["last-crawl"].toInt()),
                        .retryAlertsAt = QDateTime::fromString(json["retry-alerts-at"].toString(), Qt::ISODate),
                        .hasChangedSinceAlerts = json["changed-since-alerts"].toBool(),
                        .deaths = json["deaths"].toInt(),
                        .loginRefusal = json["login-refusal"].toString()};
    const QJsonValue run = json["last-run"];
    if (const auto outcome = enumOfKey<RunOutcome>(run["outcome"]))
        state.lastRun = {*outcome, QDateTime::fromString(run["at"].toString(), Qt::ISODateWithMs),
                         run["message"].toString(), run["problem"].toString(), run["failure-of-site"].toBool()};
    return state;
}

QJsonValue jsonOfMeasuring(const std::optional<MeasureOptions>& options)
{
    if (!options)
        return {};
    return QJsonObject{{"speed", options->speed},
                       {"accessibility", options->accessibility},
                       {"device", enumEntry(options->device).key},
                       {"per-template", options->perTemplate}};
}

std::optional<MeasureOptions> measuringOfJson(const QJsonValue& json)
{
    const MeasureOptions options{json["speed"].toBool(), json["accessibility"].toBool(),
                                 enumOfKey<Device>(json["device"]).value_or(Device::Phone),
                                 std::clamp(json["per-template"].toInt(), 1, MeasureOptions::mostPerTemplate)};
    return options.speed || options.accessibility ? std::optional(options) : std::nullopt;
}

// Of the secrets it holds only the webhook, and that only if no keyring has taken it.
QJsonObject jsonOfSchedule(const Schedule& schedule)
{
    QJsonArray secrets;
    for (const KeptSecret& secret : schedule.keptSecrets)
        secrets << QJsonObject{
            {"name", enumEntry(secret.kind).key}, {"in-keyring", secret.isInKeyring}, {"lines", secret.lines}};
    return {{"id", schedule.id},
            {"project", schedule.project},
            {"site", schedule.site.toString()},
            {"every", enumEntry(schedule.recurrence.period).key},
            {"on", schedule.recurrence.dayKey()},
            {"at", schedule.recurrence.at.toString("HH:mm")},
            {"keep", schedule.keep.key()},
            {"browser", schedule.browser},
            {"scope", schedule.scope},
            {"measure", jsonOfMeasuring(schedule.measure)},
            {"notify-desktop", schedule.alerts.desktop},
            {"notify-webhook", schedule.keeps(SecretKind::Webhook) ? QString() : schedule.alerts.webhook},
            {"notify-email", QJsonArray::fromStringList(schedule.alerts.recipients)},
            {"smtp", schedule.alerts.mail.url},
            {"mail-from", schedule.alerts.mail.sender},
            {"login-url", schedule.credentials.form.url},
            {"no-credentials", schedule.dropsCredentials},
            {"secrets", secrets},
            {"state", jsonOfState(schedule.state)}};
}

std::optional<Schedule> scheduleOfJson(const QJsonValue& json)
{
    const auto site = Url::parse(json["site"].toString().toStdString());
    const auto period = enumOfKey<Period>(json["every"]);
    const auto keep = KeepRule::parse(json["keep"].toString());
    Recurrence recurrence{period.value_or(Period::Day), QTime::fromString(json["at"].toString(), "HH:mm")};
    if (!site || !period || !keep || !recurrence.at.isValid() || !recurrence.setDay(json["on"].toString()))
        return std::nullopt;
    Schedule schedule{.id = json["id"].toString(),
                      .project = json["project"].toString(),
                      .site = *site,
                      .recurrence = recurrence,
                      .keep = *keep,
                      .browser = json["browser"].toString(),
                      .scope = json["scope"].toObject(),
                      .measure = measuringOfJson(json["measure"]),
                      .alerts = {json["notify-desktop"].toBool(),
                                 json["notify-webhook"].toString(),
                                 json["notify-email"].toVariant().toStringList(),
                                 {.url = json["smtp"].toString(), .sender = json["mail-from"].toString()}},
                      .credentials = {.form = {json["login-url"].toString()}},
                      .dropsCredentials = json["no-credentials"].toBool(),
                      .state = stateOfJson(json["state"])};
    const QJsonArray secrets = json["secrets"].toArray();
    for (const auto& entry : secrets) {
        const QJsonObject secret = entry.toObject();
        if (const auto kind = enumOfKey<SecretKind>(secret["name"]))
            schedule.keptSecrets.push_back({*kind, secret["in-keyring"].toBool(), secret["lines"].toInt()});
    }
    return schedule;
}

} // namespace

QString schedulesPath()
{
    return userDataPath("schedules.json");
}

QString scheduleLockPath()
{
    return userDataPath("scheduled-run.lock");
}

Result<Schedules> readSchedules()
{
    if (!QFileInfo::exists(schedulesPath()))
        return Schedules();
    const auto bytes = readFile(schedulesPath(), mostBytesOfSchedules);
    const auto json = bytes ? parseJson(*bytes, schedulesPath()) : bytes.error();
    if (!json)
        return json.error();
    const Error damaged{
        Tr::tr("%1 is damaged, so no schedule runs. Correct it, or delete it and set the schedules again.")
            .arg(schedulesPath())};
    if (!json->isArray())
        return damaged;
    Schedules schedules;
    const QJsonArray entries = json->array();
    for (const auto& entry : entries) {
        auto schedule = scheduleOfJson(entry);
        if (!schedule)
            return damaged;
        schedules.push_back(std::move(*schedule));
    }
    return schedules;
}

Result<Schedules> loadSchedules()
{
    auto schedules = readSchedules();
    if (!schedules)
        return schedules;
    for (Schedule& schedule : *schedules) {
        auto& run = schedule.state.lastRun;
        if (run && run->outcome == RunOutcome::Running && !FileLock::isHeld(scheduleLockPath()))
            run->outcome = RunOutcome::Interrupted;
    }
    return schedules;
}

Status changeSchedules(const std::function<void(Schedules&)>& change)
{
    QDir().mkpath(userDataPath({}));
    QLockFile lock(schedulesPath() + ".lock");
    if (!lock.tryLock(millisecondsForStore))
        return Error{Tr::tr("%1 cannot be changed: its folder is read-only or full, or another Sitewalk holds it.")
                         .arg(schedulesPath()),
                     Error::Kind::CannotWrite};
    auto schedules = readSchedules();
    if (!schedules)
        return schedules.error();
    change(*schedules);
    if (schedules->empty()) {
        QFile::remove(schedulesPath());
        return {};
    }
    QJsonArray entries;
    for (const Schedule& schedule : *schedules)
        entries << jsonOfSchedule(schedule);
    return writePrivateFile(schedulesPath(), QJsonDocument(entries).toJson());
}

QString scheduledPathOf(const QString& project)
{
    const QFileInfo file(project);
    if (file.exists())
        return file.canonicalFilePath();
    const QString folder = file.dir().canonicalPath();
    return folder.isEmpty() ? file.absoluteFilePath() : QDir(folder).filePath(file.fileName());
}

const Schedule* scheduleOf(const Schedules& schedules, const QString& project)
{
    const auto found = std::ranges::find(schedules, scheduledPathOf(project), &Schedule::project);
    return found == schedules.end() ? nullptr : &*found;
}

} // namespace sitewalk
