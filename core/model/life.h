#pragma once

#include "model/visit.h"

namespace sitewalk {

enum class LifeState { New, Indexed, Withheld, Dropped, NeverIndexed, Redirected, Excluded };
enum class LifeAdvice { Redirect = 1, Restore, AnswerGone, MendLinks };

template <>
const Vocabulary& vocabulary<LifeState>();
template <>
const Vocabulary& vocabulary<LifeAdvice>();

// Where a URL stands in the classic model of a search engine's index.
struct Standing {
    std::optional<LifeState> state; // Nothing before its first answer.
    int badCrawls = 0;              // In a row.
    bool everIndexed = false;
    bool cameBack = false; // It had been dropped, and has just answered well.
};

// After a crawl that got this answer. A status of 0 stands for a URL that robots.txt forbids.
Standing nextStanding(Standing before, int status, std::optional<Reason> reason, int dropAfter);

} // namespace sitewalk
