#include "support/fixture.h"

#include <QJsonArray>
#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

QJsonObject explained(const Fixture& fixture, const QString& url, const QStringList& flags = {})
{
    return fixture.parseRows(fixture.cli(QStringList{"explain", fixture.project(), url} + flags).output).value(0);
}

} // namespace

class ExplainTest : public QObject {
    Q_OBJECT

private slots:
    void theReplyIsFreshAndTheLinksAreTheCrawls()
    {
        Site site({{"/", page("Home", links({"/a"}))}, {"/a", page("Mug")}, {"/unlinked", page("Unlinked")}});
        Fixture fixture;
        fixture.crawl(site);
        const QByteArray before = contentOf(fixture.project());
        site.route("/a", redirect("/"));
        const QJsonObject moved = explained(fixture, "/a");
        QCOMPARE(cells(moved, "status reason redirect_to title inlinks depth crawled"), "301 redirect / null 1 1 true");
        QCOMPARE(cells(moved["verdicts"][0].toObject(), "engine basis"), "google documented");
        const QString text = fixture.cli({"explain", fixture.project(), site.url("/a"), "--format", "text"}).output;
        VERIFY_CONTAINS(text, "This URL cannot be indexed.");
        VERIFY_CONTAINS(text, "It has changed since that crawl, which saw status 200");

        const QJsonObject unlinked = explained(fixture, site.url("/unlinked#part"));
        QCOMPARE(cells(unlinked, "url indexable title inlinks depth in_sitemap crawled"),
                 "/unlinked true Unlinked 0 null false false");
        VERIFY_CONTAINS(unlinked["verdicts"][0]["why"].toString(), "no link leads to it");
        QCOMPARE(contentOf(fixture.project()), before);
    }

    void itTellsWhereRedirectsEndAndWhichEngineIsKeptOut()
    {
        const Site site({{"/", page("Home")},
                         {"/a", redirect("/b")},
                         {"/b", redirect("/gone")},
                         {"/copy", page("Copy", {}, "<link rel=canonical href=/gone>")},
                         {"/closed", page("Closed", {}, "<meta name=googlebot content=noindex>")}});
        Fixture fixture;
        fixture.crawl(site);
        const auto text = [&](const char* path) -> QString {
            return fixture.cli({"explain", fixture.project(), path, "--format", "text"}).output;
        };
        VERIFY_CONTAINS(text("/a"),
                        "After 2 redirects it ends at " + site.url("/gone") + ". That URL is not indexable");
        VERIFY_CONTAINS(text("/copy"), "Its canonical is " + site.url("/gone") + ". That URL is not indexable");
        VERIFY_CONTAINS(text("/closed"), "Google cannot index this URL. Bing, Yandex, Seznam can index this URL.");
    }

    void aPartialCrawlCannotSayThatNoLinkLeadsThere()
    {
        const Site site({{"/", page("Home", links({"/a"}))}, {"/a", page("A", links({"/b"}))}, {"/b", page("B")}});
        Fixture fixture;
        fixture.crawl(site, {{"max-urls", 1}});
        QCOMPARE(cells(explained(fixture, "/b"), "status inlinks in_sitemap"), "200 null null");
    }

    void aSoft404IsToldByTheCrawlsMadeUpUrl()
    {
        Site site({{"/", page("Home")}, {"/robots.txt", plain("User-agent: *\nDisallow: /cart")}});
        site.setFallback([](const Hit&) { return page("Nothing here"); });
        Fixture fixture;
        fixture.crawl(site, {{"site-checks", true}});
        QCOMPARE(cells(explained(fixture, "/typo"), "status reason"), "200 soft-404");
        QCOMPARE(cells(explained(fixture, "/cart"), "status reason robots_line"), "null blocked 2");
        QVERIFY(site.hitsOn("/cart").empty());
    }

    void itKeepsToTheSiteAndItsCredentials()
    {
        Site site;
        site.setFallback(
            [](const Hit& hit) { return hit.headers.find("Authorization") ? page("Secret") : plain("", 401); });
        const Site other({}, "127.0.0.2");
        const Fixture fixture;
        QCOMPARE(fixture
                     .cli({"crawl", site.url("/"), "--project", fixture.project(), "--user", "a:b", "--no-external",
                           "--rate", "0"})
                     .status,
                 0);
        const Fixture::Ended foreign = fixture.cli({"explain", fixture.project(), other.url("/"), "--user", "a:b"});
        QCOMPARE(foreign.status, 2);
        VERIFY_CONTAINS(foreign.errors, "is not a URL of this project");
        QVERIFY(other.hits().empty());
        VERIFY_CONTAINS(fixture.cli({"explain", fixture.project(), "/"}).errors, "The last crawl had credentials");
        QCOMPARE(cells(explained(fixture, "/", {"--user", "a:b"}), "status"), "200");
    }
};

QTEST_GUILESS_MAIN(ExplainTest)
#include "explain_test.moc"
