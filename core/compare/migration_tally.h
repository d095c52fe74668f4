#pragma once

#include "model/crawl_record.h"
#include "model/redirect_map.h"
#include "project/database.h"

namespace sitewalk {

// What came of a migration check, counted as its two tables list it.
struct MigrationTally {
    CrawlId crawl = CrawlId::None;
    bool isOfMap = false;
    qint64 lines = 0; // Of the map, or else the old site's pages.
    qint64 faults = 0;
    qint64 notChecked = 0;
    qint64 forgotten = 0; // Lost pages that the map lacks.

    QString describe() const;
    Tone tone() const;
};

// SQL for the migration whose lines belong with a crawl: itself if it is one, else the latest that ran to its end, else
// the latest.
QString migrationSql(const QString& crawl);
// None if there is none.
CrawlId migrationFor(Database& database, CrawlId crawl);
MigrationTally tallyMigration(Database& database, CrawlId migration);
// Some lost page has no target, and the last crawl of the site is too old to show where it has gone.
bool needsCrawlOfNewSite(Database& database, const CrawlRecord& migration);

// Conditions on analysed_migration_lines g.
QString isListedMigrationLine();
QString isFaultyMigrationLine();
QString isForgottenMigrationLine();

} // namespace sitewalk
