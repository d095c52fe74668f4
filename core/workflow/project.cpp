#include "workflow/project.h"

#include "analysis/analyse.h"
#include "base/tr.h"
#include "store/crawl_table.h"
#include "store/project_file.h"

#include <QFileInfo>

namespace sitewalk {
namespace {

// A project that cannot be written is still worth reading as it is, so failures here are no errors.
void catchUpAnalysis(const QString& path, CrawlId crawl)
{
    const auto lock = ProjectLock::acquire(path);
    if (!lock)
        return;
    const auto database = openProject(path, Database::Access::Write);
    if (database && analyseCrawl(**database, crawl))
        (*database)->run("UPDATE crawls SET analysed = 1 WHERE id = ?", crawl);
}

} // namespace

Result<CrawlRecord> OpenedProject::crawl(std::optional<int> number) const
{
    if (crawls.empty())
        return Error{Tr::tr("The project %1 holds no crawl.").arg(database->path())};
    if (!number)
        return *defaultCrawl(crawls);
    for (const CrawlRecord& record : crawls) {
        if (std::cmp_equal(raw(record.id), *number))
            return record;
    }
    return Error{Tr::tr("The project %1 has no crawl %2. Its latest is %3.")
                     .arg(database->path(), QString::number(*number), QString::number(raw(crawls.back().id)))};
}

Result<OpenedProject> openForReading(const QString& path)
{
    auto database = openProject(path, Database::Access::Read);
    if (!database)
        return database.error();
    auto crawls = loadCrawls(**database);
    if (crawls && !crawls->empty() && !crawls->back().analysed) {
        catchUpAnalysis(path, crawls->back().id);
        crawls = loadCrawls(**database);
    }
    if (!crawls)
        return crawls.error();
    return OpenedProject{std::move(*database), std::move(*crawls)};
}

Status saveProjectAs(const QString& from, const QString& to)
{
    if (isSameFile(from, to))
        return {};
    const auto lock = ProjectLock::acquire(to);
    return lock ? copyProject(from, to) : lock.error();
}

bool isSameFile(const QString& a, const QString& b)
{
    return QFileInfo::exists(a) && QFileInfo(a).canonicalFilePath() == QFileInfo(b).canonicalFilePath();
}

} // namespace sitewalk
