#pragma once

#include "audit/check.h"
#include "base/text_diff.h"
#include "workflow/history.h"

namespace sitewalk {

struct PageSource {
    QString text;
    // The stretch that a finding is about, if it could be told.
    qsizetype start = 0;
    qsizetype length = 0;
};

struct SoughtFinding {
    const Check* check = nullptr;
    QString value; // Of its evidence; without a check, a text to find.

    CrawlInProject comparedWith = {}; // For its text; by default the crawl before.

    bool operator==(const SoughtFinding&) const = default;
};

// Nothing if it was not kept.
std::optional<PageSource> loadSource(Database& database, CrawlId crawl, UrlId url, const SoughtFinding& sought);

// A page's main text, or a document's.
std::optional<QString> loadMainText(Database& database, CrawlId crawl, UrlId url);

struct TextComparison {
    QString label;
    QString firstName;
    QString secondName;
    std::vector<TextRun> runs;
};

// The URL's main text beside each text that it is worth comparing with.
std::vector<TextComparison> compareTexts(Database& database, CrawlId crawl, UrlId url, const CrawlInProject& earlier);

struct ResultPreview {
    QString address;
    QString title;
    QString description; // From the main text if the page has none.
    bool hasOwnDescription = false;
};

std::optional<ResultPreview> loadPreview(Database& database, CrawlId crawl, UrlId url);

// JPEG. Empty unless the crawl took one.
QByteArray loadScreenshot(Database& database, CrawlId crawl, UrlId url);

} // namespace sitewalk
