#include "measure/page_choice.h"

#include "model/visit.h"
#include "project/url_table.h"

#include <QStringList>

namespace sitewalk {
namespace {

constexpr auto isMeasurable = "v.internal AND v.page_id IS NOT NULL AND v.status = 200 AND v.redirect_id IS NULL";

} // namespace

std::vector<ChosenPage> chooseSamples(Database& database, const CrawlRecord& crawl, int perTemplate,
                                      std::span<const UrlId> earlierSamples)
{
    std::vector<ChosenPage> pages;
    if (auto page = measurablePage(database, crawl.id, findUrl(database, crawl.homeUrl.text())))
        pages.emplace_back(std::move(*page));
    const UrlId home = pages.empty() ? UrlId::None : pages.front().id; // It is seldom typical of its template.
    // A template may serve several sections, such as a blog and a list of products, which the sample should not miss.
    // The first page of each template comes before any second one, so that a cancelled run has covered most.
    Statement rows = database.run(
        QString(
            "WITH pages AS (SELECT v.url_id, m.template, v.reason IS NULL AS is_indexable, %1 AS was_sample, m.inlinks, m.rank, "
            "coalesce(s.clicks, 0) + coalesce(m.redirected_clicks, 0) AS clicks, substr(url, 9 + instr(substr(url, 9), '/')) AS path "
            "FROM analysed_visits v JOIN url_metrics m ON m.crawl_id = v.crawl_id AND m.url_id = v.url_id JOIN urls u ON u.id = v.url_id "
            "LEFT JOIN search_console s ON s.url_id = v.url_id WHERE v.crawl_id = ? AND %2 AND v.reason IS NOT ? AND v.url_id <> ? AND NOT coalesce(%3, 0)), "
            "in_folders AS (SELECT url_id, template, is_indexable, was_sample, clicks, inlinks, rank, row_number() OVER (PARTITION BY template, substr(path, 1, instr(path, '/')) "
            "ORDER BY is_indexable DESC, clicks DESC, inlinks DESC, rank DESC, url_id) AS place_in_folder FROM pages), "
            "in_templates AS (SELECT url_id, template, row_number() OVER (PARTITION BY template "
            "ORDER BY is_indexable DESC, was_sample DESC, clicks > 0 DESC, place_in_folder, clicks DESC, inlinks DESC, rank DESC, url_id) AS place FROM in_folders) "
            "SELECT url_id, (SELECT url FROM urls WHERE id = url_id) FROM in_templates WHERE place <= ? ORDER BY place, template")
            .arg(sql::isAnyOf("v.url_id", earlierSamples), isMeasurable, sql::isAnyOf("v.note", unverifiedNotes)),
        crawl.id, Reason::Soft404, home, perTemplate);
    while (rows.next()) {
        if (const auto url = Url::parse(rows.get<std::string>(1)))
            pages.push_back({rows.get<UrlId>(0), *url, true});
    }
    return pages;
}

std::optional<ChosenPage> measurablePage(Database& database, CrawlId crawl, UrlId url)
{
    constexpr int mostHops = 10;
    Statement visit(
        database,
        QString(
            "SELECT %1, v.redirect_id, (SELECT url FROM urls WHERE id = v.url_id) FROM visits v WHERE v.crawl_id = ? AND v.url_id = ?")
            .arg(isMeasurable));
    for (int hop = 0; hop <= mostHops && visit.run(crawl, url).next(); ++hop) {
        if (const auto address = Url::parse(visit.get<std::string>(2)); address && visit.get<bool>(0))
            return ChosenPage{url, *address};
        url = visit.get<UrlId>(1);
    }
    return std::nullopt;
}

} // namespace sitewalk
