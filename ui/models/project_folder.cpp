#include "models/project_folder.h"

#include "base/ascii.h"
#include "base/files.h"
#include "url/host.h"
#include "workflow/project.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>

namespace sitewalk {
namespace {

constexpr auto recentProjectsKey = "recentProjects";

QDir automaticFolder()
{
    return userDataPath("projects");
}

} // namespace

QString automaticProjectPath(const Url& site, bool unused)
{
    const QDir folder = automaticFolder();
    folder.mkpath(".");
    static const QRegularExpression unsafe("[^a-z0-9.-]|^\\.");
    const QString name = toQString(withoutWww(site.hostAndPort())).replace(unsafe, "_").left(150);
    QString path = folder.filePath(name + projectExtension);
    for (int number = 2; unused && QFile::exists(path); ++number)
        path = folder.filePath(name + '-' + QString::number(number) + projectExtension);
    return path;
}

bool isAutomaticProject(const QString& path)
{
    return QFileInfo(path).absolutePath() == automaticFolder().absolutePath();
}

QString folderOfProjects(const QString& openPath)
{
    return openPath.isEmpty() ? automaticFolder().path() : QFileInfo(openPath).absolutePath();
}

QStringList automaticProjects()
{
    QStringList paths;
    for (const QFileInfo& file :
         automaticFolder().entryInfoList({QString("*") + projectExtension}, QDir::Files, QDir::Time))
        paths << file.absoluteFilePath();
    return paths;
}

QStringList recentProjects()
{
    return QSettings().value(recentProjectsKey).toStringList();
}

void rememberProject(const QString& path)
{
    forgetProject(path);
    QSettings().setValue(recentProjectsKey, QStringList{path} + recentProjects());
}

void forgetProject(const QString& path)
{
    QStringList paths = recentProjects();
    paths.removeAll(path);
    QSettings().setValue(recentProjectsKey, paths);
}

} // namespace sitewalk
