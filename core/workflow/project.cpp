#include "workflow/project.h"

#include "base/tr.h"
#include "catalogue/catalogue.h"
#include "project/crawl_data.h"
#include "project/crawl_table.h"
#include "project/lock_file.h"
#include "project/project_file.h"

#include <QFileInfo>

namespace sitewalk {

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

Result<std::shared_ptr<Project>> openProject(const QString& path, const Progress& progress)
{
    return Project::open(path, projectSchema(), progress);
}

Result<std::shared_ptr<Project>> openOrCreateProject(const QString& path, const Progress& progress)
{
    const Status created = Project::createIfAbsent(path, projectSchema());
    return created ? openProject(path, progress) : created.error();
}

Result<OpenedProject> openForReading(const QString& path, const Progress& progress)
{
    const auto project = openProject(path, progress);
    if (!project)
        return project.error();
    auto database = (*project)->read();
    auto crawls = loadCrawls(*database);
    if (!crawls)
        return crawls.error();
    return OpenedProject{*project, std::move(database), std::move(*crawls)};
}

Status saveProjectAs(const QString& from, const QString& to)
{
    if (isSameFile(from, to))
        return {};
    const auto lock = acquireLockFile(to);
    const auto source = lock ? openForReading(from) : lock.error();
    if (!source)
        return source.error();
    // An empty change ends after those in progress, such as an import, which the copy would otherwise lack.
    (void)source->project->write([](Database&, const Progress&) { return Status(); });
    return copyProjectFile(*source->database, to);
}

bool removeProject(const QString& path)
{
    const auto lock = acquireLockFile(path);
    if (lock)
        removeProjectFile(path);
    return static_cast<bool>(lock);
}

bool removeProjectIfNoCrawlStarted(const QString& path)
{
    const auto lock = acquireLockFile(path);
    auto opened = lock ? openForReading(path) : lock.error();
    if (!opened || !std::ranges::all_of(opened->crawls, &Url::isEmpty, &CrawlRecord::homeUrl))
        return false;
    opened->database.reset();
    removeProjectFile(path);
    return true;
}

Status removeCrawls(const QString& path, const std::vector<CrawlId>& doomed, const Progress& progress)
{
    const auto project = openProject(path, progress);
    const auto lock = project ? (*project)->lock() : project.error();
    if (!lock)
        return lock.error();
    const auto remove = [&doomed](Database& database, const Progress&) -> Status {
        for (const CrawlId crawl : doomed) {
            const auto crawls = loadCrawls(database);
            if (const auto record = loadCrawl(database, crawl); !record)
                return record.error();
            if (crawls->size() == 1)
                return Error{Tr::tr("This is the project's only crawl. To be rid of it, delete the project's file.")};
            deleteCrawlAndContent(database, projectSchema(), crawl);
        }
        return {};
    };
    progress.step(Tr::tr("Deleting the crawl"));
    if (Status removed = (*project)->write(remove, progress); !removed)
        return removed;
    progress.step(Tr::tr("Freeing the space"));
    lock->compact();
    return {};
}

bool isSameFile(const QString& a, const QString& b)
{
    return QFileInfo::exists(a) && QFileInfo(a).canonicalFilePath() == QFileInfo(b).canonicalFilePath();
}

} // namespace sitewalk
