#pragma once

#include "base/enum_labels.h"
#include "url/url.h"

#include <QStringList>

namespace sitewalk {

// The first that applies, and so from the worst.
enum class MigrationVerdict {
    Loop = 0,
    NotRedirected = 1,
    ToHome = 2,
    WrongTarget = 3,
    TargetNotIndexable = 4,
    Temporary = 5,
    Chain = 6,
    Ok = 7,
    NotChecked = 8,
    Skipped = 9
};
enum class MapSkip { Pattern = 1, NoRedirect = 2, NoAddress = 3, Conditional = 4 };
// What the user has made of a suggested redirect.
enum class RedirectDecision { Accepted = 1, Edited = 2, Rejected = 3 };

template <>
const EnumLabels& enumLabels<RedirectDecision>();
template <>
const EnumLabels& enumLabels<MigrationVerdict>();
template <>
const EnumLabels& enumLabels<MapSkip>();

struct MapLine {
    int line = 0;         // 0 for an old URL that the map does not have.
    std::string source;   // As written, if it is skipped.
    std::string expected; // With any fragment.
    std::optional<MapSkip> skipped;
    std::string title; // Of an old page from another project.

    bool operator==(const MapLine&) const = default;
};

// What a line says beyond its URLs. Only a rehearsal needs it.
struct MapLineDetails {
    int status = 0; // 0 if it gives none.
    bool coversSubpaths = false;
};

struct RedirectMap {
    std::vector<MapLine> lines;
    QStringList remarks;
};

} // namespace sitewalk
