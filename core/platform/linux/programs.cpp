#include "platform/programs.h"

#include <QStandardPaths>

#include <unistd.h>

namespace sitewalk {

QString findProgram(const QString& name)
{
    return QStandardPaths::findExecutable(name);
}

QStringList usualBrowsers()
{
    return {"chromium",       "chromium-browser",     "google-chrome", "google-chrome-stable",
            "microsoft-edge", "microsoft-edge-stable"};
}

QStringList systemBrowserFlags()
{
    // It refuses to start as root otherwise.
    return geteuid() == 0 ? QStringList{"--no-sandbox"} : QStringList();
}

} // namespace sitewalk
