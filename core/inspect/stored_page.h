#pragma once

#include "audit/check.h"

namespace sitewalk {

struct PageSource {
    QString text;
    // The stretch that a finding is about, if it could be told.
    qsizetype start = 0;
    qsizetype length = 0;
};

// The value is that of the check's evidence; without a check, a text to find. Nothing if the source was not kept.
std::optional<PageSource> loadSource(Database& database, CrawlId crawl, UrlId url, const Check* check,
                                     const QString& value);

// A page's main text, or a document's.
std::optional<QString> loadMainText(Database& database, CrawlId crawl, UrlId url);
// Nothing for a page that was not rendered.
std::optional<QString> loadTextBeforeRendering(Database& database, CrawlId crawl, UrlId url);

struct ResultPreview {
    QString address;
    QString title;
    QString description; // From the main text if the page has none.
    QString ownTitle = {};
    QString ownDescription = {};
};

std::optional<ResultPreview> loadPreview(Database& database, CrawlId crawl, UrlId url);

// JPEG. Empty unless the crawl took one.
QByteArray loadScreenshot(Database& database, CrawlId crawl, UrlId url);

} // namespace sitewalk
