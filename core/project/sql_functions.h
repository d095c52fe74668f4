#pragma once

struct sqlite3;

namespace sitewalk {

// fold_case(text), count_characters(text), width_in_arial(text, size), count_headings(headings, level),
// host_of_url(url) and header_value(fields, name).
void addSqlFunctions(sqlite3* connection);

} // namespace sitewalk
