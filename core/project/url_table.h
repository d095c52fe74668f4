#pragma once

#include "project/database.h"

#include <map>
#include <span>

namespace sitewalk {

// One more than the highest id, to size an array that ids index. Ids that cannot have been given out fail the
// connection, and count for nothing.
std::size_t urlIdCount(Database& database);
std::size_t blockIdCount(Database& database);

// None for a URL that the project has never seen, with its escapes in either case.
UrlId findUrl(Database& database, std::string_view url);
// Empty for an id that the project lacks.
QString urlText(Database& database, UrlId url);

std::map<UrlId, QString> loadUrlTexts(Database& database, std::span<const UrlId> ids);

} // namespace sitewalk
