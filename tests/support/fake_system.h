#pragma once

#include "support/site.h"

#include <QJsonObject>
#include <QTemporaryDir>

namespace sitewalk::test {

// Stands in for crontab and systemctl, and for the user's folders, while it lives. No test may touch the real ones.
class FakeSystem {
public:
    enum class Timer { Cron, Systemd };

    explicit FakeSystem(Timer timer = Timer::Cron);
    ~FakeSystem();
    Q_DISABLE_COPY_MOVE(FakeSystem)

    QString path(const QString& name) const { return m_folder.filePath(name); }
    void script(const QString& name, const QByteArray& commands) const;
    // As if the schedules had last run that many days earlier.
    static void letDaysPass(int days);

private:
    void set(const char* variable, const QString& value);

    QTemporaryDir m_folder;
    QMap<QByteArray, QByteArray> m_before;
};

class Webhook : public Site {
public:
    Webhook();

    QString address() const { return url("/hooks/s3cr3t"); }
    void answerWith(int status);
    QList<QJsonObject> alerts() const;
};

} // namespace sitewalk::test
