#pragma once

#include "topics/topic.h"

namespace sitewalk {

Topic languagesTopic();
CheckList languageChecks();

// A declaration's number is its page's id times this, plus its place on the page.
constexpr qint64 mostHreflangOfPage = 1 << 16;

Schema hreflangTables();
void listHreflang(const AuditedSite& site, const Progress& progress);

// A row for each indexable page, and a column for each language code of the site.
constexpr auto hreflangMatrixId = "hreflang-matrix";
ComputedTable makeHreflangMatrix(Database& database, const Query& query);

namespace reports {
const Report& hreflang();
// About Query::subject.
const Report& hreflangOfUrl();
} // namespace reports

} // namespace sitewalk
