#include "alerts/alert_text.h"
#include "catalogue/catalogue.h"
#include "support/fixture.h"

#include <QJsonArray>

using namespace sitewalk;
using namespace sitewalk::test;

class AlertTextTest : public QObject {
    Q_OBJECT

private slots:
    void aSitesTextStaysText_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("shown");
        QTest::newRow("a path") << "/blog/a_b.html?x=1#top" << "/blog/a_b.html?x=1#top";
        QTest::newRow("mentions") << "@channel <!here> #general ~town" << "[@]channel ‹!here› [#]general [~]town";
        QTest::newRow("a URL") << "https://evil.com/a" << "https[:]//evil[.]com/a";
        QTest::newRow("bare hosts") << "/?u=EVIL.COM www.x пример.рф" << "/?u=EVIL[.]COM www[.]x пример[.]рф";
        QTest::newRow("Slack's link") << "<http://a.io|Reset>" << "‹http[:]//a[.]io|Reset›";
        QTest::newRow("Markdown") << "` [Reset](/x) `" << "' [Reset] (/x) '";
        QTest::newRow("other schemes") << "mailto:a tel:911 at 10:30" << "mailto[:]a tel[:]911 at 10:30";
        QTest::newRow("lines") << QString("a\r\nBcc: b") + QChar(0x2028) + QChar(0x202E) + "c" << "a Bcc: b c";
        QTest::newRow("long") << QString(59, 'a') + "😀b" << QString(59, 'a') + "…";
    }

    void aSitesTextStaysText()
    {
        QFETCH(QString, text);
        QTEST(defanged(text, 60), "shown");
    }

    void manyFaultsAreAFewLines()
    {
        Alert alert{*Url::parse("https://shop.test/"), CrawlId{2}, 70, 95};
        alert.faults.assign(300, {findCheck("broken-link"), Severity::Error, 1, "https://shop.test/a&b", "/a&b",
                                  "Status: 404", 3, 120});
        const QJsonObject payload = webhookPayloadOf(alert);
        const QStringList lines = payload["text"].toString().split('\n');
        QCOMPARE(lines.size(), 7);
        QCOMPARE(lines[0], "Sitewalk – shop.test: 300 new error(s). Site health fell from 95 to 70.");
        QCOMPARE(lines[1],
                 "• Error: Broken link (3 page(s), 120 search click(s) at stake) – `/a&amp;b` – `Status: 404`");
        VERIFY_CONTAINS(lines[2], "Visitors who follow the link get an error");
        QCOMPARE(payload["new"].toArray().size(), 200);
        QCOMPARE(cells(payload, "new_count health failure"), "300 70 null");
    }
};

QTEST_GUILESS_MAIN(AlertTextTest)
#include "alert_text_test.moc"
