#include "base/ascii.h"
#include "rehearse/ai_wish.h"
#include "robots/robots_lint.h"
#include "robots/robots_rules.h"
#include "support/fixture.h"

#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

QByteArray wished(const QByteArray& robots, AiWish wish = AiWish::CiteOnly)
{
    const auto result = applyAiWish(robots, wish);
    return result ? result->text : "Failed: " + result.error().message.toUtf8();
}

// Those of four paths that the bot may fetch.
QString openTo(const QByteArray& robots, const QString& bot)
{
    const RobotsRules rules(view(robots), builtInBot(bot));
    QStringList open;
    for (const char* path : {"/", "/admin", "/prices", "/press"}) {
        if (rules.checkPath(path).allowed)
            open << path;
    }
    return open.join(' ');
}

constexpr auto everything = "/ /admin /prices /press";
constexpr auto allButAdmin = "/ /prices /press";

} // namespace

class AiWishTest : public QObject {
    Q_OBJECT

private slots:
    void aWishIsAddedBeforeTheFileAsItWas()
    {
        const QByteArray before = "# Ours\r\nUser-agent: *\r\nDisallow: /admin\r\nSitemap: https://example.com/s.xml";
        const QByteArray after = wished(before);
        QVERIFY(after.endsWith("\r\n\r\n" + before));
        QCOMPARE(after.count('\n'), after.count("\r\n"));
        for (const char* bot : {"gptbot", "claudebot", "google-extended", "ccbot", "usage-ai-training"})
            QCOMPARE(openTo(after, bot), "");
        for (const char* bot : {"googlebot", "bingbot", "oai-searchbot", "claude-user", "perplexitybot"})
            QCOMPARE(openTo(after, bot), allButAdmin);
        QVERIFY(lintRobots(view(after)).empty());
        QCOMPARE(wished(before, AiWish::AllowBoth), before);
        QCOMPARE(openTo(wished(before, AiWish::RefuseBoth), "chatgpt-user"), "");
    }

    void aBotThatIsLetInKeepsEveryNarrowerRule()
    {
        const QByteArray after =
            wished("User-agent: *\nDisallow: /admin\n\nUser-agent: OAI-SearchBot\nCrawl-delay: 3\nDisallow: /\n"
                   "Disallow: /prices\n\nUser-agent: PerplexityBot\nUser-agent: AhrefsBot\nDisallow: /*\n");
        QCOMPARE(openTo(after, "oai-searchbot"), "/ /press");
        QCOMPARE(RobotsRules(view(after), builtInBot("oai-searchbot")).crawlDelay(), Seconds(3));
        QCOMPARE(openTo(after, "perplexitybot"), allButAdmin);
        QCOMPARE(openTo(after, "ahrefsbot"), "");
        VERIFY_CONTAINS(after, "# User-agent: PerplexityBot\nUser-agent: AhrefsBot");
    }

    void aBotThatIsRefusedLeavesTheGroupThatLetItIn()
    {
        const QByteArray after = wished("User-agent: Googlebot\nUser-agent: GPTBot\nAllow: /\nDisallow: /admin\n\n"
                                        "User-agent: ClaudeBot\nAllow: /\nSitemap: https://example.com/s.xml\n");
        QCOMPARE(openTo(after, "gptbot") + openTo(after, "claudebot"), "");
        QCOMPARE(openTo(after, "googlebot"), allButAdmin);
        VERIFY_CONTAINS(after, "\nSitemap: https://example.com/s.xml");
    }

    void exceptionsStayAndAreNamed()
    {
        const auto result = applyAiWish(
            "User-agent: GPTBot\nDisallow: /\nAllow: /press\n\nUser-agent: OAI-SearchBot\nDisallow: /prices\n",
            AiWish::CiteOnly);
        QCOMPARE(openTo(result->text, "gptbot"), "/press");
        QCOMPARE(openTo(result->text, "oai-searchbot"), "/ /admin /press");
        VERIFY_CONTAINS(result->changes.join(' '), "exceptions for OAI-SearchBot, GPTBot stay");
    }

    void aListOfGuestsLendsGooglebotsRules()
    {
        const QByteArray closed = "User-agent: *\nDisallow: /\n";
        const QByteArray after = wished(closed + "\nUser-agent: Googlebot\nDisallow: /admin\n");
        QCOMPARE(openTo(after, "oai-searchbot"), allButAdmin);
        QCOMPARE(openTo(after, "bingbot"), "");
        QCOMPARE(openTo(wished(closed), "oai-searchbot"), "");
        VERIFY_CONTAINS(applyAiWish(closed, AiWish::AllowBoth)->changes.join(' '), "closes the site to Googlebot too");
    }

    void aSiteThatOpensOnlySomePathsOpensThoseToTheBots()
    {
        const QByteArray before =
            "User-agent: *\nDisallow: /\nAllow: /press\n\nUser-agent: OAI-SearchBot\nDisallow: /\n";
        const QByteArray after = wished(before);
        QCOMPARE(openTo(after, "oai-searchbot"), "/press");
        QCOMPARE(openTo(after, "perplexitybot"), "/press");
        QCOMPARE(wished(after), after);
        VERIFY_CONTAINS(applyAiWish(before, AiWish::CiteOnly)->changes.join(' '), "to bingbot, so Copilot cannot cite");
    }

    void cloudflaresLinesAreLeftToCloudflare()
    {
        const QByteArray managed =
            "# BEGIN Cloudflare Managed content\nUser-agent: *\nContent-Signal: ai-train=no\nAllow: /\n\n"
            "User-agent: OAI-SearchBot\nDisallow: /\n# END Cloudflare Managed Content\n";
        const QByteArray before = managed + "User-agent: *\nDisallow: /admin\n";
        VERIFY_CONTAINS(QString(wished(before)), "# Disallow: /\n# END Cloudflare Managed Content\n# AI assistants\n");
        const QString changes = applyAiWish(before, AiWish::AllowBoth)->changes.join(' ');
        VERIFY_CONTAINS(changes, "in its dashboard");
        VERIFY_CONTAINS(changes, "Content-Signal in line 3");
    }

    void groupsThatMergeByAccidentAreNotHidden()
    {
        VERIFY_CONTAINS(
            wished("User-agent: bingbot\nCrawl-delay: 5\n\nUser-agent: GPTBot\nDisallow: /\n", AiWish::AllowBoth),
            "Line 4: Only Allow or Disallow ends a group");
    }

    void everyWishIsSettledAtOnceAndLeavesSearchEnginesAlone_data()
    {
        QTest::addColumn<QByteArray>("robots");
        QTest::newRow("none") << QByteArray();
        QTest::newRow("byte order mark") << QByteArray("\xef\xbb\xbfUser-agent: *\nDisallow: /admin");
        QTest::newRow("rule before any group") << QByteArray("Allow: /press\nUser-agent: *\nDisallow: /admin\n");
        QTest::newRow("last group without a rule") << QByteArray("User-agent: *\nCrawl-delay: 2");
        QTest::newRow("no group") << QByteArray("Sitemap: https://example.com/s.xml");
        QTest::newRow("only CR") << QByteArray("User-agent: *\rDisallow: /admin\rUser-agent: gptbot/1.0\rAllow: /\r");
        QTest::newRow("closed") << QByteArray(
            "User-agent: *\nDisallow: /\nUser-agent: Claude-User\nDisallow: /\nDisallow: /admin\n");
    }

    void everyWishIsSettledAtOnceAndLeavesSearchEnginesAlone()
    {
        QFETCH(QByteArray, robots);
        QByteArray after = robots;
        for (const AiWish wish : {AiWish::RefuseBoth, AiWish::CiteOnly, AiWish::AllowBoth, AiWish::CiteOnly}) {
            after = wished(after, wish);
            QCOMPARE(wished(after, wish), after);
            for (const Engine engine : allEngines)
                QCOMPARE(openTo(after, mainBotOf(engine).id), openTo(robots, mainBotOf(engine).id));
            QCOMPARE(openTo(after, "gptbot"), wish == AiWish::AllowBoth ? openTo(robots, "sitewalk") : "");
            QCOMPARE(openTo(after, "claude-user"), wish == AiWish::RefuseBoth ? "" : openTo(robots, "sitewalk"));
        }
    }

    void whatCannotBeEditedSafelyIsRefused()
    {
        const QByteArray full = "User-agent: *\n#" + QByteArray(robotsSizeLimit - 40, '-') + "\nDisallow: /admin\n";
        VERIFY_CONTAINS(wished(full), "without changing it for a search engine");
        VERIFY_CONTAINS(wished(QByteArray("U\0s\0", 4)), "not in UTF-8");
        const QByteArray anew = wished("<!DOCTYPE html><html><body>Not found</body></html>");
        QVERIFY(!anew.contains("html"));
        QCOMPARE(openTo(anew, "googlebot"), everything);
    }

    void theLimitsFollowTheDay()
    {
        const auto limits = [](AiWish wish, int month) {
            return limitsOfAiWish(wish, QDate(2027, month, 1)).join(' ');
        };
        VERIFY_CONTAINS(limits(AiWish::CiteOnly, 1), "cannot refuse training to Copilot yet");
        QVERIFY(!limits(AiWish::CiteOnly, 2).contains("Copilot"));
        VERIFY_CONTAINS(limits(AiWish::RefuseBoth, 1), R"(<meta name="Googlebot" content="nosnippet">)");
        VERIFY_CONTAINS(limits(AiWish::RefuseBoth, 2), "noarchive");
        QVERIFY(!limits(AiWish::RefuseBoth, 3).contains("noarchive"));
    }
};

QTEST_GUILESS_MAIN(AiWishTest)
#include "ai_wish_test.moc"
