#include "base/ascii.h"
#include "url/difference.h"
#include "url/host.h"
#include "url/pattern_doubts.h"
#include "url/patterns.h"
#include "url/scope.h"
#include "url/typed_address.h"
#include "url/url.h"
#include "url/variants.h"

#include <QRandomGenerator>
#include <QTest>

using namespace sitewalk;

namespace {

Url url(const char* text)
{
    return *Url::parse(text);
}

} // namespace

class UrlTest : public QObject {
    Q_OBJECT

private slots:
    void referencesResolveAsInBrowsers_data()
    {
        QTest::addColumn<QString>("href");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* href, const char* expected) {
            QTest::newRow(href) << QString(href) << QString(expected);
        };
        row("", "http://shop.test/a/b?q");
        row("#x y", "http://shop.test/a/b?q#x%20y");
        row("?", "http://shop.test/a/b?");
        row("c/./d/%2E%2e/e/..", "http://shop.test/a/c/");
        row("../../../up", "http://shop.test/up");
        row(" \t/le\nad ", "http://shop.test/lead");
        row("\\x\\y?\\", "http://shop.test/x/y?\\");
        row("/x//y", "http://shop.test/x//y");
        row("http:rel", "http://shop.test/a/rel");
        row("https:other.test", "https://other.test/");
        row("///Other.TEST:80", "http://other.test/");
        row("HTTPS://u:p@w@h.test:0443/", "https://u:p%40w@h.test/");
        row("/žena a\"{}?ž'{}", "http://shop.test/%C5%BEena%20a%22%7B%7D?%C5%BE%27{}");
        row("/%7e%zz%", "http://shop.test/%7e%zz%");
        row("//Bücher.test./", "http://xn--bcher-kva.test./");
        row("//faß.test", "http://xn--fa-hia.test/");
        row("//-a..%74est", "http://-a..test/");
        row("//0x7f.1", "http://127.0.0.1/");
        row("//[0:0:0:0:0:FFFF:1.2.3.4]:81", "http://[::ffff:102:304]:81/");
        row("//[1:0:0:2:0:0:0:3]", "http://[1:0:0:2::3]/");
        for (const char* invalid :
             {"http://", "//[x", "//a b", "//h:65536", "//h:8a", "//1.2.3.256", "//a.1", "//u@", "//%00"})
            row(invalid, "invalid");
        row("MailTo:a@b.test", "other mailto:a@b.test");
    }

    void referencesResolveAsInBrowsers()
    {
        QFETCH(QString, href);
        QFETCH(QString, expected);
        const Reference result = resolveReference(href.toStdString(), url("http://shop.test/a/b?q"));
        const QString prefix = result.kind == Reference::Kind::OtherScheme ? "other " : "";
        QCOMPARE(result.kind == Reference::Kind::Invalid ? "invalid" : prefix + toQString(result.href()), expected);
    }

    void aQueryIsInThePagesEncoding()
    {
        const Reference result = resolveReference("/ž?ž=я", url("http://h/"), *Encoding::forLabel("windows-1250"));
        QCOMPARE(result.url.toString(), "http://h/%C5%BE?%9E=%26%231103%3B");
    }

    void partsAreFound()
    {
        const Url parsed = url("https://me:pw@h.test:8443/d/f.html?a=1#x");
        QCOMPARE(toQString(parsed.origin()), "https://h.test:8443");
        QCOMPARE(parsed.port(), 8443);
        QCOMPARE(toQString(parsed.folder()), "/d/");
        QCOMPARE(toQString(parsed.query()), "a=1");
        QCOMPARE(parsed.withoutUserInfo().toString(), "https://h.test:8443/d/f.html?a=1");
    }

    void typedAddressesAreForgiven()
    {
        const auto bare = parseTypedAddress(" \u00a0Example.test/shop\u200b\n");
        QCOMPARE(bare->url.toString(), "https://example.test/shop");
        QCOMPARE(bare->httpFallback->toString(), "http://example.test/shop");
        QCOMPARE(parseTypedAddress("localhost:8080")->httpFallback->toString(), "http://localhost:8080/");
        QVERIFY(!parseTypedAddress("<http://example.test>")->httpFallback);
        for (const QString wrong :
             {"", "my site", "ftp://example.test", "http//example.test", "/a/path", "mailto:a@example.test"})
            QVERIFY2(!parseTypedAddress(wrong), qPrintable(wrong));
    }

    void twinsAreInternal()
    {
        Scope scope;
        scope.add(url("https://www.shop.test/"));
        QVERIFY(scope.contains(url("http://shop.test/x")));
        QVERIFY(!scope.contains(url("https://blog.shop.test/")));
        QVERIFY(!scope.contains(url("https://shop.test:8443/")));
        QCOMPARE(toQString(registrableDomain("a.b.shop.co.uk")), "shop.co.uk");
        QCOMPARE(toQString(registrableDomain("127.0.0.2")), "127.0.0.2");
    }

    void patternsMatchWhatPeopleRead()
    {
        const auto patterns = UrlPatterns::compile({"/žena/", "\\?sort="});
        QCOMPARE(patterns->mayMatch(url("http://h/žena/1")).value_or(""), "/žena/");
        QVERIFY(patterns->mayMatch(url("http://h/?sort=1")));
        QVERIFY(!patterns->mayMatch(url("http://h/sort=1")));
        QVERIFY(UrlPatterns::compile({"?sort"}).error().message.contains("?sort"));
    }

    void parsingWhatWasSerialisedChangesNothing()
    {
        const QStringList pieces =
            QString(
                "http: https: // / \\ . .. %2e % %41 %zz ? # @ : :80 [ ] ::1 0x7f 1.2 256 a B ß é 。 xn-- \t ' ^ | ; = &")
                .split(' ')
            << " ";
        QRandomGenerator random(20'261'225);
        int valid = 0;
        for (int round = 0; round < 200'000; ++round) {
            QString input;
            for (int count = random.bounded(10); count > 0; --count)
                input += pieces[random.bounded(pieces.size())];
            const Reference first = resolveReference(input.toStdString(), url("https://h.test/a/b?q"));
            if (first.kind != Reference::Kind::Web)
                continue;
            ++valid;
            const Reference second = resolveReference(first.href(), {});
            QVERIFY2(second.href() == first.href() && second.url.host() == first.url.host() &&
                         second.url.query() == first.url.query(),
                     qPrintable(input));
        }
        QCOMPARE_GT(valid, 100'000);
    }

    void versionsOfAPageAreKnown()
    {
        QCOMPARE(withAnyLanguage("http://h/docs/pt-br/a.html"), "http://h/docs/*/a.html");
        QCOMPARE(withoutLanguage("http://h/cs/mug"), "http://h/mug");
        QCOMPARE(withoutLanguage("http://h/js/app.js"), "http://h/js/app.js");
        QCOMPARE(pageOfList("http://h/blog/page/3/").list, pageOfList("http://h/blog/").list);
        QCOMPARE(pageOfList("http://h/l?sort=a&page=2").list, "http://h/l?sort=a");
        QVERIFY(pageOfList("http://h/l?offset=20").isLater && !pageOfList("http://h/l?per_page=20").isLater);
        QCOMPARE(pageOfList("http://h/l?news-page=2&events-page=3").pagers, 2);
        QCOMPARE(withoutFileNumber("http://h/index2.html"), "http://h/");
    }

    void aChangeOfUrlIsNamed()
    {
        QCOMPARE(rewriteBetween("http://h/old/mug", "http://h/new/mug"), "/old/* → /new/*");
        QCOMPARE(rewriteBetween("http://h/a/mug", "http://h/a/mug/"), "* → */");
        QCOMPARE(rewriteBetween("http://h/a/index.html", "http://h/a/"), "*/index.html → */");
        QCOMPARE(rewriteBetween("http://h/a/mug.php", "http://h/a/mug"), "*.php → *");
        QCOMPARE(rewriteBetween("http://h/mug", "https://h/mug"), "http* → https*");
        QCOMPARE(differingParameters("http://h/?a=1&b=2", "http://h/?b=3&a=1&c"),
                 (std::vector<std::string_view>{"b", "c"}));
    }

    void aFileNameIsNoHost()
    {
        const auto resolved = [](const char* typed) {
            return resolveTypedReference(typed, url("http://h.test/")).value_or(Url()).toString();
        };
        QCOMPARE(resolved("index.php?x=1"), "http://h.test/index.php?x=1");
        QCOMPARE(resolved("wp-admin/x"), "http://h.test/wp-admin/x");
        QCOMPARE(resolved("shop.co.uk/a"), "http://shop.co.uk/a");
        QCOMPARE(resolved("intranet:8080"), "http://intranet:8080/");
    }

    void aPatternThatGivesUpLetsNothingThrough()
    {
        const auto patterns = UrlPatterns::compile({R"(/(\w+-?)+\.pdf$|print=1)"});
        const Url costly = url("http://h/blog/a-long-name-of-many-words-that-the-engine-splits-in-every-way?print=1");
        QVERIFY(patterns->mayMatch(costly).value_or("").contains("takes too long"));
        QVERIFY(!patterns->surelyMatches(costly));
    }

    void aPatternFromTheRootIsHeldAgainstThePath()
    {
        const auto patterns = UrlPatterns::compile({"^/blog/"});
        QVERIFY(patterns->mayMatch(url("http://h/blog/a")));
        QVERIFY(!patterns->mayMatch(url("http://h/old/blog/a")));
    }

    void aPatternInAnotherSyntaxIsRespelled()
    {
        for (const auto& [written, meant] : {std::pair("/shop?sort=", R"(/shop\?sort=)"),
                                             {"/search?q=*", R"(/search\?q=.*)"},
                                             {"/blog/*.html", "/blog/.*.html"},
                                             {"/tag/, /author/", "/tag/|/author/"},
                                             {"Disallow: /cart", "/cart"},
                                             {"'/cart'", "/cart"},
                                             {"filter[color]=", R"(filter\[color\]=)"}})
            QVERIFY2(doubtsAboutPatterns({written}).join("").endsWith(QString("“%1”?").arg(meant)), written);
        QCOMPARE(doubtsAboutPatterns({R"(\?sort=)", "^https?://a/.*/b", R"(\.html?$)", R"(/page/\d*$)", "/a/?$",
                                      "(?i)[a-z]*x", "/(?:a|b)/[^/]*", "/colou?r/"}),
                 QStringList());
    }

    void aPasswordInABadAddressIsNotRepeated()
    {
        for (const char* typed :
             {"http://me:tiger#1@shop.test", "me:tiger/1@shop.com/", "https://me:123?tiger@shop.com",
              "ftp://me:tiger@shop.test", "http://me:tiger@shop test", "https;//me:tiger@shop.test"}) {
            const auto address = parseTypedAddress(typed);
            QVERIFY2(!address && !address.error().message.contains("tiger"), typed);
        }
        QVERIFY(parseTypedAddress("localhost:3000/@me.com") &&
                parseTypedAddress("https://shop.com:8443/?to=me@shop.com"));
    }
};

QTEST_GUILESS_MAIN(UrlTest)

#include "url_test.moc"
