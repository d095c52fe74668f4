#include "search/source_search.h"

#include "base/tr.h"
#include "search/stored_sources.h"

#include <QRegularExpression>

namespace sitewalk {
Result<std::vector<SearchHit>> searchSource(Database& database, CrawlId crawl, const SourceSearch& search,
                                            const Progress& progress)
{
    const auto regex = search.isRegex ? compileSought(search.sought, {})
                                      : compileSought(QRegularExpression::escape(search.sought),
                                                      QRegularExpression::CaseInsensitiveOption);
    if (!regex)
        return regex.error();
    std::vector<SearchHit> hits;
    const Status read = forEachSource(
        database, crawl, progress, [&](UrlId url, const QString& address, const std::string& utf8) -> Status {
            const QString source = toQString(utf8);
            SearchHit hit{url, address};
            const bool ended = forEachMatch(*regex, source, [&](const QRegularExpressionMatch& match) {
                if (hit.count++ == 0) {
                    hit.snippet = snippetAround(source, match.capturedStart(), match.capturedLength());
                    hit.line = static_cast<int>(QStringView(source).left(match.capturedStart()).count('\n')) + 1;
                }
                return !search.wantsAbsence;
            });
            if ((hit.count == 0) == search.wantsAbsence)
                hits.push_back(std::move(hit));
            return ended ? Status() : tooCostly(*regex, address);
        });
    return read ? Result<std::vector<SearchHit>>(std::move(hits)) : read.error();
}

} // namespace sitewalk
