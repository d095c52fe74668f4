#include "support/fixture.h"

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

Reply fileOf(qsizetype bytes, const char* type)
{
    return {QByteArray(bytes, ' '), 200, type};
}

} // namespace

class PageWeightTest : public QObject {
    Q_OBJECT

private slots:
    void aPageWeighsWhatABrowserWouldLoad()
    {
        Fixture fixture;
        const Site other({{"/widget.js", fileOf(40'000, "text/javascript")}}, "127.0.0.2");
        const Site site(
            {{"/",
              page(
                  "Home",
                  "<img alt=A src=/a.png><img alt=A src=/a.png><a href=/big.png>Larger</a><script src=/end.js></script>",
                  "<link rel=stylesheet href=/a.css><link rel=stylesheet media=print href=/print.css><script nomodule src=/old.js></script>"
                  "<script async src=" +
                      other.url("/widget.js") + "></script>")},
             {"/a.png", fileOf(100'000, "image/png")},
             {"/big.png", fileOf(900'000, "image/png")},
             {"/a.css", fileOf(20'000, "text/css")},
             {"/print.css", fileOf(10'000, "text/css")},
             {"/old.js", fileOf(500'000, "text/javascript")},
             {"/end.js", fileOf(10'000, "text/javascript")}});
        fixture.crawl(site);
        const QJsonObject home = fixture.byUrl("pages")["/"];
        QCOMPARE(home["weight"].toInt() / 10'000, 18);
        QCOMPARE(cells(home, "blocking_resources third_party_hosts"), "1 1");
        QCOMPARE(cells(fixture.report("third-parties"), "pages"), QStringList{"1"});
    }

    void aFileWithoutContentLengthIsCountedUpToTheLimit()
    {
        Fixture fixture;
        const auto streamed = [](qsizetype bytes) {
            return test::raw({"HTTP/1.1 200 OK\r\nContent-Type: text/javascript\r\nConnection: close\r\n\r\n" +
                              QByteArray(bytes, ' ')});
        };
        const Site other({{"/b.js", streamed(100'000)}}, "127.0.0.2");
        const Site site({{"/", page("Home", "<script src=/a.js></script><script src=/huge.js></script><script src=" +
                                                other.url("/b.js") + "></script>")},
                         {"/a.js", streamed(600'000)},
                         {"/huge.js", streamed(9'000'000)}});
        fixture.crawl(site, {{"max-page-size", 1}});
        QCOMPARE(cells(fixture.report("page-weights"), "scripts unknown_files"), QStringList{"700000 1"});
    }

    void anUnchangedFileWeighsTheSameInARecrawl()
    {
        Fixture fixture;
        Site site({{"/", page("Home", {}, "<link rel=stylesheet href=/a.css>")}});
        const QByteArray packed = gzipped(QByteArray(900'000, ' '));
        site.route("/a.css", [&](const Hit& hit) {
            return hit.headers.find("If-None-Match")
                       ? Reply{.status = 304}
                       : Reply{packed, 200, "text/css", {{"ETag", "1"}, {"Content-Encoding", "gzip"}}};
        });
        for (int crawl = 0; crawl < 3; ++crawl) {
            fixture.crawl(site);
            QCOMPARE(fixture.report("page-weights").at(0)["style_sheets"].toInt(), packed.size());
        }
        QVERIFY(site.hitsOn("/a.css").back().headers.find("If-None-Match"));
    }

    void eachHeavyFileIsOneCause()
    {
        Fixture fixture;
        const QString head = "<script defer src=/a.js></script><script defer src=/b.js></script>";
        Site site({{"/", page("Home", links(numbered("/p", 5)), head)},
                   {"/a.js", fileOf(2'000'000, "text/javascript")},
                   {"/b.js", fileOf(1'500'000, "text/javascript")}});
        for (const QString& path : numbered("/p", 5))
            site.route(path, page(path, {}, head));
        fixture.crawl(site);
        const QStringList causes = cells(fixture.report("causes"), "check target pages");
        QCOMPARE(causes.filter("resource-too-large"),
                 (QStringList{"resource-too-large /a.js 6", "resource-too-large /b.js 6"}));
        QCOMPARE(causes.filter("page-too-heavy"), QStringList());
    }
};

QTEST_GUILESS_MAIN(PageWeightTest)
#include "page_weight_test.moc"
