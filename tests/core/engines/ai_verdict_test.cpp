#include "engines/ai_verdict.h"
#include "html/directives.h"
#include "support/fixture.h"

#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

const QDate january(2027, 1, 31);
const QDate february(2027, 2, 1);
const QDate march(2027, 3, 1);

AiVerdict verdictOf(const QString& id, AiUse use, const AiPageSignals& page, const AiRobots& robots = {404, ""},
                    QDate day = january)
{
    return aiVerdictOn(page, *std::ranges::find(aiPolicy().assistants, id.toStdString(), &AiAssistant::id), use, robots,
                       day);
}

QString bothOf(const QString& id, const AiPageSignals& page, const AiRobots& robots = {404, ""}, QDate day = january)
{
    return QString(enumEntry(verdictOf(id, AiUse::Answers, page, robots, day).access).key) + ' ' +
           enumEntry(verdictOf(id, AiUse::Training, page, robots, day).access).key;
}

QByteArray closedTo(const QByteArray& name)
{
    return "User-agent: " + name + "\nDisallow: /a\n";
}

} // namespace

class AiVerdictTest : public QObject {
    Q_OBJECT

private slots:
    void eachNameInRobotsTxtDecidesItsOwnUse_data()
    {
        QTest::addColumn<QString>("assistant");
        QTest::addColumn<QByteArray>("robots");
        QTest::addColumn<QDate>("day");
        QTest::addColumn<QString>("verdicts");
        const auto row = [](const char* assistant, const QByteArray& robots, const char* verdicts,
                            QDate day = january) {
            QTest::addRow("%s %s %d", assistant, robots.simplified().constData(), day.month())
                << assistant << robots << day << verdicts;
        };
        const QByteArray shared = closedTo("__USAGE_ai-training");
        row("chatgpt", closedTo("GPTBot"), "allowed refused");
        row("chatgpt", closedTo("OAI-SearchBot"), "refused allowed");
        row("chatgpt", closedTo("ChatGPT-User"), "allowed allowed");
        row("chatgpt", closedTo("*"), "refused refused");
        row("chatgpt", shared, "allowed allowed", march);
        row("claude", closedTo("ClaudeBot"), "allowed refused");
        row("claude", closedTo("Claude-SearchBot"), "refused allowed");
        row("claude", closedTo("Claude-User"), "limited allowed");
        row("claude", shared, "allowed refused");
        row("claude", shared, "allowed allowed", QDate(2026, 10, 29));
        row("claude", closedTo("*") + "User-agent: ClaudeBot\nAllow: /", "refused allowed");
        row("claude", closedTo("__usage_ai-training-x"), "allowed allowed");
        row("perplexity", closedTo("PerplexityBot"), "refused unknown");
        row("google", closedTo("Google-Extended"), "allowed refused");
        row("google", closedTo("Googlebot"), "refused refused");
        row("copilot", closedTo("bingbot"), "refused refused");
        row("copilot", shared, "allowed allowed");
        row("copilot", shared, "allowed refused", february);
    }

    void eachNameInRobotsTxtDecidesItsOwnUse()
    {
        QFETCH(QString, assistant);
        QFETCH(QByteArray, robots);
        QFETCH(QDate, day);
        QTEST(bothOf(assistant, {.path = "/a"}, {200, view(robots)}, day), "verdicts");
    }

    void directivesCountWithinTheirTerms_data()
    {
        QTest::addColumn<QString>("assistant");
        QTest::addColumn<QByteArray>("header");
        QTest::addColumn<QDate>("day");
        QTest::addColumn<QString>("verdicts");
        const auto row = [](const char* assistant, const char* header, const char* verdicts, QDate day = january) {
            QTest::addRow("%s %s %d", assistant, header, day.month())
                << assistant << QByteArray(header) << day << verdicts;
        };
        row("google", "nosnippet", "refused allowed");
        row("google", "max-snippet:0", "refused allowed");
        row("google", "max-snippet: 50", "limited allowed");
        row("google", "max-snippet:-1, noarchive", "allowed allowed");
        row("google", "bingbot: nosnippet", "allowed allowed");
        row("chatgpt", "nosnippet, noindex", "allowed allowed");
        row("claude", "none", "limited allowed");
        row("claude", "googlebot: noindex", "allowed allowed");
        row("copilot", "noarchive", "refused refused", february);
        row("copilot", "noarchive", "allowed allowed", march);
        row("copilot", "noarchive, nocache", "limited limited");
        row("copilot", "Bingbot: ai-grounding:disallow", "allowed allowed");
        row("copilot", "Bingbot: ai-grounding:Disallow", "refused allowed", february);
        row("copilot", "Bingbot: ai-grounding:disallowextended", "allowed allowed", february);
        row("copilot", "Bingbot: ai-training:disallow", "allowed refused", february);
    }

    void directivesCountWithinTheirTerms()
    {
        QFETCH(QString, assistant);
        QFETCH(QByteArray, header);
        QFETCH(QDate, day);
        QTEST(bothOf(assistant, {.path = "/a", .directives = parseRobotsHeader(view(header))}, {404, ""}, day),
              "verdicts");
    }

    void aVerdictNamesItsLineAndWhatIsToCome()
    {
        const AiRobots robots(200, "User-agent: GPTBot\nDisallow: /a\n\nUser-agent: __usage_ai-training\nDisallow: /");
        const AiVerdict refused = verdictOf("chatgpt", AiUse::Training, {.path = "/a"}, robots);
        QCOMPARE(refused.sentence(), "robots.txt disallows GPTBot in line 2 (Disallow: /a).");
        QCOMPARE(refused.basis, Basis::Reported);
        const AiVerdict announced = verdictOf("chatgpt", AiUse::Training, {.path = "/b"}, robots);
        VERIFY_CONTAINS(announced.sentence(), "will count, but not from when");
        QCOMPARE(announced.basis, Basis::Assumed);
        VERIFY_CONTAINS(verdictOf("copilot", AiUse::Training, {.path = "/b"}, robots).sentence(),
                        "only from 2027-02-01");
        const AiVerdict ending =
            verdictOf("copilot", AiUse::Answers, {.path = "/", .directives = parseMetaRobots("robots", "noarchive")});
        QCOMPARE(ending.sentence(),
                 "The page says <meta name=\"robots\" content=\"noarchive\">. That stops counting on 2027-03-01.");
        QCOMPARE(ending.basis, Basis::Documented);
    }

    void whatWasNotSeenIsUnknown()
    {
        QCOMPARE(bothOf("chatgpt", {.path = "/a"}, AiRobots()), "unknown unknown");
        const AiPageSignals unseen{.path = "/a", .obstacle = AiReason::NotFetched};
        QCOMPARE(bothOf("chatgpt", unseen, {200, view(closedTo("GPTBot"))}), "unknown refused");
        QCOMPARE(bothOf("google", unseen), "unknown unknown");
        QCOMPARE(verdictOf("google", AiUse::Answers, {.path = "/", .hasDataNosnippet = std::nullopt}).basis,
                 Basis::Assumed);
        QCOMPARE(verdictOf("claude", AiUse::Answers, {.path = "/a"}, {503, ""}).reason, AiReason::RobotsFails);
    }

    void aFaultyPolicyIsRefused()
    {
        const QByteArray sound = contentOf(SITEWALK_SOURCE_DIR "/resources/ai-assistants.json");
        QVERIFY(readAiPolicy(sound));
        for (const char* word : {"\"gptbot", "\"2027-03-01", "\"limited", "\"source\": \"", "\"needs-scripts"})
            QVERIFY2(!readAiPolicy(QByteArray(sound).replace(word, QByteArray(word) + "x")), word);
    }
};

QTEST_GUILESS_MAIN(AiVerdictTest)
#include "ai_verdict_test.moc"
