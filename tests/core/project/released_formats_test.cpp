#include "export/report_options.h"
#include "project/project_values.h"
#include "rehearse/planned_change.h"
#include "rehearse/robots_draft.h"
#include "support/fixture.h"
#include "workflow/project.h"

#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

QByteArray sampleOf(int version)
{
    return contentOf(QString(SITEWALK_SOURCE_DIR "/tests/samples/version-%1.sitewalk").arg(version));
}

QStringList printed(const Fixture& fixture, const QString& command, const QString& arguments, const QString& keys)
{
    const QStringList words = QStringList{command, fixture.project(), "--format", "jsonl"} + arguments.split(' ');
    return cells(fixture.parseRows(fixture.cli(words).output.replace("http://127.0.0.1:8080", "")), keys);
}

void addWaysToRead()
{
    QTest::addColumn<bool>("isAuditedAgain");
    QTest::newRow("as stored") << false;
    QTest::newRow("derived anew") << true;
}

} // namespace

class ReleasedFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void version1OpensWhole_data() { addWaysToRead(); }

    // The sample holds a crawl, a rendered one, a migration, and each kind of import and decision.
    void version1OpensWhole()
    {
        QFETCH(bool, isAuditedAgain);
        const Fixture fixture;
        fixture.file("site.sitewalk", sampleOf(1));
        for (const QString& crawl : isAuditedAgain ? QStringList{"1", "2", "3"} : QStringList())
            QCOMPARE(fixture.cli({"audit", fixture.project(), "--crawl", crawl}).status, 0);
        const auto exported = [&](const QString& arguments, const QString& keys) {
            return printed(fixture, "export", arguments, keys).join("; ");
        };

        QCOMPARE(exported("urls --crawl 2", "url status depth reason life"),
                 "/ 200 0 null indexed; /about 200 1 noindex excluded; /cart null 1 blocked excluded; "
                 "/mugs/ 200 1 null indexed; /mugs/blue 200 2 null indexed; /mugs/blue?ref=list 200 2 null indexed; "
                 "/mugs/yellow 200 2 null indexed; /old 301 1 redirect redirected; /sale 410 1 client-error dropped");
        QCOMPARE(exported("broken --crawl 2", "url source anchor position"), "/sale / Sale content");
        QCOMPARE(exported("duplicates --crawl 1", "url representative"),
                 "/mugs/blue /mugs/blue; /mugs/blue?ref=list /mugs/blue");
        QCOMPARE(exported("changes --crawl 2 --where field=title", "url before after"),
                 "/about About About the pottery; /mugs/yellow Yellow mug Žlutý hrnek");
        QCOMPARE(exported("findings --crawl 2 --where check=hreflang-no-return", "url"), "/mugs/blue");
        QCOMPARE(exported("migration", "source verdict"), "/old ok; /sale not-redirected");
        QCOMPARE(exported("bot-visits", "url bot hits forbidden"),
                 "/cart googlebot 1 true; /mugs/blue googlebot 2 false");
        QCOMPARE(exported("uncrawled --crawl 2", "url on_disk"), "/draft.html true");
        QCOMPARE(exported("ignored", "check reason"), "description-missing Written later");
        QCOMPARE(exported("urls --crawl 1 --segment Mugs --where clicks>=1", "url clicks impressions"),
                 "/mugs/blue 7 70");
        QCOMPARE(printed(fixture, "extract", "--crawl 1", "url Price").filter("yellow"),
                 QStringList{"/mugs/yellow 12"});
        QCOMPARE(printed(fixture, "search", "--crawl 2 hrnek", "url"), QStringList{"/mugs/yellow"});
    }

    void version2OpensWhole_data() { addWaysToRead(); }

    // The sample holds a crawl, a rendered and measured one, a recheck, a migration, and an imported crawl.
    void version2OpensWhole()
    {
        QFETCH(bool, isAuditedAgain);
        const Fixture fixture;
        fixture.file("site.sitewalk", sampleOf(2));
        for (const QString& crawl : isAuditedAgain ? QStringList{"1", "2", "3", "4"} : QStringList())
            QCOMPARE(fixture.cli({"audit", fixture.project(), "--crawl", crawl}).status, 0);
        const auto exported = [&](const QString& arguments, const QString& keys) {
            return printed(fixture, "export", arguments, keys).join("; ");
        };

        QCOMPARE(exported("crawls", "crawl kind rechecks baseline"),
                 "1 site 0 true; 2 site 1 false; 4 migration 0 false; 5 import 0 false");
        QCOMPARE(exported("crawls --where crawl=1", "label note"), "Before the move As the agency left it");
        QCOMPARE(exported("errors --crawl 2", "url status"), "/mugs/green 404; /sale 410; /terms 404");
        QCOMPARE(exported("errors --crawl 3", "url status"), "/mugs/green 404; /sale 410");
        QCOMPARE(exported("urls --crawl 5", "url title"), "/ Home; /jugs Jugs");
        QCOMPARE(exported("changes --crawl 2 --where field=title", "url after"), "/mugs/yellow Žlutý hrnek");
        QCOMPARE(exported("changes --crawl 2 --where field=url", "before after"), "/mugs/green /mugs/moss-green");
        QCOMPARE(exported("causes --crawl 2 --where ticket=WEB-12", "target position pages note"),
                 "/terms footer 8 The lawyer has the text");
        QCOMPARE(exported("speed --crawl 2", "url lcp_ms requests"), "/ 1212 3; /mugs/ 1232 2; /mugs/blue 1232 3");
        QCOMPARE(exported("accessibility --crawl 2 --where rule=image-alt", "url"), "/mugs/blue");
        QCOMPARE(exported("ai-server-test --crawl 2 --where url=/ --where result=refused", "bot status"),
                 "perplexitybot 403");
        QCOMPARE(exported("images --crawl 1", "url width height pages without_alt"), "/mug.png 40 30 4 2");
        QCOMPARE(exported("hreflang --crawl 1", "target source state"), "/ sitemap ok; /cs/ sitemap no-return-link");
        QCOMPARE(exported("structured-data --crawl 1 --where url=/mugs/green", "type errors"), "Product 0");
        QCOMPARE(exported("link-opportunities --crawl 1", "source target"), "/about /mugs/yellow");
        QCOMPARE(exported("migration", "source verdict"), "/old ok; /sale not-redirected");
        QCOMPARE(exported("migration-gaps", "source decision decided_target"), "/mugs/green accepted /mugs/moss-green");
        QCOMPARE(exported("bot-visits", "url hits last_seen"),
                 "/cart 1 2026-12-29T11:00:00Z; /mugs/blue 2 2026-12-29T10:00:00Z");
        QCOMPARE(exported("uncrawled --crawl 2", "url on_disk"), "/draft.html true");
        QCOMPARE(exported("drafts --crawl 1", "url draft_title"), "/mugs/blue Blue stoneware mug");
        QCOMPARE(exported("ignored", "check reason"), "description-missing Written later");
        QCOMPARE(printed(fixture, "extract", "--crawl 1", "url Price").filter("yellow"),
                 QStringList{"/mugs/yellow 12"});
        QCOMPARE(printed(fixture, "search", "--crawl 2 hrnek", "url"), QStringList{"/mugs/yellow"});

        const QString clicked = "urls --crawl 1 --segment Mugs --where clicks>=1";
        QCOMPARE(exported(clicked, "url clicks"), "/mugs/blue 7; /mugs/green 2");
        QCOMPARE(fixture.cli({"import", fixture.project(), "search-console", "--undo"}).status, 0);
        QCOMPARE(exported(clicked, "url clicks"), "/mugs/blue 5");
    }

    void version2KeepsWhatWasTypedInTheWindow()
    {
        const Fixture fixture;
        const auto opened = openForReading(fixture.file("site.sitewalk", sampleOf(2)));
        QVERIFY(opened);
        Database& database = *opened->database;
        QCOMPARE(loadProjectValue<QString>(database, siteNameKey), "The pottery");
        QCOMPARE(loadRobotsDraft(database).value_or(RobotsDraft()).text, "User-agent: *\nDisallow: /mugs/\n");
        QCOMPARE(loadPlannedChange(database), (PlannedChange{"Redirect 301 /about /studio\n", ".htaccess", "/cs/"}));
        QCOMPARE(loadReportOptions(database).note, "Dear Jana,");
    }
};

QTEST_GUILESS_MAIN(ReleasedFormatsTest)
#include "released_formats_test.moc"
