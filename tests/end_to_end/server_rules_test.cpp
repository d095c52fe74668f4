#include "base/ascii.h"
#include "export/redirect_rules.h"
#include "robots/blocking_rules.h"
#include "support/real_server.h"

#include <QRandomGenerator>
#include <QTest>

#include <memory>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

using Map = std::vector<std::pair<QByteArray, QByteArray>>;
using Cause = LeftOutRedirect::Cause;

const QByteArray movedTo = "301 http://127.0.0.1";

Url siteUrl(const QByteArray& reference = "/")
{
    return *Url::parse("http://127.0.0.1/")->resolve(view(reference));
}

ServerRedirects redirectsOf(WebServer server, const Map& map)
{
    std::vector<RedirectRule> rules;
    rules.reserve(map.size());
    for (const auto& [from, to] : map)
        rules.push_back({siteUrl(from), siteUrl(to), resolveReference(view(to), siteUrl()).rest});
    return redirectsFor(server, rules, siteUrl());
}

QByteArrayList leftOutFor(Cause cause, const ServerRedirects& redirects)
{
    QByteArrayList sources;
    for (const LeftOutRedirect& redirect : redirects.leftOut) {
        if (redirect.cause == cause)
            sources << toBytes(redirect.from.pathAndQuery());
    }
    std::ranges::sort(sources);
    return sources;
}

} // namespace

// Each test runs in nginx and in Apache, on a static site and behind a front controller.
class ServerRulesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { addRoutedServerRows(); }

    void init()
    {
        QFETCH_GLOBAL(RealServer::Kind, kind);
        QFETCH_GLOBAL(RealServer::Routing, routing);
        m_kind = kind == RealServer::Kind::Nginx ? WebServer::Nginx : WebServer::Apache;
        m_routing = routing;
        m_fixture = std::make_unique<Fixture>();
        m_server = std::make_unique<RealServer>(kind, *m_fixture);
        if (!m_server->isAvailable())
            QSKIP("This server is not installed");
        for (const char* name : {"index.php", "404.html", "page.html"})
            m_fixture->file(name, "A page");
    }

    void cleanup() { m_server.reset(); }

    void redirectsTakeExactlyTheirUrls()
    {
        const Map map{{"/a.html", "/a"},
                      {"/a%20b", "/a%20c"},
                      {"/%C5%BElut%C3%BD", "/%D0%B6"},
                      {"/p.php", "/all"},
                      {"/p.php?id=1", "/one"},
                      {"/p.php?id=2&x=%20", "/two?y=%261"},
                      {"/$1;{x}(y)+'%22%23%25", "/100%25;x'"},
                      {"/q%3Fx", "/asked"},
                      {"/A", "/a"},
                      {"/dir/", "/dir2/#part"}};
        QVERIFY(serve(map));
        for (const auto& [from, to] : map)
            QCOMPARE(ask(toBytes(siteUrl(from).pathAndQuery())), movedTo + to);
        QCOMPARE(ask("/a.html?utm=1"), movedTo + "/a?utm=1");
        QCOMPARE(ask("/p.php?id=10"), movedTo + "/all?id=10");
        for (const char* other : {"/a", "/aXhtml", "/a.html/x", "/dir/x", "/x/a.html", "/x?/a.html", "/q?x"})
            QCOMPARE(ask(other), statusOfNoFile());
    }

    void otherSpellingsOfAUrlAreRedirectedToo()
    {
        QVERIFY(serve({{"/žlutý?q=ž", "/new"}, {"/a(b)", "/new"}, {"/%7Ec%4f", "/new"}}));
        for (const char* spelling : {"/%c5%belut%c3%bd?q=%c5%be", "/a%28b%29", "/~cO", "/%7ec%4F"})
            QCOMPARE(ask(spelling), movedTo + "/new");
        QCOMPARE(ask("/~co"), statusOfNoFile());
    }

    void aRedirectDoesNotCatchWhatTheServerPassesOnItself()
    {
        QVERIFY(serve({{"/index.php", "/"}, {"/index.php?p=1", "/post"}, {"/404.html", "/"}}));
        QCOMPARE(ask("/index.php"), movedTo + "/");
        QCOMPARE(ask("/index.php?p=1"), movedTo + "/post");
        QCOMPARE(ask("/404.html"), movedTo + "/");
        QCOMPARE(ask("/"), "200");
        QCOMPARE(ask("/?p=1"), "200");
        QCOMPARE(ask("/mugs/"), statusOfNoFile());
    }

    void theHomePageCanBeRedirected()
    {
        QVERIFY(serve({{"/", "/page.html"}}));
        QCOMPARE(ask("/"), movedTo + "/page.html");
        QCOMPARE(ask("/page.html"), "200");
    }

    void hostsAreToldApartWhereItMatters()
    {
        QVERIFY(serve({{"/a", "/b"}, {"http://old.test/a", "/c"}, {"/shop", "http://shop.test/shop"}}));
        QCOMPARE(ask("/a", "twin.test"), movedTo + "/b");
        QCOMPARE(ask("/a", "Old.test:8080"), movedTo + "/c");
        QCOMPARE(ask("/shop"), "301 http://shop.test/shop");
        QCOMPARE(ask("/shop", "shop.test"), statusOfNoFile());
    }

    void whatCannotBeWrittenIsLeftOutAndHarmsNoOtherRule()
    {
        const QByteArray longPath = "/x/" + QByteArray("%D1%8F/").repeated(1000);
        const ServerRedirects redirects = redirectsOf(m_kind, {{"/50%?\\", "/new"},
                                                               {"/old?1", "/new"},
                                                               {"/old?1", "/newer"},
                                                               {longPath, "/new"},
                                                               {"/far", longPath + longPath},
                                                               {"/quote", "http://a\";}b{.test/"},
                                                               {"/100%", "/new"},
                                                               {"/nul%00", "/new"}});
        QCOMPARE(redirects.written, 1);
        QCOMPARE(leftOutFor(Cause::Conflicts, redirects), QByteArrayList{"/old?1"});
        QCOMPARE(leftOutFor(Cause::TooLong, redirects), (QByteArrayList{"/far", longPath}));
        QCOMPARE(leftOutFor(Cause::BadHost, redirects), QByteArrayList{"/quote"});
        QCOMPARE(leftOutFor(Cause::NeverReached, redirects), (QByteArrayList{"/100%", "/50%?\\", "/nul%00"}));
        QVERIFY(m_server->start(redirects.text, m_routing));
        QCOMPARE(ask("/old?1"), movedTo + "/new");
        QCOMPARE(ask("/100%"), "400");
    }

    void theLongestRulesThatAreWrittenWork()
    {
        const bool isNginx = m_kind == WebServer::Nginx;
        const QByteArray filler = QByteArray("/123456789").repeated(isNginx ? 396 : 796);
        const Map map{{"/a?" + filler, "/b" + filler},
                      {"/a%2Fb", "/a/b"},
                      {'/' + QByteArray(256, 'n'), "/new"},
                      {filler, "/new"}};
        QCOMPARE(redirectsOf(m_kind, map).written, isNginx ? 4 : 1);
        QVERIFY(serve(map));
        QCOMPARE(ask("/a?" + filler), movedTo + "/b" + filler);
        QCOMPARE(ask("/a/b"), statusOfNoFile());
        if (isNginx)
            QCOMPARE(ask("/a%2fb"), movedTo + "/a/b");
    }

    void loopsAreLeftOut()
    {
        const ServerRedirects redirects = redirectsOf(m_kind, {{"/secure", "https://127.0.0.1/secure"},
                                                               {"/~x", "/%7Ex"},
                                                               {"/part", "/part#top"},
                                                               {"/sort", "/sort?by=name"},
                                                               {"/ping", "/pong"},
                                                               {"/pong", "/ping"},
                                                               {"/lead-in", "/ping"},
                                                               {"/carry", "/carried"},
                                                               {"/carried?1", "/carry?1"},
                                                               {"/clean?utm=1", "/clean"}});
        QCOMPARE(leftOutFor(Cause::Loops, redirects),
                 (QByteArrayList{"/carried?1", "/carry", "/part", "/ping", "/pong", "/secure", "/sort", "/~x"}));
        QVERIFY(m_server->start(redirects.text, m_routing));
        QCOMPARE(ask("/lead-in"), movedTo + "/ping");
        QCOMPARE(ask("/ping"), statusOfNoFile());
        QCOMPARE(ask("/clean?utm=1"), movedTo + "/clean");
    }

    void anAddedAmpersandLoopsOnlyInApache()
    {
        QVERIFY(serve({{"/a?1", "/a?1&"}}));
        QCOMPARE(ask("/a?1"), m_kind == WebServer::Nginx ? movedTo + "/a?1&" : statusOfNoFile());
    }

    void anyCharactersKeepTheirMeaning()
    {
        const QByteArrayList pieces =
            QByteArray(
                "a B ž $ $1 ${PATH} %{HTTP_HOST} %20 %0A %25 %3F %5C %22 \" ' ; { } ( ) [ ] | ^ * + . & = , ~ ! @ : ` <")
                .split(' ')
            << " ";
        QRandomGenerator random(15);
        const auto text = [&](bool isPath) {
            QByteArray made;
            for (int left = random.bounded(1, 5); left > 0; --left) {
                const QByteArray& piece = pieces[random.bounded(pieces.size())];
                made += isPath && piece.startsWith("%{") ? "x" : !isPath && random() % 9 == 0 ? "\\" : piece;
            }
            return made.endsWith('&') ? made + 'z' : made; // Apache drops a final "&".
        };
        const auto url = [&](const QByteArray& start) {
            const QByteArray path = start + text(true);
            return random() % 2 == 0 ? path : path + "?q" + text(false);
        };
        Map map;
        for (int number = 0; number < 300; ++number) {
            const QByteArray from = url("/old" + QByteArray::number(number) + '-');
            const QByteArray to = url("/new");
            map.emplace_back(from, random() % 4 == 0 ? to + "#f" + text(false) : to);
        }
        QCOMPARE(redirectsOf(m_kind, map).written, 300);
        QVERIFY(serve(map));
        for (const auto& [from, to] : map) {
            QByteArray target = toBytes(resolveReference(view(to), siteUrl()).href()).replace('\\', "%5C");
            if (m_kind == WebServer::Nginx)
                target.replace('$', "%24");
            QCOMPARE(ask(toBytes(siteUrl(from).pathAndQuery())), "301 " + target);
        }
    }

    void aRefusedBotCanReadRobotsTxtAndNothingElse()
    {
        if (m_routing == RealServer::Routing::Static)
            m_fixture->file("robots.txt", "");
        const QString longestName(300, u'語');
        const BlockingFormat format = m_kind == WebServer::Nginx ? BlockingFormat::Nginx : BlockingFormat::Apache;
        QVERIFY(!blockingRules(format, {longestName + 'x'}));
        QVERIFY(m_server->start(*blockingRules(format, {"gptbot", longestName}), m_routing));
        for (const QByteArray& bot : {QByteArray("GPTBot/1.2"), longestName.toUtf8()}) {
            QCOMPARE(m_server->ask("/robots.txt", bot), "200");
            QCOMPARE(m_server->ask("/robots.txt?v=2", bot), "200");
            for (const char* path :
                 {"/", "/mugs/", "/page.html", "/index.php", "/robots.txt/../page.html", "/?/robots.txt"})
                QCOMPARE(m_server->ask(path, bot), "403");
        }
        QCOMPARE(ask("/"), "200");
    }

private:
    bool serve(const Map& map) { return m_server->start(redirectsOf(m_kind, map).text, m_routing); }
    QByteArray ask(const QByteArray& target, const QByteArray& host = "127.0.0.1") const
    {
        return m_server->ask(target, "Mozilla/5.0", host);
    }
    QByteArray statusOfNoFile() const { return m_routing == RealServer::Routing::Static ? "404" : "200"; }

    WebServer m_kind = WebServer::Nginx;
    RealServer::Routing m_routing = RealServer::Routing::Static;
    std::unique_ptr<Fixture> m_fixture;
    std::unique_ptr<RealServer> m_server;
};

QTEST_GUILESS_MAIN(ServerRulesTest)
#include "server_rules_test.moc"
