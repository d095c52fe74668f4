#include "crawl/bot_name_tester.h"

#include "base/await_result.h"
#include "crawl/throttle.h"

#include <QTimer>

namespace sitewalk {
namespace {

// Enough to tell a firewall's challenge from a page.
constexpr qsizetype mostBytesOfTestReply = 64 << 10;

// Not Googlebot or bingbot: firewalls verify those as a rule, and some ban an address that borrows their names.
std::vector<const Bot*> botsOfNameTest()
{
    std::vector<const Bot*> bots;
    for (const AiAssistant& assistant : aiPolicy().assistants)
        std::ranges::copy_if(assistant.crawlers(), std::back_inserter(bots),
                             [](const Bot* bot) { return bot->group == BotGroup::Ai; });
    return bots;
}

// Rules on servers look for the name anywhere in the header. In this form it also tells the owner who asked, and an
// import of the logs does not count the request as the bot's.
Bot sitewalkLike(const Bot& bot)
{
    Bot asking = builtInBot("sitewalk");
    asking.userAgent += " like " + bot.tokens.front() + "/1.0";
    return asking;
}

class BotNameTester {
public:
    BotNameTester(const Access& access, const Settings& settings, const Cancel& cancel)
        : m_fetcher(access), m_settings(settings), m_cancel(cancel)
    {
    }

    Result<std::vector<BotTest>> test(const PageToTest& page, const std::function<void()>& botDone)
    {
        m_throttle.setLimits(siteLimitsOf(m_settings, page.ownRules.crawlDelay().value_or(Seconds(0))));
        const Bot& own = builtInBot("sitewalk");
        const bool mayAsk = !m_settings.obeyRobots || page.ownRules.check(page.url).allowed;
        Result<BotTest> control = mayAsk ? ask(page, own) : BotTest{.note = Note{NoteCode::ProbeBlocked}};
        if (!control)
            return control.error();
        std::vector<BotTest> tests;
        for (const Bot* bot : botsOfNameTest()) {
            Result<BotTest> test = BotTest{.result = BotTestResult::Disallowed};
            if (page.robots.check(*bot, page.url.pathAndQuery()).allowed) {
                test = isServed(control) ? ask(page, sitewalkLike(*bot)) : control;
                // A rate limit or a ban may have begun meanwhile, and would look the same.
                if (test && !isServed(test) && isServed(control)) {
                    control = ask(page, own);
                    if (isServed(control))
                        test->result = BotTestResult::Refused;
                    else
                        test = control;
                }
            }
            if (!test)
                return test.error();
            test->url = page.id;
            test->bot = bot->id;
            tests.push_back(*test);
            botDone();
        }
        return tests;
    }

private:
    static bool isServed(const Result<BotTest>& reply) { return reply && reply->result == BotTestResult::Served; }

    // Served, or else inconclusive.
    Result<BotTest> ask(const PageToTest& page, const Bot& bot)
    {
        const auto response = awaitResult<Response>(m_cancel, [&](const auto& done) {
            auto pause = std::make_unique<QTimer>();
            pause->setSingleShot(true);
            pause->setTimerType(Qt::PreciseTimer);
            pause->callOnTimeout([this, &page, &bot, done] {
                m_throttle.started(Clock::now());
                m_fetcher.fetch({.url = page.url,
                                 .headers = headersOf(bot),
                                 .timeout = m_settings.timeout,
                                 .maxBodyBytes = mostBytesOfTestReply},
                                done);
            });
            const TimePoint now = Clock::now();
            pause->start(
                std::chrono::ceil<std::chrono::milliseconds>(std::max(m_throttle.readyAt().value_or(now), now) - now));
            return pause;
        });
        if (!response)
            return response.error();
        m_throttle.finished(*response);
        const auto note = response->isChallenge ? Note{NoteCode::Challenged} : response->failure;
        const bool isPage = !note && isSuccess(response->status.value_or(0));
        return BotTest{.result = isPage ? BotTestResult::Served : BotTestResult::Inconclusive,
                       .status = response->status,
                       .note = note};
    }

    Fetcher m_fetcher;
    Throttle m_throttle;
    const Settings& m_settings;
    Cancel m_cancel;
};

} // namespace

Result<std::vector<BotTest>> testBotNames(const std::vector<PageToTest>& pages, const Access& access,
                                          const Settings& settings, const Progress& progress)
{
    BotNameTester tester(access, settings, progress.cancel);
    const auto total = static_cast<double>(pages.size() * botsOfNameTest().size());
    int done = 0;
    std::vector<BotTest> all;
    for (const PageToTest& page : pages) {
        const auto tests = tester.test(page, [&] { progress.step(Tr::tr("Testing the server"), ++done / total); });
        if (!tests)
            return tests.error();
        all.insert(all.end(), tests->begin(), tests->end());
    }
    return all;
}

} // namespace sitewalk
