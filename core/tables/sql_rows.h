#pragma once

#include "tables/table.h"

namespace sitewalk {

// The parts of a SELECT that a report's columns and facets build on. $crawl, $depth and $subject stand for the query's.
// $segment follows a URL's id and tests it; without that, the row's URL is tested. For $log_…, see withLogTablesOf.
struct SqlTable {
    QString from;
    QString where;
    QString key; // An indexed integer that is unique among the rows. It also gives their natural order.
    QString url = "NULL";
    QString target = "NULL"; // See Row::target.
    bool takesTargetsOfSegment = false;
    bool isSummary = false; // Its few rows are sums over many, so reading one costs as much as reading all.
};

// For a table of what pages load or link to. A segment then also keeps what its pages and their style sheets name.
inline SqlTable withTargetsOfSegment(SqlTable table)
{
    table.takesTargetsOfSegment = true;
    return table;
}

Report::Open sqlRows(SqlTable table);

// Selects the ids of a segment's URLs. One that tests only addresses also holds those that the crawl lacks, such as
// the URLs of logs.
QString segmentSql(CrawlId crawl, const UrlFilter& segment);

// An expression that turns a note's code and detail into its sentence.
QString noteSentenceSql(const QString& code, const QString& detail);
// The label of a stored code, with the detail for its %1.
QString labelSql(const EnumLabels& labels, const QString& code, const QString& detail);

} // namespace sitewalk
