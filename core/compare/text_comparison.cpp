#include "compare/text_comparison.h"

#include "base/tr.h"
#include "compare/comparison.h"
#include "inspect/stored_page.h"
#include "project/crawl_table.h"
#include "project/url_table.h"

namespace sitewalk {
namespace {

// The crawl's name and the text.
std::optional<std::pair<QString, QString>> earlierText(Database& database, CrawlId crawl, UrlId url,
                                                       const EarlierCrawl& earlier)
{
    const auto record = loadCrawl(database, crawl);
    const auto crawls = earlier.project ? loadCrawls(*earlier.project) : Error();
    if (!crawls || !record)
        return std::nullopt;
    const bool isOneProject = earlier.project == &database;
    const CrawlRecord* before = isOneProject ? crawlBefore(*crawls, *record) : defaultCrawl(*crawls);
    const CrawlId id = earlier.crawl.value_or(before ? before->id : CrawlId::None);
    const UrlId laterId = url;
    if (!isOneProject && before) {
        const Url address =
            Url::parse(database.run("SELECT url FROM urls WHERE id = ?", url).single<std::string>()).value_or(Url());
        url = findUrl(*earlier.project, before->homeUrl.origin().append(address.pathAndQuery()));
    }
    const auto text = loadMainText(*earlier.project, id, url);
    if (const auto earlierCrawl = text ? Error() : loadCrawl(*earlier.project, id)) {
        const Comparison comparison({*earlier.project, *earlierCrawl}, {database, *record}, false);
        for (const auto& [from, to] : comparison.successors()) {
            if (const auto old = to == laterId ? loadMainText(*earlier.project, id, from) : std::nullopt)
                return std::pair(
                    Tr::tr("%1, in crawl %2")
                        .arg(earlier.project->run("SELECT url FROM urls WHERE id = ?", from).single<QString>(),
                             QString::number(raw(id))),
                    *old);
        }
    }
    if (!text)
        return std::nullopt;
    return std::pair(isOneProject ? Tr::tr("Crawl %1").arg(raw(id)) : earlier.project->path(), *text);
}

} // namespace

std::vector<TextComparison> compareWithOtherTexts(Database& database, CrawlId crawl, UrlId url,
                                                  const EarlierCrawl& earlier)
{
    std::vector<TextComparison> comparisons;
    const auto own = loadMainText(database, crawl, url);
    if (!own)
        return comparisons;
    const auto addressOf = [&](UrlId id) {
        return database.run("SELECT url FROM urls WHERE id = ?", id).single<QString>();
    };
    const auto add = [&](const QString& label, UrlId other) {
        if (const auto text = other == url ? std::nullopt : loadMainText(database, crawl, other))
            comparisons.push_back({label, addressOf(other), addressOf(url), diffWords(*text, *own)});
    };
    add(Tr::tr("Its duplicate"),
        database
            .run(
                "SELECT other.url_id FROM duplicates own JOIN duplicates other USING (crawl_id, group_number) WHERE crawl_id = ? AND own.url_id = ? AND other.url_id <> own.url_id ORDER BY own.kind = ? DESC, other.member",
                crawl, url, DuplicateKind::Near)
            .single<UrlId>());
    add(Tr::tr("Its canonical"),
        database.run("SELECT canonical_id FROM visits WHERE crawl_id = ? AND url_id = ?", crawl, url).single<UrlId>());
    if (const auto source = loadTextBeforeRendering(database, crawl, url))
        comparisons.push_back(
            {Tr::tr("Its HTML"), Tr::tr("In the HTML"), Tr::tr("After rendering"), diffWords(*source, *own)});
    if (const auto then = earlierText(database, crawl, url, earlier)) {
        const TextComparison overTime{Tr::tr("An earlier crawl"), then->first, Tr::tr("Crawl %1").arg(raw(crawl)),
                                      diffWords(then->second, *own)};
        comparisons.insert(earlier.isChosen ? comparisons.begin() : comparisons.end(), overTime);
    }
    return comparisons;
}

} // namespace sitewalk
