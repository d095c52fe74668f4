#pragma once

#include "support/fixture.h"

#include <QFile>

#include <csignal>

namespace sitewalk::test {

// Chromium, behind a script that notes its process id.
class WatchedBrowser {
public:
    explicit WatchedBrowser(const Fixture& fixture)
        : m_program(fixture.file("browser", "#!/bin/sh\necho $$ > \"$0.id\"\nexec chromium \"$@\""))
    {
        QFile::setPermissions(m_program, QFile::ReadOwner | QFile::ExeOwner);
    }

    const QString& program() const { return m_program; }
    int lastId() const { return contentOf(m_program + ".id").trimmed().toInt(); }
    void send(int signal) const
    {
        if (const int id = lastId(); id > 0)
            kill(id, signal);
    }

private:
    QString m_program;
};

} // namespace sitewalk::test
