#include "support/fixture.h"
#include "workflow/importing.h"
#include "workflow/project.h"

#include <QDir>
#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

Site smallSite()
{
    return Site({{"/", page("Home", links({"/a"}))}, {"/a", page("A")}});
}

// What it says, whether it succeeds or not.
QString importFile(const Fixture& fixture, ImportKind kind, const QString& name, const QByteArray& content)
{
    const auto said = importInto({fixture.project(), kind, {fixture.file(name, content)}}, {});
    return said ? *said : said.error().message;
}

} // namespace

class ImportsTest : public QObject {
    Q_OBJECT

private slots:
    void searchConsoleJoinsTheUrlsInAnyLanguage()
    {
        Fixture fixture;
        const Site site = smallSite();
        fixture.crawl(site);
        const QByteArray a = site.url("/a").toUtf8();
        importFile(fixture, ImportKind::SearchConsole, "a.zip",
                   zipped({{"Dotazy.csv", "Dotaz,Prokliky\nhrnky,3"},
                           {"Stránky.csv", "Stránky;Prokliky;Zobrazení;CTR;Pozice\n" + a + ";1 204;9 000;6,5 %;3,1"}}));
        importFile(fixture, ImportKind::SearchConsole, "b.zip",
                   zipped({{"Table.csv", "URL,Last crawled\n" + a + ",2026-01-01"},
                           {"Metadata.csv", "Property,Value\nSitemap,All\nIssue,Soft 404"}}));
        VERIFY_CONTAINS(importFile(fixture, ImportKind::SearchConsole, "c.csv",
                                   "Reason,Source,Validation,Pages\nSoft 404,Website,Failed,3"),
                        "open one reason");
        VERIFY_CONTAINS(importFile(fixture, ImportKind::SearchConsole, "d.csv",
                                   "Target page,Incoming links,Linking sites\n" + a + ",512,31"),
                        "not a Search Console export");
        QCOMPARE(cells(fixture.byUrl()["/a"], "clicks impressions search_console"), "1204 9000 Soft 404");
    }

    void screamingFrogsLayoutGoesBothWays()
    {
        Fixture first;
        Fixture second;
        Site site = smallSite();
        first.crawl(site);
        QCOMPARE(
            first.cli({"export", first.project(), "screaming-frog-internal", "--output", "internal_all.csv"}).status,
            0);
        QCOMPARE(kindOfImport(first.path("internal_all.csv")), ImportKind::ScreamingFrog);
        QVERIFY(importInto({second.project(), ImportKind::ScreamingFrog, {first.path("internal_all.csv")}}, {}));
        site.route("/a", page("B"));
        second.crawl(site);
        QCOMPARE(cells(second.report("changes"), "url field before after"), QStringList{"/a title A B"});
        QCOMPARE(cells(first.report("screaming-frog-inlinks"), "Type Source Destination Follow"),
                 QStringList{"Hyperlink / /a true"});
    }

    void anImportedPageOfNoSizeKeepsItsFacts()
    {
        Fixture fixture;
        const QString file =
            fixture.file("internal_all.csv", "Address,Content Type,Status Code,Title 1,Word Count,Size (bytes)\n"
                                             "http://shop.test/,text/html,200,Mugs,200,0\n");
        QVERIFY(importInto({fixture.project(), ImportKind::ScreamingFrog, {file}}, {}));
        QCOMPARE(cells(fixture.report("urls"), "title words"), QStringList{"Mugs 200"});
    }

    void filesWithoutALinkAreOrphans()
    {
        Fixture fixture;
        fixture.crawl(smallSite());
        QDir().mkpath(fixture.path("www/old"));
        for (const QString name : {"index.html", "a.html", "logo.png", "old/index.html", "old/a #1.pdf"})
            fixture.file("www/" + name, "x");
        QVERIFY(importInto(
            {fixture.project(), ImportKind::Files, {QDir::current().relativeFilePath(fixture.path("www"))}}, {}));
        QCOMPARE(cells(fixture.report("findings"), "check url").filter("orphan-page"),
                 (QStringList{"orphan-page /old/", "orphan-page /old/a%20%231.pdf"}));
    }
};

QTEST_GUILESS_MAIN(ImportsTest)
#include "imports_test.moc"
