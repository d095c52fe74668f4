#pragma once

#include "base/progress.h"
#include "report/row_list.h"
#include "report/table.h"

namespace sitewalk {

// The reports about a whole crawl. Each can be exported by its id.
const std::vector<const Report*>& crawlReports();
// Those, and the ones in the layout of another program.
const std::vector<const Report*>& exportableReports();
Result<const Report*> findReport(const QString& id);

class Comparison;
RowList urlChangeRows(const Comparison& comparison, const Conditions& segment, const Progress& progress);
RowList findingChangeRows(const Comparison& comparison, const Conditions& segment, const Progress& progress);

namespace reports {

const Report& urls();
const Report& errors();
const Report& redirects();
const Report& duplicates();
const Report& canonicals();
const Report& directives();
const Report& depth();
const Report& blocked();
const Report& traps();
const Report& site();
const Report& lifecycle();
const Report& changes();
const Report& findingChanges();
const Report& migration();
const Report& migrationGaps();
const Report& botVisits();
const Report& botDays();
const Report& bots();
const Report& botFolders();
const Report& botDepths();
const Report& unvisited();
const Report& wastedVisits();
const Report& uncrawled();
const Report& botAddresses();
const Report& frogInternal();
const Report& frogInlinks();
const Report& causes();
const Report& checks();
const Report& findings();
const Report& ignored();
// About Query::cause.
const Report& findingsOfCause();
const Report& engines();
const Report& engineMatrix();
const Report& links();
const Report& broken();

// About Query::depth.
const Report& pagesAtDepth();
const Report& urlsInFolder(); // By a condition.

// About Query::subject.
const Report& facts();
const Report& indexing();
const Report& timeline();
const Report& botsOfUrl();
const Report& findingsOfUrl();
const Report& inlinks();
const Report& outlinks();
const Report& clickPath();
const Report& redirectHops();
const Report& headers();
const Report& rendering();

} // namespace reports

} // namespace sitewalk
