#pragma once

#include "base/result.h"

#include <memory>

namespace sitewalk {

class FileLock;

// Keeps other programs from crawling, analysing or replacing a project. It ends with its holder, even one that is
// killed.
Result<std::shared_ptr<FileLock>> acquireLockFile(const QString& project);

// For what this program is itself still doing.
Error busyWithOwnTask(const QString& project);

} // namespace sitewalk
