#pragma once

#include "model/crawl_record.h"
#include "store/database.h"

namespace sitewalk {

constexpr auto projectExtension = ".sitewalk";

struct OpenedProject {
    std::unique_ptr<Database> database;
    std::vector<CrawlRecord> crawls;

    // The default crawl if no number is given.
    Result<CrawlRecord> crawl(std::optional<int> number) const;
};

// First brings the analysis of an interrupted crawl up to date, unless another program is writing the project.
Result<OpenedProject> openForReading(const QString& path);

// Writes a compact copy. It replaces a file at the new path only once it is whole.
Status saveProjectAs(const QString& from, const QString& to);

bool isSameFile(const QString& a, const QString& b);

} // namespace sitewalk
