#include "browser/render_task.h"
#include "support/fixture.h"

#include <QFile>
#include <QTest>

using namespace sitewalk;
using namespace std::chrono_literals;

namespace {

constexpr int patienceInMs = 120'000;

QString browserProgram()
{
    return *findBrowser({});
}

QString outcomeOf(Browser& browser, const QString& session, const QString& method, const QJsonObject& parameters = {})
{
    const auto outcome = std::make_shared<QString>();
    browser.send(session, method, parameters,
                 [outcome](const Result<QJsonObject>& result) { *outcome = result ? "done" : result.error().message; });
    return QTest::qWaitFor([&] { return !outcome->isEmpty(); }, patienceInMs) ? *outcome : "no answer";
}

void failIfUnusable(const Error& error)
{
    QFAIL(qPrintable(error.message));
}

QString outcomeOfTask(TabPool& pool, const std::function<void(Tab&, const std::function<void(QString)>& finish)>& run)
{
    const auto outcome = std::make_shared<QString>();
    pool.add({.run =
                  [=](Tab& tab) {
                      run(tab, [&tab, outcome](const QString& text) { tab.finish([=] { *outcome = text; }); });
                  },
              .failed = [outcome](const Error& error) { *outcome = error.message; }});
    return QTest::qWaitFor([&] { return !outcome->isEmpty(); }, patienceInMs) ? *outcome : "no end";
}

// The page asks for one file and takes its text for its title. Nothing is sent anywhere.
RenderedPage render(TabPool& pool, const PageFile& file, const std::string& userAgent = "Test")
{
    const auto page = std::make_shared<std::optional<RenderedPage>>();
    pool.add(renderTask(
        {.url = *Url::parse("http://127.0.0.1/"),
         .document =
             {200,
              {{"Content-Type", "text/html"}},
              "<title>Raw</title><script>fetch('/text').then(r => r.text()).then(t => document.title = t)</script>"},
         .userAgent = userAgent,
         .load = [file](const PageRequest&, const auto& loaded) { loaded(file); }},
        [page](const RenderedPage& rendered) { *page = rendered; }));
    return QTest::qWaitFor([&] { return page->has_value(); }, patienceInMs) ? **page : RenderedPage();
}

} // namespace

class BrowserTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandGetsAResultOrAnError()
    {
        int deaths = 0;
        Browser browser(browserProgram(), 60s, [&](const Browser::Death&) { ++deaths; });
        QCOMPARE(outcomeOf(browser, {}, "Browser.getVersion"), "done");
        VERIFY_CONTAINS(outcomeOf(browser, {}, "Browser.noSuchCommand"), "did not carry out Browser.noSuchCommand");
        VERIFY_CONTAINS(outcomeOf(browser, {}, "Target.createTarget", {{"url", 7}}), "Invalid parameters");
        VERIFY_CONTAINS(outcomeOf(browser, "no-such-session", "Page.enable"), "not found");
        browser.send({}, "Browser.close");
        QTRY_COMPARE_WITH_TIMEOUT(deaths, 1, patienceInMs);
        VERIFY_CONTAINS(outcomeOf(browser, {}, "Browser.getVersion"), "The browser has ended");
    }

    void aCommandThatIsOnItsWayFailsWithTheBrowser()
    {
        Browser browser("/bin/false", 60s, [](const Browser::Death&) {});
        VERIFY_CONTAINS(outcomeOf(browser, {}, "Browser.getVersion"), "The browser has ended");
    }

    void aFailedCommandEndsItsTaskUnlessItWasOnlyTried()
    {
        TabPool pool(browserProgram(), 60s, failIfUnusable);
        VERIFY_CONTAINS(outcomeOfTask(pool,
                                      [](Tab& tab, const auto& finish) {
                                          tab.call("Page.noSuchCommand", {},
                                                   [finish](const QJsonObject&) { finish("went on"); });
                                      }),
                        "did not carry out Page.noSuchCommand");
        QCOMPARE(outcomeOfTask(pool,
                               [](Tab& tab, const auto& finish) {
                                   tab.tryCall("Page.noSuchCommand", {}, [finish](const Result<QJsonObject>& result) {
                                       finish(result ? "done" : "bore it");
                                   });
                               }),
                 "bore it");
    }

    void aTaskRunsOnceMoreIfTheBrowserDies()
    {
        TabPool pool(browserProgram(), 60s, failIfUnusable);
        int runs = 0;
        const auto closingBrowser = [&](int times) {
            runs = 0;
            return [&runs, times](Tab& tab, const std::function<void(QString)>& finish) {
                if (++runs <= times)
                    tab.tryCall("Browser.close", {});
                else
                    finish("done");
            };
        };
        QCOMPARE(outcomeOfTask(pool, closingBrowser(1)), "done");
        QCOMPARE(runs, 2);
        VERIFY_CONTAINS(outcomeOfTask(pool, closingBrowser(9)), "died twice");
        QCOMPARE(runs, 2);
    }

    void aBrowserThatKeepsDyingIsNamed()
    {
        QString error;
        TabPool pool(browserProgram(), 60s, [&](const Error& given) { error = given.message; });
        int failed = 0;
        for (int task = 0; task < 6; ++task)
            pool.add({[](Tab& tab) { tab.tryCall("Browser.close", {}); }, [&](const Error&) { ++failed; }});
        QTRY_VERIFY_WITH_TIMEOUT(!error.isEmpty(), patienceInMs);
        VERIFY_CONTAINS(error, browserProgram() + " keeps failing");
        QVERIFY(failed <= 2);
    }

    void aBrowserThatOpensNoTabIsTriedAgainAndNamed_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<int>("starts");
        QTest::newRow("silent") << QByteArray("sleep 600") << "does not start: it gave no answer for 1 s" << 2;
        QTest::newRow("only talks") << QByteArray(R"(while printf '{}\0' >&4; do sleep 0.1; done)")
                                    << "keeps failing: it opens no tab" << 3;
    }

    void aBrowserThatOpensNoTabIsTriedAgainAndNamed()
    {
        QFETCH(QByteArray, script);
        QFETCH(QString, cause);
        const test::Fixture fixture;
        const QString program = fixture.file("browser", "#!/bin/sh\nprintf x >> \"$0.starts\"\n" + script);
        QFile::setPermissions(program, QFile::ReadOwner | QFile::ExeOwner);
        QString error;
        TabPool pool(program, 1s, [&](const Error& given) { error = given.message; });
        pool.add({[](Tab&) { QFAIL("It ran"); }, [](const Error&) { QFAIL("The task got the blame"); }});
        QTRY_COMPARE_WITH_TIMEOUT(error, "The browser " + program + ' ' + cause, patienceInMs);
        QTEST(static_cast<int>(test::contentOf(program + ".starts").size()), "starts");
    }

    void aPageIsNotRenderedAfterAFailedCommand()
    {
        TabPool pool(browserProgram(), 60s, failIfUnusable);
        // It would run under the browser's own name.
        const RenderedPage underOtherName = render(pool, {200, {}, "Loaded"}, "Two\nlines");
        QVERIFY(!underOtherName.html && underOtherName.note);
        VERIFY_CONTAINS(underOtherName.note->detail, "Emulation.setUserAgentOverride");
    }

    void aMalformedHeaderDoesNotKeepAFileFromItsPage()
    {
        TabPool pool(browserProgram(), 60s, failIfUnusable);
        VERIFY_CONTAINS(render(pool, {200, {{"Odd name", "1"}}, "Loaded"}).html.value_or(""), "<title>Loaded</title>");
    }
};

QTEST_GUILESS_MAIN(BrowserTest)
#include "browser_test.moc"
