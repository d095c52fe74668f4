#include "analysis/template_tables.h"

#include "analysis/templates.h"
#include "base/ascii.h"
#include "project/crawl_table.h"
#include "project/packed.h"
#include "url/percent.h"
#include "url/variants.h"

#include <map>
#include <set>
#include <unordered_map>

namespace sitewalk {

namespace {

struct TemplatePages {
    std::vector<UrlId> urls;
    std::map<PageKind, std::size_t> pagesOfKind;
};

std::vector<TemplatePages> loadPagesByTemplate(Database& database, CrawlId crawl, std::size_t urlCount)
{
    std::vector<SameLayout> layouts;
    std::unordered_map<std::string, std::size_t> indexOfLayout;
    std::vector<std::pair<UrlId, std::size_t>> pages;
    Statement rows = database.run(
        "SELECT url_id, layout FROM visits JOIN pages ON pages.id = page_id WHERE crawl_id = ? AND internal "
        "AND status BETWEEN 200 AND 299 AND redirect_id IS NULL AND layout IS NOT NULL AND url_id < ?",
        crawl, urlCount);
    while (rows.next()) {
        const auto [known, isNew] = indexOfLayout.try_emplace(rows.get<QByteArray>(1).toStdString(), layouts.size());
        if (isNew)
            layouts.push_back({unpackLayout(known->first)});
        ++layouts[known->second].pages;
        pages.emplace_back(rows.get<UrlId>(0), known->second);
    }
    const std::vector<std::size_t> templateOf = findTemplates(layouts);
    std::vector<TemplatePages> templates(layouts.empty() ? 0 : std::ranges::max(templateOf) + 1);
    for (const auto& [url, layout] : pages) {
        templates[templateOf[layout]].urls.push_back(url);
        ++templates[templateOf[layout]].pagesOfKind[layouts[layout].layout.kind];
    }
    std::ranges::stable_sort(templates, std::greater(), [](const TemplatePages& one) { return one.urls.size(); });
    return templates;
}

// Segments and ignored findings name a template by its example, so that stays the same for as long as it can.
std::set<UrlId> earlierExamples(Database& database, const CrawlRecord& crawl)
{
    std::set<UrlId> examples;
    const auto crawls = loadCrawls(database);
    const CrawlRecord* before = crawls ? crawlBefore(*crawls, crawl) : nullptr;
    for (Statement rows =
             database.run("SELECT example_id FROM templates WHERE crawl_id = ?", before ? before->id : CrawlId::None);
         rows.next();)
        examples.insert(rows.get<UrlId>(0));
    return examples;
}

std::set<UrlId> soft404sOf(Database& database, CrawlId crawl)
{
    std::set<UrlId> urls;
    for (Statement rows = database.run("SELECT url_id FROM soft_404s WHERE crawl_id = ?", crawl); rows.next();)
        urls.insert(rows.get<UrlId>(0));
    return urls;
}

// The nearest to the home page, and of those the plainest.
std::pair<UrlId, std::string> chooseExample(Database& database, std::vector<UrlId> urls, const std::set<UrlId>& earlier,
                                            const std::set<UrlId>& soft404s, const ClickPaths& paths)
{
    const auto preference = [&](UrlId url) {
        return std::tuple(!earlier.contains(url), soft404s.contains(url), paths.depth[raw(url)] == 0,
                          paths.depth[raw(url)]);
    };
    const auto best = preference(std::ranges::min(urls, {}, preference));
    std::erase_if(urls, [&](UrlId url) { return preference(url) != best; });
    Statement addressOf(database, "SELECT url FROM urls WHERE id = ?");
    const auto plainness = [](const std::string& address) {
        return std::tuple(address.find('?') != std::string::npos, address.size(), std::string_view(address));
    };
    std::pair<UrlId, std::string> example;
    for (const UrlId url : urls) {
        if (auto address = addressOf.run(url).single<std::string>();
            example.first == UrlId::None || plainness(address) < plainness(example.second))
            example = {url, std::move(address)};
    }
    return example;
}

} // namespace

std::vector<std::uint8_t> writeTemplates(Database& database, const CrawlRecord& crawl, const ClickPaths& paths)
{
    static_assert(mostTemplates <= UINT8_MAX);
    std::vector<std::uint8_t> numbers(paths.depth.size());
    const std::set<UrlId> earlier = earlierExamples(database, crawl);
    const std::set<UrlId> soft404s = soft404sOf(database, crawl.id);
    Statement add(database,
                  "INSERT " + sql::intoValues("templates", "crawl_id, number, kind, example_id, example, pages"));
    std::uint8_t number = 0;
    for (const TemplatePages& pages : loadPagesByTemplate(database, crawl.id, numbers.size())) {
        const auto [example, address] = chooseExample(database, pages.urls, earlier, soft404s, paths);
        const bool isHome = pages.urls.size() == 1 && equalsIgnoringEscapeCase(address, crawl.homeUrl.text());
        const PageKind commonest =
            std::ranges::max_element(pages.pagesOfKind, {}, [](const auto& kind) { return kind.second; })->first;
        add.run(crawl.id, ++number, isHome ? PageKind::Home : commonest, example,
                address.starts_with(crawl.homeUrl.origin() + '/') ? pathAndQueryOf(address) : std::string_view(address),
                pages.urls.size());
        for (const UrlId url : pages.urls)
            numbers[raw(url)] = number;
    }
    return numbers;
}

} // namespace sitewalk
