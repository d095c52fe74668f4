#include "base/ascii.h"
#include "logs/log_format.h"
#include "logs/log_values.h"
#include "support/fixture.h"

#include <QDateTime>
#include <QRandomGenerator>
#include <QTest>

using namespace sitewalk;

// It comes before the raw strings, which moc cannot read.
class LogFormatTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormatIsRecognised_data();
    void everyFormatIsRecognised();
    void aLinesNumberIsNoPartOfAnIpv6Address();
    void fieldsInAnotherOrderAreNotTakenForCombined();
    void aFormatStringDescribesAnyOther_data();
    void aFormatStringDescribesAnyOther();
    void fieldsAreReadInAnyOrderAndSpelling();
    void valuesWithSpacesNeedNoQuotes();
    void whatCannotBeReadIsRefused();
    void aTargetComesBackAsItWasSent();
};

namespace {

const QString expected = "2001:db8::1 /a?b=1 404 1796126400 A Bot/1";

// Each request as one text. Without a format, a known one has to fit.
QStringList requestsIn(const QByteArray& log, const QString& pasted = {})
{
    const auto formats = pasted.isEmpty() ? knownFormats() : formatsFromConfiguration(pasted);
    if (!formats)
        return {formats.error().message};
    const auto lines = ascii::split(view(log), "\n");
    const auto chosen = chooseFormat(lines, *formats);
    QStringList requests;
    for (const std::string_view line : lines) {
        if (LogEntry entry; chosen && chosen->format(line, entry) == LineKind::Request)
            requests << QStringList{toQString(entry.address), toQString(requestedTarget(entry.target)),
                                    QString::number(entry.status), QString::number(entry.time),
                                    toQString(entry.agent.value_or(""))}
                            .join(' ');
    }
    return requests;
}

void addKnownLogs()
{
    QTest::addColumn<QByteArray>("log");
    const auto row = [](const char* name, const QByteArray& log) { QTest::newRow(name) << log; };
    const QByteArray rest = R"([01/Dec/2026:07:00:00 -0500] "GET /a?b=1 HTTP/2.0" 404 - "-" "A Bot/1")";
    row("combined",
        R"(2001:db8::1 - a b [01/Dec/2026:13:00:00 +0100] "GET /a?b=1 HTTP/1.1" 404 5 "/\"x\"" "A Bot/1" 0.1 "x")");
    row("vhost", "example.com:443 2001:db8::1 - - " + rest);
    row("vhost without port", "example.com 2001:db8::1 - - " + rest);
    row("OVH", "2001:db8::1 example.com - " + rest);
    row("IIS", "#Fields: date time\n#Fields: date time cs-uri-stem cs-uri-query c-ip cs(User-Agent) sc-status\n"
               "2026-12-01 12:00:00 /a b=1 2001:db8::1 A+Bot/1 404");
    row("IIS, local time", "#Fields:  date-local time-local cs-uri-stem cs-uri-query c-ip cs(User-Agent) sc-status\n"
                           "2026-12-01 12:00:00 /a b=1 2001:db8::1 A+Bot/1 404");
    row("IIS, quoted", "#Fields: date time cs-uri-stem cs-uri-query c-ip cs(Cookie) cs(User-Agent) sc-status\n"
                       R"(2026-12-01 12:00:00.250 "/a" b=1 "2001:db8::1" "a=""b c""" "A Bot/1" 404)");
    row("Azure W3C", "# date time cs-uri-stem cs-uri-query c-ip cs(User-Agent) sc-status\n"
                     "2026-12-01 12:00:00 /a b=1&X-ARR-LOG-ID=00-11 2001:db8::1 A+Bot/1 404");
    row("CloudFront", "#Fields: date time c-ip cs-uri-stem sc-status cs(User-Agent) cs-uri-query\n"
                      "2026-12-01\t12:00:00\t2001:db8::1\t/a\t404\tA%2520Bot/1\tb=1");
    row("CloudFront JSON",
        R"j({"date":"2026-12-01","time":"12:00:00","c-ip":"2001:db8::1","cs-uri-stem":"/a","cs-uri-query":"b=1","sc-status":"404","cs(User-Agent)":"A%20Bot/1"})j");
    const QByteArray balancer =
        R"(2026-12-01T12:00:00.186Z lb 2001:db8::1:2817 10.0.0.1:80 0.0 0.0 0.0 404 404 3 5 "GET /a?b=1 HTTP/1.1" "A Bot/1" - -)";
    row("ALB", "h2 " + balancer);
    row("ELB", balancer);
    row("Cloudflare",
        R"({"ClientIP":"2001:db8::1","ClientRequestURI":"/a?b=1","ClientRequestUserAgent":"A Bot/1","EdgeResponseStatus":404,"EdgeStartTimestamp":1796126400000000000})");
    const QByteArray caddy =
        R"("status":404,"request":{"client_ip":"2001:db8::1","uri":"/a?b=1","headers":{"User-Agent":["A Bot/1"]}}})";
    row("Caddy", R"({"ts":1796126400.4,"logger":"http.log.error",)" + caddy + '\n' +
                     R"({"ts":1796126400.5,"logger":"http.log.access.log0",)" + caddy);
    row("Caddy console", "2026/12/01 12:00:00.400\tERROR\thttp.log.error\tno upstream\t{" + caddy +
                             "\n2026/12/01 12:00:00.500\t\x1b[34mINFO\x1b[0m\thttp.log.access\thandled request\t{" +
                             caddy);
    const QByteArray azure = R"({"time":"2026-12-01T12:00:00.8208182Z","category":)";
    row("App Service",
        azure +
            R"("AppServiceHTTPLogs","properties":{"CIp":"2001:db8::1","CsUriStem":"/a","CsUriQuery":"X-ARR-LOG-ID=00&b=1","ScStatus":404,"UserAgent":"A+Bot/1"}})");
    row("Application Gateway",
        azure +
            R"("ApplicationGatewayAccessLog","properties":{"clientIP":"2001:db8::1","originalRequestUriWithArgs":"\/a?b=1","requestUri":"\/x","httpStatus":404,"userAgent":"A Bot\/1"}})");
    const QByteArray door =
        R"("properties":{"clientIp":"2001:db8::1","requestUri":"/a?b=1","httpStatusCode":"404","userAgent":"A Bot/1"}})";
    row("Front Door",
        azure + R"("FrontDoorWebApplicationFirewallLog",)" + door + '\n' + azure + R"("FrontDoorAccessLog",)" + door);
}

// A directive or a variable, and what a server writes for it.
struct Written {
    QString format;
    QString value;
};

} // namespace

void LogFormatTest::everyFormatIsRecognised_data()
{
    addKnownLogs();
}

void LogFormatTest::everyFormatIsRecognised()
{
    QFETCH(QByteArray, log);
    for (const QByteArray prefix : {"", "access.log:", "logs/access (2).log.1:12:", "12:", "C:\\logs\\a.log:7:",
                                    "Dec 11 12:00:00 web nginx: ", "Dec 11 12:00:00 web nginx[12]: ", "web-1  | "})
        QCOMPARE(requestsIn(prefix + QByteArray(log).replace('\n', '\n' + prefix)), QStringList{expected});
}

void LogFormatTest::aLinesNumberIsNoPartOfAnIpv6Address()
{
    const QByteArray rest = R"(2001:db8::1 - - [01/Dec/2026:12:00:00 +0000] "GET /a?b=1 HTTP/1.1" 404 5 "-" "A Bot/1")";
    QCOMPARE(requestsIn("7:" + rest + "\n2345:" + rest + '\n' + rest), QStringList(3, expected));
    VERIFY_CONTAINS(' ' + requestsIn("access.log-7-192.0.2.1" + rest.mid(rest.indexOf(' '))).value(0), " 192.0.2.1 /a");
}

void LogFormatTest::fieldsInAnotherOrderAreNotTakenForCombined()
{
    const QByteArray start = R"(192.0.2.1 - - [01/Dec/2026:12:00:00 +0000] "GET /a HTTP/1.1" 200 5 )";
    const QByteArray agent = "\"Mozilla/5.0 (compatible; Googlebot/2.1)\"";
    QCOMPARE(requestsIn(start + "\"-\" " + agent).size(), 1);
    QCOMPARE(requestsIn(start + agent + " \"-\""), QStringList());
    QCOMPARE(requestsIn(start + "\"example.com\" \"-\" " + agent), QStringList());
}

void LogFormatTest::aFormatStringDescribesAnyOther_data()
{
    QTest::addColumn<QByteArray>("line");
    const auto row = [](const char* format, const QByteArray& line) { QTest::newRow(format) << line; };
    const QByteArray line = R"(2001:db8::1 [01/Dec/2026:12:00:00 +0000] "GET /a?b=1 HTTP/1.1" 404 "A Bot/1")";
    row(R"(%a %t \"%r\" %>s \"%{User-agent}i\")", line);
    row(R"("%a %t \"%r\" %>s \"%{User-agent}i\"" timed)", line);
    row(R"(LogFormat “%a %{end}t \”%r\” %>s \”%!304{User-agent}i\”” timed)", line);
    row("# Ours\nLogFormat \"%h %t \\\"%r\\\" %>s\" short\nLogFormat \"%{User-agent}i\" agent\n"
        "CustomLog \"/var/log/a\" \\\n \"%h %t \\\"%r\\\" \\\n%>s \\\"%{User-agent}i\\\"\"",
        line);
    row("log_format a '$remote_addr [$time_local] ' # it's short\r\n  '\"$request\" ${status} \"$http_user_agent\"';\naccess_log '/a' a;",
        line);
    row(R"('$remote_addr [$time_local] ' "\"$request\" $status " '"$http_user_agent"';)", line);
    row(R"("$remote_addr","$msec","$request_uri","$status","$http_user_agent")",
        R"("2001:db8::1","1796126400.123","/a?b=1","404","A Bot/1")");
    row(R"(log_format j escape=json '{"t":"$time_iso8601","h":"$http_host","r":"$request","u":"$uri","q":"$args",' '"s":$status,"a":"$remote_addr","ua":"$http_user_agent"}';)",
        R"({"t":"2026-12-01T14:00:00+02:00","h":"","r":"GET /a?b=1 HTTP/1.1","u":"/index.php","q":"p=a","s":404,"a":"2001:db8::1","ua":"A Bot/1"})");
    row("%{%d/%b/%Y %T}t.%{msec_frac}t %{%z}t %s %>s 100%% %U%q %a %{User-Agent}i",
        "01/Dec/2026 17:30:00.012 +0530 200 404 100% /a?b=1 2001:db8::1 A Bot/1");
    row(R"($remote_addr [$time_local] "$request" $status "$http_user_agent" $http_x_real_ip)", line + ' ');
    row(R"($remote_addr\t$msec\t$request\t$status\t$http_user_agent\t$http_x_real_ip)",
        "2001:db8::1\t1796126400.1\tGET /a?b=1 HTTP/1.1\t404\tA Bot/1\t");
}

void LogFormatTest::aFormatStringDescribesAnyOther()
{
    QFETCH(QByteArray, line);
    QCOMPARE(requestsIn(line, QTest::currentDataTag()), QStringList{expected});
}

void LogFormatTest::fieldsAreReadInAnyOrderAndSpelling()
{
    QRandomGenerator random(15);
    const auto oneOf = [&](const QList<Written>& choices) { return choices[random.bounded(choices.size())]; };
    for (int round = 0; round < 3000; ++round) {
        const qint64 seconds = random.bounded(1'000'000'000, 2'000'000'000);
        const QDateTime local = QDateTime::fromSecsSinceEpoch(seconds).toOffsetFromUtc(random.bounded(-40, 40) * 900);
        const auto time = [&](const char* pattern) { return QLocale::c().toString(local, pattern); };
        const QString zone = local.offsetFromUtc() == 0 ? "+0000" : local.toString(Qt::ISODate).right(6).remove(':');
        const QString usual = time("dd/MMM/yyyy:HH:mm:ss ") + zone;
        const QString address = random.bounded(2) == 0 ? "192.0.2.7" : "2001:db8::7";
        const QString query = random.bounded(2) == 0 ? "" : "?q=" + QString::number(round);
        const QString agent = "Mozilla/5.0 (compatible; A Bot/1, +http://example.com/)";
        QList<Written> fields{
            oneOf({{"%h", address},
                   {"$remote_addr:$remote_port", address + ":4711"},
                   {"$http_x_forwarded_for", address + ", 10.0.0.1"}}),
            oneOf({{"%t", '[' + usual + ']'},
                   {"$time_local", usual},
                   {"$time_iso8601", local.toString(Qt::ISODate)},
                   {"%{end:usec}t", QString::number(seconds) + "999999"},
                   {"%{%s}t", QString::number(seconds)},
                   {"%{begin:%FT%T}t.%{usec_frac}t%{%z}t", time("yyyy-MM-ddTHH:mm:ss.000123") + zone},
                   {"%{%A, %-d %B %y %r %z}t", time("dddd, d MMMM yy hh:mm:ss AP ") + zone},
                   {"%{%Y%m%d%H%M%S%z}t", time("yyyyMMddHHmmss") + zone}}),
            oneOf({{"%r", "GET /p" + query + " HTTP/1.1"},
                   {"%V%U%q", "example.com/p" + query},
                   {"$uri$is_args$args", "/p" + (query.isEmpty() ? "-" : query)},
                   {"$uri?$args", "/p" + (query.isEmpty() ? "?-" : query)},
                   {"$scheme://$host:$server_port$request_uri", "https://example.com:443/p" + query}}),
            {"$status", "410"},
            {"%{User-Agent}i", agent},
            {"$request_time", "0.004"}};
        std::shuffle(fields.begin(), fields.end(), random);
        const bool isQuoted = random.bounded(2) == 0;
        const QString separator = isQuoted ? "\" \"" : random.bounded(2) == 0 ? "|" : "\t";
        QStringList format;
        QStringList line;
        for (const Written& field : fields) {
            format << field.format;
            line << field.value;
        }
        const QString quote = isQuoted ? "\"" : "";
        const QString written = quote + format.join(separator) + quote;
        const QString wanted = QStringList{address, "/p" + query, "410", QString::number(seconds), agent}.join(' ');
        const QStringList read = requestsIn((quote + line.join(separator) + quote).toUtf8(), written);
        QVERIFY2(read == QStringList{wanted}, qPrintable(written + " gave " + read.join(", ")));
    }
}

void LogFormatTest::valuesWithSpacesNeedNoQuotes()
{
    QCOMPARE(requestsIn("2001:db8::1, 10.0.0.1 01/Dec/2026:12:00:00 +0000 GET /a?b=1 HTTP/1.1 A Bot/1 404 \"x y\"",
                        "$http_x_forwarded_for $time_local $request $http_user_agent $status \"$other\""),
             QStringList{expected});
}

void LogFormatTest::whatCannotBeReadIsRefused()
{
    VERIFY_CONTAINS(formatsFromConfiguration("%h %t").error().message, "needs the time, the request and the status");
    VERIFY_CONTAINS(formatsFromConfiguration("%{%Q}t %r %s").error().message, "“%Q”");
    VERIFY_CONTAINS(formatsFromConfiguration(QString("%t %r %s ").repeated(100)).error().message, "too long");
    QVERIFY(!chooseFormat({"2026/12/01 12:00:00 [error] 7#7: open() failed"}));
    QVERIFY(!chooseFormat({R"(192.0.2.1 - - [01/Dec/2026:12:00:00 +0000] "GET / HTTP/1.1" 200 5)"})->hasAgent);
}

void LogFormatTest::aTargetComesBackAsItWasSent()
{
    QCOMPARE(targetFromCloudFront("/caf%25C3%25A9/%7Ea%2Fb%20c?q=%2525"), "/caf%C3%A9/~a%2Fb%20c?q=%25");
    QCOMPARE(requestedTarget(R"(/\xc5\xBE\"\u0001?X-ARR-LOG-ID=1)"), "/%C5%BE\"%01");
    QCOMPARE(requestedTarget("/X-ARR-LOG-ID=1?aX-ARR-LOG-ID=1"), "/X-ARR-LOG-ID=1?aX-ARR-LOG-ID=1");
}

QTEST_GUILESS_MAIN(LogFormatTest)
#include "log_format_test.moc"
