#include "support/fake_system.h"

#include "schedule/schedule_store.h"

#include <QDir>
#include <QJsonDocument>

namespace sitewalk::test {

FakeSystem::FakeSystem(Timer timer)
{
    QDir().mkpath(path("bin"));
    script("systemctl", timer == Timer::Systemd ? "echo \"$*\" >> systemctl.log" : "exit 1");
    script(
        "crontab",
        "case $1 in -l) cat crontab || { echo no crontab for you >&2; exit 1; };; -r) rm crontab;; -) cat > crontab;; esac");
    set("PATH", path("bin") + ':' + QFileInfo(SITEWALK_CLI).path() + ':' + qEnvironmentVariable("PATH"));
    set("XDG_DATA_HOME", path("Ann's 100% \"data\""));
    set("XDG_CONFIG_HOME", path("config"));
    set("DBUS_SESSION_BUS_ADDRESS", "disabled:");
}

FakeSystem::~FakeSystem()
{
    for (const auto& [variable, value] : m_before.asKeyValueRange())
        value.isNull() ? qunsetenv(variable.constData()) : qputenv(variable.constData(), value);
}

void FakeSystem::script(const QString& name, const QByteArray& commands) const
{
    QFile file(path("bin/" + name));
    if (!file.open(QIODevice::WriteOnly) ||
        file.write("#!/bin/sh\ncd \"$(dirname \"$0\")/..\"\n" + commands + '\n') < 0)
        qFatal("Cannot write %s", qPrintable(file.fileName()));
    file.setPermissions(QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

void FakeSystem::letDaysPass(int days)
{
    const Status changed = changeSchedules([days](Schedules& all) {
        for (Schedule& schedule : all) {
            schedule.state.doneUpTo = schedule.state.doneUpTo.addDays(-days);
            schedule.state.retryAlertsAt = schedule.state.retryAlertsAt.addDays(-days);
            if (auto& run = schedule.state.lastRun)
                run->at = run->at.addDays(-days);
        }
    });
    if (!changed)
        qFatal("%s", qPrintable(changed.error().message));
}

void FakeSystem::set(const char* variable, const QString& value)
{
    m_before[variable] = qgetenv(variable);
    qputenv(variable, value.toLocal8Bit());
}

Webhook::Webhook() : Site({}, "127.0.0.2")
{
    answerWith(200);
}

void Webhook::answerWith(int status)
{
    route("/hooks/s3cr3t", plain("ok", status));
}

QList<QJsonObject> Webhook::alerts() const
{
    QList<QJsonObject> posted;
    for (const Hit& hit : hits())
        posted << QJsonDocument::fromJson(hit.body).object();
    return posted;
}

} // namespace sitewalk::test
