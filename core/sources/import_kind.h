#pragma once

#include "base/enum_labels.h"

namespace sitewalk {

enum class ImportKind { Logs = 0, SearchConsole = 1, ScreamingFrog = 2, Files = 3 };

template <>
const EnumLabels& enumLabels<ImportKind>();

// What becomes of the data of an earlier import that a new one would replace.
enum class EarlierImport { Ask, Replace, Keep };

} // namespace sitewalk
