#include "model/crawl_record.h"

namespace sitewalk {

const CrawlRecord* crawlBefore(const std::vector<CrawlRecord>& crawls, const CrawlRecord& crawl)
{
    // An import is numbered when it comes, and dated when it was made.
    const auto place = [](const CrawlRecord& record) {
        return std::pair(record.startedAt.toSecsSinceEpoch(), record.id);
    };
    const CrawlRecord* before = nullptr;
    for (const CrawlRecord& other : crawls) {
        // Whatever the project says, so that going back from crawl to crawl comes to an end.
        if (place(other) >= place(crawl))
            continue;
        if (other.id == crawl.basedOn)
            return &other;
        const bool serves =
            other.state == CrawlState::Finished && (other.kind == CrawlKind::Site || other.kind == CrawlKind::Import);
        if (serves && (!before || place(*before) < place(other)))
            before = &other;
    }
    return before;
}

} // namespace sitewalk
