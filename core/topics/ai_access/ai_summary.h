#pragma once

#include "engines/ai_verdict.h"
#include "tables/table.h"

namespace sitewalk {

// The pages that have one verdict of one assistant for one use.
struct AiTally {
    std::size_t assistant = 0;
    AiUse use = AiUse::Answers;
    qint64 pages = 0;
    AiVerdict commonest; // That of the first page with the reason that most of them have.
    qint64 pagesWithThatReason = 0;

    // Those that keep its rows of the report ai-access.
    Conditions conditions() const;
};

struct AiSummary {
    QDate day; // Whose rules it follows.
    bool isServerTested = false;
    std::vector<AiTally> tallies = {}; // By assistant, use and verdict. Redirects and errors do not count.
};

// It reads every page of the query's crawl and segment.
AiSummary summariseAiAccess(Database& database, const Query& query);

} // namespace sitewalk
