#include "base/ascii.h"
#include "logs/log_format.h"

#include <QTest>

using namespace sitewalk;

namespace {

const QString expected = "2001:db8::1 /a?b=1 404 1796126400 A Bot/1";

QString lastEntry(const LogFormat& format, const std::vector<std::string_view>& lines)
{
    LogEntry entry;
    for (const std::string_view line : lines)
        format(line, entry);
    return QStringList{toQString(entry.address), toQString(entry.target), QString::number(entry.status),
                       QString::number(entry.time), toQString(entry.agent.value_or(""))}
        .join(' ');
}

void addLogs()
{
    const auto row = [](const char* name, const char* log) { QTest::newRow(name) << QByteArray(log); };
    row("combined",
        "2001:db8::1 - a b [01/Dec/2026:13:00:00 +0100] \"GET /a?b=1 HTTP/1.1\" 404 5 \"/\\\"x\\\"\" \"A Bot/1\" 0.1 \"x\"");
    row("vhost",
        "example.com:443 2001:db8::1 - - [01/Dec/2026:07:00:00 -0500] \"GET /a?b=1 HTTP/2.0\" 404 - \"-\" \"A Bot/1\"");
    row("IIS",
        "#Fields: date time\n#Fields: date time cs-uri-stem cs-uri-query c-ip cs(User-Agent) sc-status\n2026-12-01 12:00:00 /a b=1 2001:db8::1 A+Bot/1 404");
    row("CloudFront",
        "#Fields: date time c-ip cs-uri-stem sc-status cs(User-Agent) cs-uri-query\n2026-12-01\t12:00:00\t2001:db8::1\t/a\t404\tA%2520Bot/1\tb=1");
    row("AWS",
        "h2 2026-12-01T12:00:00.186Z app/lb 2001:db8::1 10.0.0.1:80 0.0 0.0 0.0 404 404 3 5 \"GET /a?b=1 HTTP/1.1\" \"A Bot/1\" - -");
    row("Cloudflare",
        "{\"ClientIP\":\"2001:db8::1\",\"ClientRequestURI\":\"/a?b=1\",\"ClientRequestUserAgent\":\"A Bot/1\",\"EdgeResponseStatus\":404,\"EdgeStartTimestamp\":1796126400000000000}");
    row("Caddy",
        "{\"ts\":1796126400.5,\"status\":404,\"request\":{\"client_ip\":\"2001:db8::1\",\"uri\":\"/a?b=1\",\"headers\":{\"User-Agent\":[\"A Bot/1\"]}}}");
}

} // namespace

class LogFormatTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormatIsRecognised_data()
    {
        QTest::addColumn<QByteArray>("log");
        addLogs();
    }

    void everyFormatIsRecognised()
    {
        QFETCH(QByteArray, log);
        const auto lines = ascii::split(view(log), "\n");
        const auto format = recogniseFormat(lines);
        QVERIFY(format);
        QCOMPARE(lastEntry(*format, lines), expected);
    }

    void aFormatStringDescribesAnyOther()
    {
        QCOMPARE(lastEntry(*formatFromString("$time_iso8601|$status|$remote_addr|$request_uri|$http_user_agent"),
                           {"2026-12-01T14:00:00+02:00|404|2001:db8::1|/a?b=1|A Bot/1"}),
                 expected);
        QCOMPARE(lastEntry(*formatFromString("%t %>s %U%q %a \\\"%{User-agent}i\\\""),
                           {"[01/Dec/2026:12:00:00 +0000] 404 /a?b=1 2001:db8::1 \"A Bot/1\""}),
                 expected);
        QVERIFY(!formatFromString("%h %t"));
        QVERIFY(!recogniseFormat({"2026/12/01 12:00:00 [error] 7#7: open() failed"}));
    }
};

QTEST_GUILESS_MAIN(LogFormatTest)
#include "log_format_test.moc"
