#pragma once

#include "audit/check.h"

#include <QStringList>

namespace sitewalk {

// What a pipeline is to fail on.
struct Gate {
    enum class Counted {
        All,
        New,
        Regressions // The new findings, without the old faults that new pages repeat.
    };

    std::optional<Severity> severity;
    Counted counted = Counted::All;
    QString junitPath;
};

struct GateCase {
    const Check* check;
    CheckState state;
    qint64 failing = 0;  // Its findings that count.
    qint64 repeated = 0; // Old faults on new pages, which do not.
    QStringList examples;
    bool lacksEarlierFacts = false; // It has findings, which may or may not be new.
};

// One for each check. Without a severity, errors and warnings count.
std::vector<GateCase> gateCases(Database& project, const CheckList& checks, CrawlId crawl, const Gate& gate);

} // namespace sitewalk
