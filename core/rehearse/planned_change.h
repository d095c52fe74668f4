#pragma once

#include "base/enum_labels.h"
#include "project/database.h"

#include <QString>

namespace sitewalk {

enum class ChangePart { Redirects, Removed, Noindex, Robots };
inline constexpr std::array allChangeParts{ChangePart::Redirects, ChangePart::Removed, ChangePart::Noindex,
                                           ChangePart::Robots};

template <>
const EnumLabels& enumLabels<ChangePart>();

// A line of a planned change. Line 0 stands for none in particular.
struct ChangeLine {
    ChangePart part = ChangePart::Redirects;
    int line = 0;

    auto operator<=>(const ChangeLine&) const = default;
};

// What is to be rehearsed, as the user wrote it.
struct PlannedChange {
    QString redirects = {};
    QString redirectsFile = {}; // Its name may tell the dialect.
    // Each line is a URL, a path, a path in which * stands for any text, or conditions on the report urls joined by
    // "and".
    QString removed = {};
    QString noindex = {};
    std::optional<QString> robots = {}; // Of the home page's origin. An empty file is a change too.

    bool isEmpty() const;
    QString textOf(ChangePart part) const;
    bool operator==(const PlannedChange&) const = default;
};

// The window keeps one in each project, since a release may come days after its rehearsal.
PlannedChange loadPlannedChange(Database& database);
void savePlannedChange(Database& database, const PlannedChange& change);

} // namespace sitewalk
