#include "base/ascii.h"
#include "net/manager_exchange.h"
#include "net/socket_exchange.h"
#include "support/fixture.h"

#include <QEventLoop>
#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

Request requestFor(const QString& address)
{
    return {.url = *Url::parse(address.toStdString()),
            .headers = {{"User-Agent", "Test"}, {"Accept-Language", "cs"}, {"Accept-Encoding", "gzip"}},
            .maxBodyBytes = 1000};
}

Route directRoute()
{
    return {.proxy = QNetworkProxy::NoProxy};
}

// With the client that the test is running for. As in Fetcher, the socket reads what the manager declines.
Response exchange(const Request& request, const Route& route = directRoute())
{
    QFETCH_GLOBAL(const bool, usesManager);
    std::optional<Response> response;
    QEventLoop loop;
    const auto take = [&](std::optional<Response> ended) {
        response = std::move(ended);
        loop.quit();
    };
    if (usesManager) {
        ManagerExchange manager;
        manager.start(request, route, take);
        loop.exec();
    }
    if (!response) {
        fetchOverSocket(request, route, loop, take);
        loop.exec();
    }
    return *response;
}

QString describe(const Response& response)
{
    if (response.failure)
        return enumEntry(response.failure->code).key;
    const QString status = QString::number(response.status.value_or(0));
    if (response.bodyState == Response::BodyState::NotKept)
        return status + " not kept";
    return (status + ' ' + (response.bodyState == Response::BodyState::TooLarge ? "too large" : response.body))
        .trimmed();
}

QString fieldOf(const Headers& headers, const char* name)
{
    return toQString(headers.find(name).value_or("absent"));
}

} // namespace

// Each test runs with both HTTP clients, for a URL must have the same facts whichever fetched it.
class ExchangeTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("usesManager");
        QTest::newRow("manager") << true;
        QTest::newRow("socket") << false;
    }

    void repliesAreRead_data()
    {
        QTest::addColumn<QByteArrayList>("parts");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArrayList& parts, const char* expected) {
            QTest::newRow(name) << parts << expected;
        };
        const QByteArray ok = "HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n";
        const QByteArray chunked = ok + "Transfer-Encoding: chunked\r\n\r\n";
        const auto withStatus = [](const QByteArray& status, const QByteArray& fields = {}) {
            return "HTTP/1.1 " + status + "\r\n" + fields + "Content-Length: 3\r\n\r\nabc";
        };
        row("length", {ok + "Content-Length: 3\r\n\r\nabc"}, "200 abc");
        row("in pieces", {"HTTP/1.1 2", "00 OK\r\nContent-Le", "ngth: 3\r\n\r", "\na", "bc"}, "200 abc");
        row("until the end", {ok + "\r\nab", "c"}, "200 abc");
        row("HTTP/1.0", {"HTTP/1.0 200 OK\r\nServer: old\r\n\r\nabc"}, "200 abc");
        row("no headers", {"HTTP/1.1 200 OK\r\n\r\nabc"}, "200 abc");
        row("bare line feeds", {"HTTP/1.1 200 OK\nContent-Length: 3\n\nabc"}, "200 abc");
        row("no reason", {withStatus("200")}, "200 abc");
        row("blank line first", {"\r\n" + withStatus("200 OK")}, "200 abc");
        row("odd header", {withStatus("200 OK", "Odd name: 1\r\nno colon\r\n")}, "200 abc");
        row("many headers", {withStatus("200 OK", QByteArray("X-A: 1\r\n").repeated(150))}, "200 abc");
        row("length twice", {withStatus("200 OK", "Content-Length: 3\r\n")}, "200 abc");
        row("length is no number", {ok + "Content-Length: x\r\n\r\nabc"}, "200 abc");
        row("more than the length", {ok + "Content-Length: 3\r\n\r\nabcdef"}, "200 abc");
        row("empty", {ok + "Content-Length: 0\r\n\r\n"}, "200");
        row("chunks", {chunked + "2;x=y\r\nab\r\n", "1\r\nc\r\n0\r\nTrailer: 1\r\n\r\n"}, "200 abc");
        row("chunks with a length",
            {ok + "Content-Length: 2\r\nTransfer-Encoding: chunked\r\n\r\n3\r\nabc\r\n0\r\n\r\n"}, "200 abc");
        row("100", {"HTTP/1.1 100 Continue\r\n\r\n", withStatus("200 OK")}, "200 abc");
        row("103", {"HTTP/1.1 103 Hints\r\nLink: </a>\r\n\r\n", withStatus("200 OK")}, "200 abc");
        row("204", {"HTTP/1.1 204 None\r\nServer: x\r\n\r\n"}, "204");
        row("304", {"HTTP/1.1 304 Same\r\nContent-Length: 9\r\n\r\n"}, "304");
        row("301", {withStatus("301 Moved", "Location: /b\r\n")}, "301 not kept");
        row("401", {withStatus("401 Who", "WWW-Authenticate: Basic realm=x\r\n")}, "401 abc");
        row("bare 401", {withStatus("401 Who")}, "401 abc");
        row("404", {withStatus("404 No")}, "404 abc");
        row("407", {withStatus("407 Who", "Proxy-Authenticate: Basic realm=x\r\n")}, "407 abc");
        row("503", {withStatus("503 Busy")}, "503 abc");
        row("999", {withStatus("999 Go away")}, "999 abc");
        row("too large", {ok + "\r\n" + QByteArray(5000, 'x')}, "200 too large");
        row("nothing", {""}, "connection-closed");
        row("head cut short", {ok + "Content-Le"}, "connection-closed");
        row("body cut short", {ok + "Content-Length: 9\r\n\r\nabc"}, "body-cut-short");
        row("body missing", {ok + "Content-Length: 9\r\n\r\n"}, "body-cut-short");
        row("error cut short", {"HTTP/1.1 404 No\r\nContent-Length: 9\r\n\r\nabc"}, "body-cut-short");
        row("chunk cut short", {chunked + "9\r\nabc"}, "body-cut-short");
        row("last chunk missing", {chunked + "3\r\nabc\r\n"}, "body-cut-short");
    }

    void repliesAreRead()
    {
        QFETCH(const QByteArrayList, parts);
        const Site site({{"/", test::raw(parts, 5ms)}});
        QTEST(describe(exchange(requestFor(site.url("/")))), "expected");
    }

    // Qt hides these faults, so the manager cannot hand them to the socket.
    void onlyTheSocketSeesThatAReplyIsMalformed()
    {
        QFETCH_GLOBAL(const bool, usesManager);
        const Site site(
            {{"/no-http", test::raw({"hello there\r\n\r\n"})},
             {"/bad-chunk",
              test::raw({"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n3\r\nabc\r\nzz\r\nabc\r\n0\r\n\r\n"})}});
        QCOMPARE(describe(exchange(requestFor(site.url("/no-http")))),
                 usesManager ? "connection-closed" : "malformed-reply");
        QCOMPARE(describe(exchange(requestFor(site.url("/bad-chunk")))), usesManager ? "200 abc" : "malformed-reply");
    }

    void theRequestGoesOutAsGiven()
    {
        const Site site;
        exchange(requestFor(site.url("/a%20b?c=d")));
        const Hit hit = site.hitsOn("/a%20b?c=d").at(0);
        QCOMPARE("http://" + fieldOf(hit.headers, "Host"), site.origin());
        QCOMPARE(fieldOf(hit.headers, "User-Agent") + fieldOf(hit.headers, "Accept-Language") +
                     fieldOf(hit.headers, "Accept-Encoding"),
                 "Testcsgzip");
    }

    void headersKeepTheirMeaning()
    {
        const Site site(
            {{"/",
              test::raw(
                  {"HTTP/1.1 200 OK\r\nSet-Cookie: a=1\r\nSet-Cookie: b=2\r\nVary: a\r\nvary: b\r\nX-Padded:   x  \r\nX-Folded: one\r\n two: three\r\nContent-Length: 0\r\n\r\n"})},
             {"/twice",
              test::raw({"HTTP/1.1 301 Moved\r\nLocation: /b\r\nLocation: /b\r\nContent-Length: 0\r\n\r\n"})}});
        const Headers headers = exchange(requestFor(site.url("/"))).headers;
        QCOMPARE(headers.all("Set-Cookie").size(), 2);
        QCOMPARE(fieldOf(headers, "Vary"), "a, b");
        QCOMPARE(fieldOf(headers, "X-Padded"), "x");
        QCOMPARE(fieldOf(headers, "X-Folded"), "one two: three");
        const Request twice = requestFor(site.url("/twice"));
        QCOMPARE(redirectLocation(exchange(twice), twice.url)->url.toString(), site.url("/b"));
    }

    void theBodyStaysAsItWasSent()
    {
        const QByteArray packed = gzipped("abc");
        const Site site(
            {{"/", withHeaders({packed}, {{"Content-Encoding", "gzip"}})},
             {"/twice", withHeaders({gzipped(packed)}, {{"Content-Encoding", "gzip"}, {"Content-Encoding", "gzip"}})}});
        const Response response = exchange(requestFor(site.url("/")));
        QCOMPARE(response.body, packed);
        QCOMPARE(response.wireSize, packed.size());
        QCOMPARE(decodeBody(exchange(requestFor(site.url("/twice"))), 1000).bytes, "abc");
    }

    void anUnwantedBodyIsOnlyMeasured()
    {
        const Site site({{"/", {QByteArray(1 << 20, 'x'), 200, "video/mp4"}}});
        Request request = requestFor(site.url("/"));
        request.body = BodyWanted::IfParsed;
        const Response response = exchange(request);
        QCOMPARE(describe(response), "200 not kept");
        QCOMPARE(response.wireSize, 1 << 20);
    }

    void aServerThatIsSilentOrDownIsNamed()
    {
        Site site(
            {{"/silent", silence()},
             {"/drip",
              test::raw(QByteArrayList{"HTTP/1.1 200 OK\r\nServer: x\r\n\r\n"} + QByteArrayList(900, "x"), 50ms)}});
        for (const char* path : {"/silent", "/drip"}) {
            Request request = requestFor(site.url(path));
            request.timeout = 300ms;
            QCOMPARE(describe(exchange(request)), "timed-out");
        }
        site.setUp(false);
        QCOMPARE(describe(exchange(requestFor(site.url("/")))), "connection-refused");
    }

    void aBadCertificateIsAcceptedOnlyOnRequest()
    {
        const Site site({{"/", plain("abc")}}, "127.0.0.1", Site::Security::SelfSignedTls);
        QCOMPARE(describe(exchange(requestFor(site.url("/")))), "bad-certificate");
        QVERIFY(site.hits().empty());
        QCOMPARE(describe(exchange(requestFor(site.url("/")),
                                   {.proxy = QNetworkProxy::NoProxy, .acceptBadCertificate = true})),
                 "200 abc");
    }

    void httpsToAPlainPortIsAFailureOfTls()
    {
        const Site site;
        QCOMPARE(describe(exchange(requestFor(site.url("/").replace("http:", "https:")))), "tls-failed");
    }

    void aHostCanBeGivenAnAddress()
    {
        const Site site({{"/", plain("abc")}});
        const QString host = "localhost:" + QString::number(site.port());
        QCOMPARE(
            describe(exchange(requestFor("http://" + host), {.address = "127.0.0.1", .proxy = QNetworkProxy::NoProxy})),
            "200 abc");
        QCOMPARE(fieldOf(site.hits().at(0).headers, "Host"), host);
    }

    void aProxyRelaysWithItsLogin()
    {
        const Site origin;
        Site proxy;
        proxy.route(origin.url("/a"), [](const Hit& hit) {
            return hit.headers.find("Proxy-Authorization") == "Basic YTpi"
                       ? plain("abc")
                       : withHeaders(plain("who", 407), {{"Proxy-Authenticate", "Basic realm=x"}});
        });
        const auto through = [&](const QString& password) {
            return describe(exchange(requestFor(origin.url("/a")),
                                     {.proxy = {QNetworkProxy::HttpProxy, "127.0.0.1", proxy.port(), "a", password}}));
        };
        QCOMPARE(through("b"), "200 abc");
        QCOMPARE(through("wrong"), "407 who");
        proxy.setUp(false);
        QCOMPARE(through("b"), "proxy-unreachable");
        QVERIFY(origin.hits().empty());
    }
};

QTEST_GUILESS_MAIN(ExchangeTest)
#include "exchange_test.moc"
