#pragma once

#include "model/crawl_record.h"
#include "project/project.h"

namespace sitewalk {

constexpr auto projectExtension = ".sitewalk";

// It starts no analysis. The progress is that of a format upgrade.
Result<std::shared_ptr<Project>> openProject(const QString& path, const Progress& progress = {});
Result<std::shared_ptr<Project>> openOrCreateProject(const QString& path, const Progress& progress = {});

// A project with a connection for the calling thread.
struct OpenedProject {
    std::shared_ptr<Project> project;
    std::unique_ptr<Database> database;
    std::vector<CrawlRecord> crawls;

    // The default crawl if no number is given.
    Result<CrawlRecord> crawl(std::optional<int> number) const;
};

Result<OpenedProject> openForReading(const QString& path, const Progress& progress = {});

// Writes a compact copy, with the changes that are on their way. It replaces a file at the new path only once it is
// whole.
Status saveProjectAs(const QString& from, const QString& to);
bool isSameFile(const QString& a, const QString& b);

// Each does nothing while the project is being crawled, and tells whether it was removed.
bool removeProject(const QString& path);
bool removeProjectIfNoCrawlStarted(const QString& path);

// All or none. It frees the space that only these crawls used.
Status removeCrawls(const QString& path, const std::vector<CrawlId>& doomed, const Progress& progress);

} // namespace sitewalk
