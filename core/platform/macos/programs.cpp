#include "platform/programs.h"

#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

namespace sitewalk {

QString findProgram(const QString& name)
{
    if (const QFileInfo bundle(QDir::cleanPath(name)); bundle.suffix() == "app")
        return QStandardPaths::findExecutable(bundle.absoluteFilePath() + "/Contents/MacOS/" +
                                              bundle.completeBaseName());
    // Neither the Finder nor launchd puts Homebrew's or MacPorts' folder on PATH.
    const QString onPath = QStandardPaths::findExecutable(name);
    return onPath.isEmpty()
               ? QStandardPaths::findExecutable(name, {"/opt/homebrew/bin", "/usr/local/bin", "/opt/local/bin"})
               : onPath;
}

QStringList usualBrowsers()
{
    QStringList browsers;
    for (const QString bundle : {"/Chromium.app", "/Google Chrome.app", "/Microsoft Edge.app"})
        browsers << "/Applications" + bundle << QDir::homePath() + "/Applications" + bundle;
    return browsers;
}

QStringList systemBrowserFlags()
{
    return {"--use-mock-keychain"}; // Or each fresh profile would ask for the keychain's password.
}

} // namespace sitewalk
