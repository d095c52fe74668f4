#pragma once

#include "url/url.h"

#include <QStringList>

// Where the window keeps the projects that the user has not placed, and which ones it has had open.
namespace sitewalk {

// The site's project in the user's data folder. With unused, one that does not exist yet.
QString automaticProjectPath(const Url& site, bool unused);
bool isAutomaticProject(const QString& path);
// Where to look for another project: beside the open one, if there is one.
QString folderOfProjects(const QString& openPath);

// The latest to be changed comes first.
QStringList automaticProjects();
QStringList recentProjects();
void rememberProject(const QString& path);
void forgetProject(const QString& path);

} // namespace sitewalk
