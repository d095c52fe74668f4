#include "crawl/block_detector.h"
#include "crawl/trap_watch.h"
#include "url/acting_links.h"
#include "url/patterns.h"

#include <QTest>

using namespace sitewalk;

namespace {

using namespace std::chrono_literals;

constexpr TimePoint start = TimePoint() + 1h;

Url url(const char* path)
{
    return *Url::parse(std::string("http://h") + path);
}

BlockDetector watching()
{
    BlockDetector blockDetector(60s);
    blockDetector.setCanary(url("/"));
    return blockDetector;
}

BlockDetector::Case ended(int status, TimePoint time)
{
    return {{.url = url("/members/a"), .internal = true}, {.status = status}, time};
}

} // namespace

class GuardsTest : public QObject {
    Q_OBJECT

private slots:
    void linksThatActAreKnown()
    {
        for (const char* path : {"/?add-to-cart=12", "/a?x=1&remove_item=ab", "/post.php?action=delete&id=1",
                                 "/?_wpnonce=1f", "/cart/add?id=3", "/cart.php?action=add", "/cart?add=1",
                                 "/?action=buy_now", "/?action=ADD2BASKET", "/?del=5", "/?delete_post=1",
                                 "/?deleteComment=2", "/?action=deletecomment", "/?id=1&delete", "/?remove_coupon=a",
                                 "/?csrfmiddlewaretoken=a", "/?task=item.delete", "/index.php?route=checkout/cart/add"})
            QVERIFY2(actionInUrl(url(path)), path);
        for (const char* path : {"/docs/api/delete", "/docs/api/cart/add", "/?deleted=1", "/cart?removed_item=1",
                                 "/news?action=add", "/search?q=delete", "/?action=delivery", "/cart/",
                                 "/annonce?annonce=5", "/how-to-add-to-cart", "/doku.php?do=edit&sectok="})
            QVERIFY2(!actionInUrl(url(path)), path);
        QCOMPARE(*actionInUrl(url("/?a=1&action=delete&b")), "action=delete");
    }

    void signOutLinksAreKnown()
    {
        for (const char* path : {"/account/sign_out", "/wp-login.php?action=logout", "/logoutUser", "/logout_user",
                                 "/account/logout-all", "/cerrar-sesion", "/ausloggen.php", "/?logout=1"})
            QVERIFY2(signsOut(url(path), ""), path);
        for (const char* anchor : {"Log out", "Log out (admin)", "Log out →", "Se déconnecter",
                                   "Sign out of all devices", "exit_to_app Log out", "power_settings_newSign out"})
            QVERIFY2(signsOut(url("/session/end"), anchor), anchor);
        for (const char* path : {"/blogout", "/catalog-outlet", "/blog/how-to-log-out", "/help/design-sign-off"})
            QVERIFY2(!signsOut(url(path), "How to log out"), path);
    }

    void aFamilysPatternMatchesItsMembersOnly_data()
    {
        QTest::addColumn<QString>("sibling");
        QTest::addColumn<QString>("stranger");
        QTest::newRow("/cal/2031-05/") << "/cal/1999-12" << "/cal/about/";
        QTest::newRow("/shop?f[color]=red") << "/other?a=1&f[color]=blue" << "/shop?color=red";
        QTest::newRow("/a.jsp;jsessionid=1F") << "/b.jsp;jsessionid=2E?x" << "/a.jsp";
        QTest::newRow("/docs/img/css/img/") << "/docs/docs" << "/docs/img/css/";
        QTest::newRow("/s/0123456789abcdef01/page")
            << "/s/ffffffffffffffff99/other" << "/s/about-us-since-1999-in-brno";
        QTest::newRow("/shop/red/large/cotton") << "/shop/a/b/c/d" << "/shop/red";
    }

    void aFamilysPatternMatchesItsMembersOnly()
    {
        QFETCH(QString, sibling);
        QFETCH(QString, stranger);
        const Url member = url(QTest::currentDataTag());
        QCOMPARE(urlFamilies(member).size(), 1);
        const auto patterns = UrlPatterns::compile(urlFamilies(member));
        QVERIFY(patterns && patterns->mayMatch(member) && patterns->mayMatch(url(qPrintable(sibling))));
        QVERIFY(!patterns->mayMatch(url(qPrintable(stranger))));
    }

    void noTrapBefore500Repeats()
    {
        TrapWatch watch;
        QCOMPARE(watch.observe(url("/?n=0"), Hash{1}, Hash{2}), TrapWatch::Content::New);
        for (int count = 1; count < 500 + TrapWatch::mostHonestCopies; ++count) {
            QVERIFY(!watch.trapOf(url("/?n=x")));
            QCOMPARE(watch.observe(url("/?n=1"), Hash{1000U + count}, Hash{2}), TrapWatch::Content::Repeated);
        }
        QCOMPARE(watch.trapOf(url("/?page=2&n=x")).value_or(""), "[?&;]n=");
        QVERIFY(!watch.trapOf(url("/?page=2")));
    }

    void pagesRepeatedInEachLanguageFolderAreNoTrap()
    {
        TrapWatch watch;
        for (const QString language : {"en", "cs", "pl", "ru", "ja", "pt-br"}) {
            for (unsigned page = 1; page <= 300; ++page)
                watch.observe(url(qPrintable(QString("/docs/2.4/%1/api/%2.html").arg(language).arg(page))), Hash{page},
                              Hash{page});
        }
        QVERIFY(!watch.trapOf(url("/docs/2.4/ja/api/301.html")));
    }

    void onlyALaterSuccessClearsARefusal()
    {
        BlockDetector blockDetector = watching();
        QVERIFY(blockDetector.observe(ended(403, start + 1s), start).empty());
        QCOMPARE(blockDetector.observe(ended(200, start + 2s), start).size(), 1U);
        QCOMPARE(blockDetector.observe(ended(200, start + 3s), start + 2s).size(), 2U);
        QVERIFY(!blockDetector.checkDueAt());
    }

    void theWitnessTellsAFirewallFromAMembersArea()
    {
        for (const int canaryStatus : {200, 403}) {
            BlockDetector blockDetector = watching();
            while (!blockDetector.isAlarmed())
                blockDetector.observe(ended(403, start), start);
            const BlockDetector::Verdict verdict = blockDetector.decide(Response{.status = canaryStatus}, start);
            QCOMPARE(verdict.isShutOut, canaryStatus == 403);
            QCOMPARE((verdict.isShutOut ? verdict.again.size() : verdict.own.size()), 8U);
        }
    }

    void anOutageIsWaitedOutButNotForEver()
    {
        const Response down{.failure = Note{NoteCode::ConnectionRefused}};
        BlockDetector blockDetector = watching();
        blockDetector.observe(ended(503, start), start);
        QVERIFY(!blockDetector.decide(down, start).halt && blockDetector.isWaiting());
        QCOMPARE(blockDetector.decide(Response{.status = 200}, start + 9s).again.size(), 1U);
        blockDetector.observe(ended(503, start + 10s), start);
        QVERIFY(!blockDetector.decide(down, start + 10s).halt);
        const BlockDetector::Verdict verdict = blockDetector.decide(down, start + 70s);
        QVERIFY(verdict.halt && !verdict.isShutOut && verdict.again.size() == 1);
    }
};

QTEST_GUILESS_MAIN(GuardsTest)
#include "guards_test.moc"
