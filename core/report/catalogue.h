#pragma once

#include "report/table.h"

namespace sitewalk {

// The reports about a whole crawl. Each can be exported by its id.
const std::vector<const Report*>& crawlReports();
Result<const Report*> findReport(const QString& id);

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

// About Query::subject.
const Report& facts();
const Report& indexing();
const Report& findingsOfUrl();
const Report& inlinks();
const Report& outlinks();
const Report& clickPath();
const Report& redirectHops();
const Report& headers();

} // namespace reports

} // namespace sitewalk
