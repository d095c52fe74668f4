#pragma once

#include "rehearse/rehearsal.h"
#include "tables/row_list.h"

namespace sitewalk {

// From the worst.
enum class CheckVerdict { Differs, BrokenTarget, TargetNotIndexable, NotReleased, NowKnown, NotChecked, AsRehearsed };

template <>
const EnumLabels& enumLabels<CheckVerdict>();

namespace rehearsed {
const Report& liveCheck();
} // namespace rehearsed

// What to fetch after the release: each URL of the rehearsal, and the most important of the pages that are to stay.
QStringList urlsToCheck(const Rehearsal& rehearsal);

struct LiveCheck {
    RowList rows;
    std::array<qint64, 7> counts{}; // By CheckVerdict.
    qint64 unchanged = 0;           // URLs without a row, which were to stay as they are, and have.
    QStringList aiBotsNotAsRehearsed;
    bool hasDepth = false;

    bool passes() const;
    QString summary() const;
};

// The later crawl is one from after the release. If it is of the whole site, depth and orphan pages are compared too.
LiveCheck checkAgainst(const Rehearsal& rehearsal, Database& database, const CrawlRecord& later,
                       const Cancel& cancel = {});

} // namespace sitewalk
