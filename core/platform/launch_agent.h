#pragma once

#include "base/result.h"

#include <QMap>
#include <QStringList>

namespace sitewalk {

// The user's timer on macOS. It needs only a file and launchctl, so it is built and tested on every system.
class LaunchAgent {
public:
    LaunchAgent(const QString& homeFolder, unsigned user);

    Status install(const QStringList& command, const QMap<QString, QString>& variables) const;
    Status remove() const;

private:
    QString m_file;
    QString m_domain;
    QString m_service;
};

} // namespace sitewalk
