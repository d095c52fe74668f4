#pragma once

#include "base/result.h"

#include <string>
#include <string_view>
#include <vector>

namespace sitewalk {

// What a directive of Apache or a variable of nginx holds.
enum class LogField {
    Other,
    Ident,
    User,
    Port,
    Address,
    Forwarded, // The client's address as a proxy has passed it on.
    ServerName,
    Host,
    Time,
    BracketedTime,
    PatternedTime,
    Fraction, // Of a second.
    Request,
    Target,
    Path, // After rewriting, and without the query.
    QueryMark,
    Query,
    FirstStatus, // Before any internal redirect.
    FinalStatus,
    Bytes,
    Agent
};

struct FormatPart {
    LogField field = LogField::Other;
    std::string timePattern;
    std::string after; // The text up to the next field.
};

struct FormatParts {
    std::string start; // The text before the first field.
    std::vector<FormatPart> parts;
};

// Fails if the format lacks something that each request needs.
Result<FormatParts> partsOfFormat(std::string_view written);

} // namespace sitewalk
