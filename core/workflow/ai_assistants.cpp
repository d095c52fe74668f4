#include "workflow/ai_assistants.h"

#include "base/tr.h"
#include "crawl/bot_name_tester.h"
#include "project/url_table.h"
#include "rehearse/robots_workbench.h"
#include "topics/ai_access/ai_pages.h"
#include "workflow/project.h"
#include "workflow/single_requests.h"
#include "workflow/site_access.h"

namespace sitewalk {
namespace {

// Each takes up to 17 requests.
constexpr qsizetype mostPagesOfServerTest = 20;

Result<std::vector<UrlId>> chooseTestedPages(Database& project, const CrawlRecord& crawl, const QStringList& addresses)
{
    if (addresses.size() > mostPagesOfServerTest)
        return Error{Tr::tr("The server test takes at most %1 pages at a time.").arg(mostPagesOfServerTest)};
    // The home page tells a refusal of one page from that of the whole site.
    const UrlId home = findUrl(project, crawl.homeUrl.text());
    std::vector<UrlId> pages{home};
    if (addresses.isEmpty())
        pages.push_back(typicalPageBesides(project, crawl.id, home));
    std::erase_if(pages, [&](UrlId page) { return !wasServedInCrawl(project, crawl.id, page); });
    for (const QString& address : addresses) {
        const auto url = urlOnSite(address, crawl);
        if (!url)
            return url.error();
        const UrlId page = findUrl(project, url->text());
        if (!wasServedInCrawl(project, crawl.id, page))
            return Error{
                Tr::tr("The crawl got no page from %1, so there is nothing to compare with.").arg(url->toString())};
        if (!isAmong(pages, page))
            pages.push_back(page);
    }
    return pages.empty() ? Error{Tr::tr("This crawl has no page to test the server with.")} : Result(pages);
}

Result<std::vector<PageToTest>> loadTestedPages(Database& project, const CrawlRecord& crawl,
                                                const QStringList& addresses)
{
    const auto ids = chooseTestedPages(project, crawl, addresses);
    if (!ids)
        return ids.error();
    StoredAiRobots files(project, crawl);
    std::vector<PageToTest> pages;
    for (const UrlId id : *ids) {
        // A project may come from someone else, so its URLs are held to its site like typed ones.
        const auto url = urlOnSite(urlText(project, id), crawl);
        if (!url)
            return url.error();
        const AiRobots& robots = files.of(url->origin());
        if (robots.origin() == AiRobots::Origin::Unread)
            return Error{Tr::tr("The crawl could not read robots.txt, so its rules are not known.")};
        pages.push_back(
            {id, *url, robots,
             RobotsRules::ofReply(robots.status(), view(storedRobots(project, crawl.id, *url).value_or(QByteArray())),
                                  builtInBot("sitewalk"))});
    }
    return project.failed() ? project.status().error() : Result(pages);
}

ServerTestOutcome outcomeOfServerTest(const std::vector<BotTest>& tests)
{
    QStringList refused;
    for (const BotTest& test : tests) {
        if (test.result == BotTestResult::Refused)
            refused << builtInBot(test.bot).name;
    }
    refused.removeDuplicates();
    const auto has = [&](BotTestResult result) { return std::ranges::count(tests, result, &BotTest::result) > 0; };
    if (!refused.isEmpty())
        return {Tr::tr("The server turned away %1, which robots.txt allows. It may only be guarding against impostors: "
                       "only verified server logs can tell.")
                    .arg(refused.join(", ")),
                true};
    if (has(BotTestResult::Inconclusive))
        return {Tr::tr("The test is inconclusive, because Sitewalk did not get every page under its own name either."),
                true};
    return {has(BotTestResult::Served)
                ? Tr::tr("The server served every AI bot’s name that robots.txt allows.")
                : Tr::tr("robots.txt disallows these pages for every AI bot, so no request was sent.")};
}

} // namespace

Result<QByteArray> robotsForWish(Database& project, const CrawlRecord& crawl)
{
    StoredAiRobots files(project, crawl);
    const AiRobots& robots = files.of(crawl.homeUrl.origin());
    const int status = robots.status().value_or(0);
    if (robots.origin() == AiRobots::Origin::Site && (status == 404 || status == 410))
        return QByteArray();
    if (robots.origin() != AiRobots::Origin::Site || !isSuccess(status))
        return Error{Tr::tr("This crawl did not read the site’s own robots.txt, so a file written from it could lose "
                            "rules. Crawl again, or start from a copy of the file.")};
    return storedRobots(project, crawl.id, crawl.homeUrl).value_or(QByteArray());
}

Result<ServerTestOutcome> testServerWithAiBots(const CrawlRequest& request, const CrawlRecord& crawl,
                                               const QStringList& addresses, const Progress& progress)
{
    const auto site = accessLike(crawl, request);
    const auto opened = site ? openForReading(request.project, progress) : site.error();
    const auto pages = opened ? loadTestedPages(*opened->database, crawl, addresses) : opened.error();
    const auto tests = pages ? testBotNames(*pages, site->access(), site->crawl.settings, progress) : pages.error();
    if (!tests)
        return tests.error();
    const auto save = [&](Database& database, const Progress&) {
        saveBotTests(database, crawl.id, *tests);
        return database.status();
    };
    if (const Status saved = opened->project->write(save, progress); !saved)
        return saved.error();
    ServerTestOutcome outcome = outcomeOfServerTest(*tests);
    outcome.warnings = site->warnings;
    return outcome;
}

} // namespace sitewalk
