#pragma once

#include "project/schema.h"

namespace sitewalk {

// A project as a file: what is done before a Project opens it, or after the last has closed it.

Error cannotWriteProject(const QString& path, const QString& cause, Error::Kind kind = Error::Kind::CannotWrite);

// Refuses, and leaves untouched, a file that is no project.
Status checkProjectHeader(const QString& path);
bool isProjectFile(const QString& path);
// SQLite would open a file that it cannot write all the same, and leave its logs beside it.
Status checkProjectWritable(const QString& file, const QString& name);
// Where a link leads, even to a file that is yet to be made.
QString realPathOf(const QString& path);
// True where there is no file, or an empty one.
bool isUnusedPath(const QString& path);
// It fails for a newer format, and for another program's database.
Result<int> readFormatVersion(Database& database);

// The file appears whole or not at all.
Status createProjectFile(const QString& path, const Schema& schema);
Status copyProjectFile(Database& from, const QString& to);
void removeProjectFile(const QString& path);

} // namespace sitewalk
