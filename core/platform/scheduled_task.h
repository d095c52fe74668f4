#pragma once

#include "base/result.h"

#include <QStringList>

namespace sitewalk {

// The user's timer on Windows. It needs only schtasks, so it is built and tested on every system.
class ScheduledTask {
public:
    // As DOMAIN\name.
    explicit ScheduledTask(const QString& account);

    Status install(const QStringList& command) const;
    Status remove() const;

private:
    QString m_account;
    QString m_name;
};

// The line that a Windows program splits into these words again.
QString windowsCommandLine(const QStringList& words);

} // namespace sitewalk
