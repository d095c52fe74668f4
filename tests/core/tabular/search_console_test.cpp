#include "support/fixture.h"
#include "tabular/search_console_reader.h"

#include <QRandomGenerator>
#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

// The reason, or each page's figures, or the doubt, or the error.
QString read(const QByteArray& file, const ColumnChoice& choice = {})
{
    const auto found = readSearchConsole(*readSheets(file, "export"), "export", choice);
    if (!found)
        return found.error().message;
    QStringList figures;
    for (const SearchConsoleExport::Page& page : found->pages)
        figures << QString::number(page.clicks) + '/' +
                       (page.impressions ? QString::number(*page.impressions) : "none");
    return found->reason.value_or(figures.join(' ') + found->reading.doubt);
}

} // namespace

class SearchConsoleTest : public QObject {
    Q_OBJECT

private slots:
    void figuresAreFoundUnderAnyHeadings()
    {
        QRandomGenerator random(15);
        for (int round = 0; round < 500; ++round) {
            const QLocale locale(
                QStringList{"en_US", "de_DE", "fr_FR", "tr_TR", "de_CH", "ar_EG", "fa_IR", "bn_BD"}[random.bounded(8)]);
            const int periods = random.bounded(1, 3);
            const bool hasPosition = random.bounded(2) == 0;
            QString file = "ページ" + QString(";列").repeated(periods * (hasPosition ? 4 : 3)) + '\n';
            QStringList expected;
            for (int page = random.bounded(1, 5); page > 0; --page) {
                const int shown = random.bounded(1, 3'000'000);
                const int clicks = random.bounded(shown);
                const QString rate = locale.toString(100.0 * clicks / shown, 'f', 2);
                file += "https://h/" + QString::number(page);
                for (const QString& figure : {locale.toString(clicks), locale.toString(shown),
                                              locale.language() == QLocale::Turkish ? '%' + rate : rate + " %"})
                    file += (';' + figure).repeated(periods);
                file += QString(hasPosition ? ";3,1" : "").repeated(periods) + '\n';
                expected << QString("%1/%2").arg(clicks).arg(shown);
            }
            QVERIFY2(read(file.toUtf8()) == expected.join(' '), qPrintable(file));
        }
    }

    void aFigureThatIsNotThereStaysUnknown() { QCOMPARE(read("Page,Clicks\nhttps://h/,1.2E+03"), "1200/none"); }

    void anotherTableIsInDoubtUntilItsColumnsAreChosen()
    {
        const QByteArray crawl = "Address,Status Code,Word Count,Click Depth,Inlinks\nhttps://h/,200,200,1,4";
        VERIFY_CONTAINS(read(crawl), "not a Search Console export");
        QCOMPARE(read(crawl, {{ColumnRole::Clicks, "Inlinks"}, {ColumnRole::Impressions, "3"}}), "4/200");
        VERIFY_CONTAINS(read(crawl, {{ColumnRole::Clicks, "1"}}), "no row has");
        VERIFY_CONTAINS(read(crawl, {{ColumnRole::OldUrl, "1"}}), "It takes: url, clicks, impressions");
    }

    void aCrawlersColumnOfClicksIsInDoubt()
    {
        VERIFY_CONTAINS(read("URL,HTTP Status,Clicks from start URL\nhttps://h/,200,1"), "a crawler's export");
        const QByteArray joined = "Address,Indexability,Clicks,Impressions\nhttps://h/,Indexable,3,30";
        VERIFY_CONTAINS(read(joined), "a crawler's export");
        QCOMPARE(read(joined, {{ColumnRole::Clicks, "3"}}), "3/30");
        QCOMPARE(read("Page,Previous Clicks,Clicks\nhttps://h/,10,15"), "15/none");
    }

    void aFilterIsNeitherAReasonNorThePages()
    {
        const std::pair<QString, QByteArray> filters{"b.csv",
                                                     "Suodatin,Arvo\nHakutyyppi,Verkko\nPäivämäärä,Viime viikko"};
        VERIFY_CONTAINS(read(zipped({{"a.csv", "Sivut,Luku\nhttps://h/,9"}, filters})), "not a Search Console export");
        QCOMPARE(read(zipped({{"a.csv", "URL,Indeksoitu\nhttps://h/,2026-04-07"},
                              {"b.csv", "Nimi,Arvo\nSivustokartta,Kaikki\nOngelma,Soft 404"}})),
                 "Soft 404");
        QCOMPARE(read(zipped({{"Filters.csv", "Filter,Value\nPage,https://h/blog"},
                              {"Queries.csv", "Query,Clicks\nhttps://h/,2\nmugs,1"},
                              {"Pages.csv", "Page,Clicks,Impressions\nhttps://h/blog,3,4"}})),
                 "3/4");
    }

    void twoExportsInOneArchiveAreNotChosenBetween()
    {
        const QByteArray pages = "Page,Clicks\nhttps://h/,1";
        VERIFY_CONTAINS(read(zipped({{"May.csv", pages}, {"June.csv", pages}})), "several tables of URLs");
    }
};

QTEST_GUILESS_MAIN(SearchConsoleTest)
#include "search_console_test.moc"
