#include "base/ascii.h"
#include "sitemap/sitemap_parser.h"
#include "support/site.h"

#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

QString locations(const Sitemap& sitemap)
{
    QStringList list;
    for (const SitemapEntry& entry : sitemap.entries)
        list << toQString(entry.location);
    return list.join(' ');
}

} // namespace

class SitemapTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormGivesItsUrls_data()
    {
        QTest::addColumn<QByteArray>("file");
        const QByteArray urlset =
            "<urlset><url><image:image><image:loc>http://h/no.png</image:loc></image:image><loc>\n http://h/a?x&amp;y </loc></url>"
            "<url><xhtml:link href='http://h/no'/><loc><![CDATA[http://h/ž]]></loc></url></urlset>";
        QTest::newRow("plain") << urlset;
        QTest::newRow("gzip") << gzipped(urlset);
        QTest::newRow("blank line first")
            << "\xef\xbb\xbf\n<?xml version='1.0'?><?xml-stylesheet href='s.xsl'?>" + urlset;
        QTest::newRow("code page") << "<?xml version='1.0' encoding='windows-1250'?>" +
                                          QByteArray(urlset).replace("ž", "\x9e");
        QTest::newRow("prefix") << QByteArray(
            "<s:urlset xmlns:s='x'><s:url><s:loc>http://h/a?x&amp;y</s:loc></s:url><s:url><s:loc>http://h/ž</s:loc></s:url></s:urlset>");
        QTest::newRow("text") << QByteArray("http://h/a?x&y\r\n\r\n http://h/ž");
        QTest::newRow("RSS") << QByteArray(
            "<rss><channel><link>http://h/no</link><image><url>http://h/no</url></image><item><link>http://h/a?x&amp;y</link></item><item><link>http://h/ž</link></item></channel></rss>");
        QTest::newRow("Atom") << QByteArray(
            "<feed><link href='http://h/no'/><entry><link rel='edit' href='http://h/no'/><link href='http://h/a?x&amp;y'/></entry><entry><link rel='alternate' href='http://h/ž'/></entry></feed>");
    }

    void everyFormGivesItsUrls()
    {
        QFETCH(QByteArray, file);
        const Sitemap sitemap = parseSitemap(view(file), 1);
        QCOMPARE(locations(sitemap), "http://h/a?x&y http://h/ž");
        QVERIFY(!sitemap.problem && !sitemap.isIndex);
    }

    void aFaultKeepsWhatCameBeforeIt()
    {
        const Sitemap sitemap = parseSitemap(
            "<sitemapindex><sitemap><loc>/a</loc></sitemap>\n<sitemap><loc>/b?x&y</loc></sitemap></sitemapindex>", 1);
        QVERIFY(sitemap.isIndex && sitemap.problem->sentence().contains("line 2"));
        QCOMPARE(locations(sitemap), "/a");
    }

    void otherFilesAreNoSitemaps()
    {
        for (const char* file : {"", "Not found", "<!doctype html><html><a href='http://h/'>"})
            QCOMPARE(parseSitemap(file, 1).problem->code, NoteCode::NotASitemap);
    }

    void xmlThatWouldMultiplyIsRefused()
    {
        for (const char* declaration : {"<!ENTITY a 'b'>", "<!ATTLIST link href CDATA '/a'>"}) {
            const Sitemap sitemap = parseSitemap(
                std::string("<!DOCTYPE urlset [") + declaration + "]><urlset><url><link/></url></urlset>", 1);
            QVERIFY(sitemap.entries.empty());
            QVERIFY(sitemap.problem->sentence().contains("its own entities or attributes"));
        }
        QVERIFY(
            !parseSitemap("<rss><channel><title><![CDATA[<!DOCTYPE a [<!ENTITY]]></title></channel></rss>", 1).problem);
    }

    void theLimitCutsNoUrlInHalf()
    {
        const Sitemap sitemap = parseSitemap(view(gzipped(QByteArray("http://h/abcdefghijk\n").repeated(200'000))), 1);
        QCOMPARE(sitemap.problem->code, NoteCode::BodyTooLarge);
        QCOMPARE(toQString(sitemap.entries.back().location), "http://h/abcdefghijk");
    }
};

QTEST_GUILESS_MAIN(SitemapTest)
#include "sitemap_test.moc"
