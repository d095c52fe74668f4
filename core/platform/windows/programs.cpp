#include "platform/programs.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace sitewalk {

QString findProgram(const QString& name)
{
    // MSYS2 puts all programs in one folder, which is on PATH only in its own shell.
    const QString onPath = QStandardPaths::findExecutable(name);
    return onPath.isEmpty() ? QStandardPaths::findExecutable(name, {QCoreApplication::applicationDirPath()}) : onPath;
}

QStringList usualBrowsers()
{
    QStringList browsers;
    for (const char* program : {"Chromium/Application/chrome.exe", "Google/Chrome/Application/chrome.exe",
                                "Microsoft/Edge/Application/msedge.exe"}) {
        for (const char* root : {"ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA"}) {
            if (!qEnvironmentVariableIsEmpty(root))
                browsers << QDir(qEnvironmentVariable(root)).filePath(program);
        }
    }
    return browsers;
}

QStringList systemBrowserFlags()
{
    // Without these, Chrome in an administrator's terminal, and at times Edge, start themselves anew and lose the
    // pipes.
    return {"--do-not-de-elevate", "--edge-skip-compat-layer-relaunch"};
}

} // namespace sitewalk
