#include "topics/languages/languages.h"

#include "base/tr.h"
#include "project/page_reader.h"
#include "topics/languages/language_facts.h"

namespace sitewalk {

Topic languagesTopic()
{
    return {
        .key = "languages",
        .title = Tr::tr("Languages"),
        .facts = languageFacts(),
        .checks = languageChecks(),
        .pageColumns = {{.key = "language",
                         .heading = Tr::tr("Language"),
                         .sql = factSql(facts::language),
                         .shownAtFirst = hiddenAtFirst,
                         .width = 9}},
        .pageFilters = {{"language-missing"}, {"language-invalid", {"language"}}},
        .reports = {.ofCrawl = {&reports::hreflang()},
                    .dynamic = {{hreflangMatrixId, makeHreflangMatrix}},
                    .sidebar = {{114, "languages", "Hreflang", {&reports::hreflang()}, reports::hreflangOfUrl().id}},
                    .ofUrl = {{16, &reports::hreflangOfUrl(), "languages"}}},
        .schema = hreflangTables(),
        .fillTables = listHreflang};
}

} // namespace sitewalk
