#pragma once

struct sqlite3;

namespace sitewalk {

// fold_case(text), count_characters(text), width_in_arial(text, size) and count_headings(headings, level).
void addSqlFunctions(sqlite3* connection);

} // namespace sitewalk
