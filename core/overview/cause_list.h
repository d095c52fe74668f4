#pragma once

#include "audit/cause_notes.h"
#include "audit/stored_causes.h"
#include "compare/comparison.h"
#include "model/audits.h"

namespace sitewalk {

// A cause with all that is said of it, for Fix first, tickets and the client report.
struct ListedCause {
    CauseLine line;
    CrawlId crawl = CrawlId::None; // Whose line it is: an earlier crawl's, if it is fixed.
    QString where;
    QString found;
    QString fix;
    QString explains;
    CauseNote note;
    bool isNew = false;
};

struct CauseList {
    std::vector<ListedCause> open;  // In the order in which to fix them.
    std::vector<ListedCause> fixed; // Since the baseline, or by a recheck.

    int countNew(Severity severity) const;
};

// Of the query's crawl and segment. It is quick, and knows nothing of what is new or fixed.
std::vector<ListedCause> loadOpenCauses(Database& database, const Query& query);
// Also against the baseline, if there is one. It reads the findings of both crawls.
CauseList loadCauseList(Database& database, const Query& query, const CrawlRecord* baseline);
struct PageCount {
    int pages = 0;
    bool isEstimate = false; // It takes in those for which measured pages stand.
};

// For each check that has several of those causes: their pages, each counted once.
std::map<const Check*, PageCount> countPagesOfChecks(Database& database, const Query& query,
                                                     const std::vector<ListedCause>& causes);
// For any two crawls. The segment holds for both. Only what the earlier had can be fixed.
CauseList compareCauseLists(const Comparison& comparison, const UrlFilter& segment);

} // namespace sitewalk
