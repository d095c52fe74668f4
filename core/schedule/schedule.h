#pragma once

#include "alerts/alert_targets.h"
#include "model/measurement.h"
#include "net/credentials.h"
#include "schedule/keep_rule.h"
#include "schedule/recurrence.h"
#include "settings/options.h"

namespace sitewalk {

enum class RunOutcome { Running, Interrupted, Waiting, Finished, Failed };

template <>
const EnumLabels& enumLabels<RunOutcome>();

struct ScheduledRun {
    RunOutcome outcome = RunOutcome::Running;
    QDateTime at; // When it began, or began to wait.
    QString message = {};
    QString problem = {}; // What went wrong beside the crawl, such as an alert that was not delivered.
    bool isFailureOfSite = false;

    bool operator==(const ScheduledRun&) const = default;
};

// What the runs of a schedule have left behind.
struct ScheduleState {
    QDate doneUpTo;
    CrawlId lastCrawl = CrawlId::None; // Alerts tell what is new since then, whatever was crawled in between.
    std::optional<ScheduledRun> lastRun = {};
    QDateTime retryAlertsAt = {}; // Set while one of that run is undelivered, and trying again may help.
    bool hasChangedSinceAlerts = false;
    int deaths = 0;            // Runs in a row that ended without a word.
    QString loginRefusal = {}; // The password is not tried again until the schedule is saved anew.

    bool operator==(const ScheduleState&) const = default;
};

enum class SecretKind { User, Header, Cookie, ProxyUser, LoginField, SmtpUser, Webhook };

// A secret that the schedule needs, and that lies elsewhere.
struct KeptSecret {
    SecretKind kind = SecretKind::User;
    bool isInKeyring = false; // Else it comes from the environment.
    int lines = 1;

    bool operator==(const KeptSecret&) const = default;
};

// It is the user's own, and lies in their data folder. Nothing of it is in the project.
struct Schedule {
    QString id; // Names its secrets in the keyring.
    QString project;
    Url site; // So that no secret goes elsewhere if the project's file is replaced.
    Recurrence recurrence;
    KeepRule keep = {};
    QString browser = {};
    QJsonObject scope = {};                     // The values of scopeOptions.
    std::optional<MeasureOptions> measure = {}; // After each crawl.
    // Their secrets are empty unless they have just been loaded or given.
    AlertTargets alerts = {};
    Credentials credentials = {};
    std::vector<KeptSecret> keptSecrets = {};
    bool dropsCredentials = false;
    ScheduleState state = {};

    bool keeps(SecretKind kind) const { return std::ranges::count(keptSecrets, kind, &KeptSecret::kind) > 0; }
    bool keepsCredentials() const;
    std::vector<AlertChannel> channels() const;
    // Each replaces what was kept.
    void setCredentials(const Credentials& given);
    void dropSecret(SecretKind kind);

    QDateTime nextRun() const { return recurrence.nextRun(state.doneUpTo, QDateTime::currentDateTime()); }

    bool operator==(const Schedule&) const = default;
};

// The settings that decide how much of a site a crawl sees. A schedule has its own, so that a look at ten URLs or a
// trial of a robots.txt does not blind all later runs.
std::vector<const Option*> scopeOptions();
QJsonObject scopeOfSettings(const Settings& settings);

constexpr bool isCredential(SecretKind kind)
{
    return kind != SecretKind::SmtpUser && kind != SecretKind::Webhook;
}

template <>
const EnumLabels& enumLabels<SecretKind>();

} // namespace sitewalk
