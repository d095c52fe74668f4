#pragma once

#include "inspect/stored_page.h"
#include "tables/table.h"

namespace sitewalk {

// What a webmaster asks first about a URL.
struct UrlSummary {
    struct Verdict {
        QString text;
        Tone tone;
    };

    QString url;                   // Empty if the crawl has not got to it.
    std::vector<Verdict> verdicts; // Its status, and whether it can be indexed.
    std::optional<ResultPreview> preview;
    QString note;
    QStringList redirects; // Each hop after the URL itself, with its status.
    QStringList referrers; // The first few.
    qint64 referrerCount = 0;
    bool isOfSite = false; // Else the number of referrers is only that of the listed pages.
    std::optional<qint64> outlinks;
    bool isDuplicate = false;
    std::vector<std::pair<QString, QString>> facts;
};

UrlSummary loadUrlSummary(Database& database, CrawlId crawl, UrlId url);
qint64 countFindingsOfUrl(Database& database, CrawlId crawl, UrlId url);

} // namespace sitewalk
