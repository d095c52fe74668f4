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

struct Shown {
    QString title;
    bool hadUsedTab = false;
};

Shown showInTab(TabPool& pool, const QByteArray& script)
{
    const auto shown = std::make_shared<Shown>();
    const auto isDone = std::make_shared<bool>();
    BrowserTask task =
        renderTask({.url = *Url::parse("http://localhost/"),
                    .document = {200, {{"Content-Type", "text/html"}}, "<script type=module>" + script + "</script>"}},
                   [=](const RenderedPage& page) {
                       shown->title = QString(page.html.value_or("")).section("<title>", 1).section('<', 0, 0);
                       *isDone = true;
                   });
    task.run = [shown, run = task.run](Tab& tab) {
        shown->hadUsedTab = tab.tasksBefore() > 0;
        run(tab);
    };
    pool.add(task);
    return QTest::qWaitFor([&] { return *isDone; }, patienceInMs) ? *shown : Shown();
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
        const QByteArray complaint = "No usable sandbox!" + QByteArray(" Install one.").repeated(40);
        QTest::newRow("complains") << "echo '[7:7:0102/120628.08:ERROR:host.cc:128] " + complaint + "' >&2; exit 1"
                                   << QString("does not start: " + complaint) << 2;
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

    void aUsedTabKeepsNothingOfThePageBefore()
    {
        const QByteArray tellsAndStores = R"(
            const files = await navigator.storage.getDirectory();
            document.title = JSON.stringify([document.cookie, localStorage.length, sessionStorage.length, name,
                history.length, history.state, document.referrer, await indexedDB.databases(), await caches.keys(),
                await Array.fromAsync(files.keys())]);
            const store = key => localStorage[key] = sessionStorage[key] = name = document.cookie = key + '=1';
            store('now');
            onpagehide = () => store('late');
            history.pushState(1, '', '#later');
            indexedDB.open('base');
            caches.open('cache');
            files.getFileHandle('file', {create: true});)";
        TabPool pool(browserProgram(), 60s, failIfUnusable);
        const Shown first = showInTab(pool, tellsAndStores);
        QVERIFY(first.title.startsWith(R"(["",0,0,"",)"));
        // A page that comes before the reset has ended gets a new tab.
        Shown later;
        for (int page = 0; page < 10 && !later.hadUsedTab; ++page)
            later = showInTab(pool, tellsAndStores);
        QVERIFY(later.hadUsedTab);
        QCOMPARE(later.title, first.title);
    }

    void aPageThatHangsWhenItIsLeftHarmsNoOther()
    {
        TabPool pool(browserProgram(), 60s, failIfUnusable);
        for (int page = 0; page < 3; ++page)
            QCOMPARE(showInTab(pool, "document.title = 'Shown'; onpagehide = () => { for (;;); }").title, "Shown");
    }

    void aMalformedHeaderDoesNotKeepAFileFromItsPage()
    {
        TabPool pool(browserProgram(), 60s, failIfUnusable);
        VERIFY_CONTAINS(render(pool, {200, {{"Odd name", "1"}}, "Loaded"}).html.value_or(""), "<title>Loaded</title>");
    }
};

QTEST_GUILESS_MAIN(BrowserTest)
#include "browser_test.moc"
