#include "workflow/migration_plan.h"

#include "base/tr.h"
#include "compare/migration.h"
#include "project/crawl_table.h"
#include "tabular/map_reader.h"
#include "workflow/analysis_step.h"

#include <QFileInfo>

namespace sitewalk {

Result<ReadMap> readMigration(const MigrationSource& source, Database* project, const Url& base,
                              const Progress& progress)
{
    const auto sheets = source.mapPath.isEmpty() ? std::vector<Sheet>()
                                                 : readSheetFile(source.mapPath, source.codePage, progress.cancel);
    auto map = !sheets                    ? sheets.error()
               : source.mapPath.isEmpty() ? ReadMap()
                                          : readRedirectMap(*sheets, base, QFileInfo(source.mapPath).fileName(),
                                                            source.columns, progress.cancel);
    const auto other = source.oldProject.isEmpty() || (project && isSameFile(source.oldProject, project->path()))
                           ? OpenedProject()
                           : openForReading(source.oldProject, progress);
    if (!map || !other)
        return map ? other.error() : map.error();
    // Only the analysis tells which of its pages were soft 404s.
    if (const auto oldCrawl = other->project ? other->crawl(source.oldCrawl) : Error();
        oldCrawl && needsAnalysis(*oldCrawl)) {
        const auto whyNot = analyseForReading(*other->project, other->crawls, *oldCrawl, progress);
        if (!whyNot)
            return whyNot.error();
        if (!whyNot->isEmpty())
            map->remarks << *whyNot;
    }
    Database* old = other->database ? other->database.get() : project;
    const auto crawl = source.oldCrawl ? std::optional(static_cast<CrawlId>(*source.oldCrawl)) : std::nullopt;
    if (const auto record = old && crawl ? loadCrawl(*old, *crawl) : CrawlRecord(); !record)
        return record.error();
    if (old)
        addOldPages(*map, oldPagesOf(*old, crawl), other->database ? &base : nullptr);
    return map->lines.empty() ? Error{Tr::tr("A migration needs a redirect map, or an earlier crawl of the old site.")}
                              : map;
}

} // namespace sitewalk
