#include "tabular/map_reader.h"

#include <QTest>

using namespace sitewalk;

class MapReaderTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormReadsAlike_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::newRow("bare") << QByteArray("/old\t/new");
        QTest::newRow("Redirection") << QByteArray(
            "source,target,regex,code,type,hits,title,status\n/old,/new,0,301,url,3,,active\n/x(a|b),/y,1,301,url,0,,active");
        QTest::newRow("switched off") << QByteArray("source,target,status\n/old,/new,active\n/x,/y,disabled");
        QTest::newRow("reversed") << QByteArray("Neue URL;Alte URL\n/new;/old\nTBD;/x\n410;/y");
        QTest::newRow("three columns") << QByteArray("Old URL,Currently goes to,New URL\n/old,/now,/new");
        QTest::newRow("Cloudflare") << QByteArray("example.com/old,https://example.com/new,301,TRUE");
        QTest::newRow("Shopify") << QByteArray("Redirect from,Redirect to\r\n/old,/new\r\n");
        QTest::newRow("Netlify") << QByteArray(
            "# Moved\n/old   /new   301\n/blog/* /news/:splat\n/app /index.html 200\n/ /de 302 Country=de");
        QTest::newRow("Apache") << QByteArray(
            "RewriteEngine On\nRedirect 301 /old /new\nRedirectMatch 301 ^/a(.*) /b$1\nRedirect gone /x");
    }

    void everyFormReadsAlike()
    {
        QFETCH(QByteArray, file);
        const auto map = readRedirectMap(*readSheets(file, "map"), *Url::parse("https://example.com/"), "map");
        QVERIFY(map);
        QCOMPARE(map->lines.front().source + ' ' + map->lines.front().expected,
                 "https://example.com/old https://example.com/new");
        QCOMPARE(std::ranges::count_if(map->lines, [](const MapLine& line) { return !line.skipped; }), 1);
    }
};

QTEST_GUILESS_MAIN(MapReaderTest)
#include "map_reader_test.moc"
