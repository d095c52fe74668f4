#include "overview/url_summary.h"
#include "project/url_table.h"
#include "support/fixture.h"

#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

class UrlSummaryTest : public QObject {
    Q_OBJECT

private slots:
    void itStatesOnlyWhatTheCrawlCouldSee()
    {
        Fixture fixture;
        const Site site({{"/", page("Home", links({"/a"}))}, {"/a", page("A")}});
        const QString project = fixture.project();
        for (const QStringList& command :
             {QStringList{"crawl", site.url("/")}, QStringList{"crawl", "--no-sitemaps"},
              QStringList{"migration", fixture.file("map.csv", "/old,/a"), "--base", site.url("/")}})
            QCOMPARE(fixture.cli(command + QStringList{"--project", project, "--rate", "0"}).status, 0);

        Database database(project, Database::Access::Read);
        const auto summaryIn = [&](CrawlId crawl) {
            return loadUrlSummary(database, crawl, findUrl(database, site.url("/a").toStdString()));
        };
        const auto tellsOfSitemap = [](const UrlSummary& summary) {
            return std::ranges::count(summary.facts, std::pair<QString, QString>("In a sitemap", "No")) > 0;
        };
        QVERIFY(tellsOfSitemap(summaryIn(CrawlId{1})));
        QVERIFY(!tellsOfSitemap(summaryIn(CrawlId{2})));
        QVERIFY(summaryIn(CrawlId{2}).isOfSite);
        const UrlSummary ofMigration = summaryIn(CrawlId{3});
        QCOMPARE(ofMigration.url, site.url("/a"));
        QVERIFY(!tellsOfSitemap(ofMigration) && !ofMigration.isOfSite);
    }
};

QTEST_GUILESS_MAIN(UrlSummaryTest)
#include "url_summary_test.moc"
