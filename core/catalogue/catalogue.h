#pragma once

#include "base/result.h"
#include "tables/report_set.h"
#include "topics/topic.h"

namespace sitewalk {

// What the topics, the sources and the comparison of crawls offer, put together.

const std::vector<Topic>& allTopics();
const FactSet& allFacts();
const CheckList& allChecks();
// Null for an id that this version does not know.
const Check* findCheck(const QString& id);
// For one of allChecks.
const Topic& topicOf(const Check& check);

// The one beside which its problems are counted. Null if there is none.
const SidebarEntry* sidebarEntryOf(const Check& check);
// The core tables, then those of the topics.
const Schema& projectSchema();

// Each list is in the order in which it is exported or shown.
const ReportSet& allReports();
// Those about a whole crawl, and those in the layout of another program.
const std::vector<const Report*>& exportableReports();
Result<const Report*> findReport(const QString& id);
// Null if there is none.
const DynamicReport* findDynamicReport(const QString& id);
// Either kind. A dynamic one is worked out for the query's crawl and segment.
Result<Report> loadReport(Database& project, const QString& id, const Query& query);

// The conditions are on the columns of the report urls.
UrlFilter urlsWhere(Conditions conditions);

// The reports that draw on every topic.
namespace reports {
const Report& urls();
const Report& pages();
const Report& summary();
const Report& causes();
const Report& checks();
const Report& findings();
const Report& ignored();
const Report& findingChanges();
// About Query::cause.
const Report& findingsOfCause();
const Report& pagesOfCause();
// About Query::subject.
const Report& urlDetails();
const Report& findingsOfUrl();
} // namespace reports

} // namespace sitewalk
