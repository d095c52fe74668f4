#pragma once

#include "base/enum_labels.h"

#include <string>

namespace sitewalk {

// The numbers are stored with each page's facts.
enum class ProblemCause {
    UnknownType = 0,
    UnknownProperty = 1,
    MisplacedProperty = 2,
    WrongItemType = 3,
    NoNumber = 4,
    NoDate = 5,
    NoDuration = 6,
    NoBoolean = 7,
    NoMember = 8,
    NoCurrency = 9,
    NoUrl = 10,
    MissingRequired = 11,
    MissingRecommended = 12,
    NotPositive = 13,
    OutsideScale = 14,
};

enum class ProblemKind { UnknownType, UnknownProperty, BadValue, MissingRequired, MissingRecommended };

template <>
const EnumLabels& enumLabels<ProblemKind>();

struct Problem {
    ProblemCause cause = ProblemCause::UnknownType;
    std::string type;
    std::string property; // Of a missing one, "a|b" if either would do.
    std::string value;
    std::string detail; // What was expected, or the rich result that asks for it.

    ProblemKind kind() const;
    // Else it is a warning.
    bool isError() const;
    std::string_view firstProperty() const { return std::string_view(property).substr(0, property.find('|')); }
    QString sentence() const;

    bool operator==(const Problem&) const = default;
};

} // namespace sitewalk
