#include "compare/migration_tally.h"

#include "base/tr.h"
#include "project/crawl_table.h"

#include <QLocale>

namespace sitewalk {

QString MigrationTally::describe() const
{
    const QLocale locale;
    QStringList sentences{
        (isOfMap ? Tr::tr("Lines in the redirect map: %1. Faults: %2.") : Tr::tr("Old URLs: %1. Faults: %2."))
            .arg(locale.toString(lines), locale.toString(faults))};
    if (notChecked > 0)
        sentences << Tr::tr("Not checked: %1.").arg(locale.toString(notChecked));
    if (forgotten > 0)
        sentences << Tr::tr("Lost pages that the map forgets: %1.").arg(locale.toString(forgotten));
    return sentences.join(' ');
}

Tone MigrationTally::tone() const
{
    return faults + forgotten > 0 ? Tone::Bad : notChecked > 0 ? Tone::Caution : Tone::Good;
}

QString migrationSql(const QString& crawl)
{
    return QString("(SELECT c.id FROM crawls c WHERE EXISTS (SELECT 1 FROM migration_lines WHERE crawl_id = c.id) "
                   "ORDER BY c.id = %1 DESC, (c.state = %2 AND NOT c.partial) DESC, c.id DESC LIMIT 1)")
        .arg(crawl)
        .arg(raw(CrawlState::Finished));
}

CrawlId migrationFor(Database& database, CrawlId crawl)
{
    return database.run("SELECT " + migrationSql("?"), crawl).single<CrawlId>();
}

MigrationTally tallyMigration(Database& database, CrawlId migration)
{
    Statement counts = database.run(
        QString(
            "SELECT max(g.line IS NOT NULL), total(%1), total(%1 AND %2), total(%1 AND coalesce(g.verdict = %3, 1)), total(%4 AND NOT %1) "
            "FROM analysed_migration_lines g WHERE g.crawl_id = ?")
            .arg(isListedMigrationLine(), isFaultyMigrationLine(), QString::number(raw(MigrationVerdict::NotChecked)),
                 isForgottenMigrationLine()),
        migration);
    if (!counts.next())
        return {};
    return {migration,
            counts.get<bool>(0),
            counts.get<qint64>(1),
            counts.get<qint64>(2),
            counts.get<qint64>(3),
            counts.get<qint64>(4)};
}

bool needsCrawlOfNewSite(Database& database, const CrawlRecord& migration)
{
    const auto crawls = loadCrawls(database);
    const CrawlRecord* site =
        crawls ? crawlBefore(*crawls, {.id = migration.id, .startedAt = migration.startedAt}) : nullptr;
    return database
        .run("SELECT 1 FROM analysed_migration_lines g WHERE g.crawl_id = ? AND g.expected IS NULL AND " +
                 sql::isAnyOf("g.verdict", std::array{MigrationVerdict::NotRedirected, MigrationVerdict::ToHome}) +
                 " AND (? OR (SELECT status FROM visits WHERE crawl_id = ? AND url_id = g.source_id) = 200) LIMIT 1",
             migration.id, site == nullptr, site ? site->id : CrawlId::None)
        .single<bool>();
}

// Without a map, the old site's URLs are its lines.
QString isListedMigrationLine()
{
    return "(g.line IS NOT NULL OR (SELECT line FROM migration_lines f WHERE f.crawl_id = g.crawl_id ORDER BY f.id LIMIT 1) IS NULL)";
}

QString isFaultyMigrationLine()
{
    using enum MigrationVerdict;
    return sql::isAnyOf("g.verdict",
                        std::array{Loop, NotRedirected, ToHome, WrongTarget, TargetNotIndexable, Temporary, Chain});
}

QString isForgottenMigrationLine()
{
    using enum MigrationVerdict;
    return "g.line IS NULL AND " +
           sql::isAnyOf("g.verdict", std::array{Loop, NotRedirected, ToHome, WrongTarget, TargetNotIndexable});
}

} // namespace sitewalk
