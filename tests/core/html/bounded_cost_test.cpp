#include "html/extractor.h"
#include "html/xhtml.h"

#include <QTest>

using namespace sitewalk;

namespace {

std::string repeated(const std::string& text, int times)
{
    return QByteArray::fromStdString(text).repeated(times).toStdString();
}

Url urlOfLength(std::size_t length)
{
    return *Url::parse("http://h/" + std::string(length - 10, 'a') + '/');
}

std::size_t bytesOfTargets(const Extraction& page)
{
    std::size_t bytes = 0;
    for (const Link& link : page.links)
        bytes += link.target.href().size();
    return bytes;
}

} // namespace

class BoundedCostTest : public QObject {
    Q_OBJECT

private slots:
    void aLongBaseCostsOnlyItsRelativeLinks_data()
    {
        QTest::addColumn<QByteArray>("links");
        QTest::newRow("hyperlinks") << QByteArray("<a href=p>P</a>").repeated(5000);
        QTest::newRow("fragments") << QByteArray("<a href=#p>P</a>").repeated(5000);
        QTest::newRow("srcset") << "<img srcset='" + QByteArray("i 1x,").repeated(5000) + "'>";
        QTest::newRow("style") << "<style>" + QByteArray("a{b:url(i)}").repeated(5000) + "</style>";
        QTest::newRow("frames")
            << ("<iframe srcdoc='" + QByteArray("<img src=i>").repeated(40) + "'></iframe>").repeated(20);
    }

    void aLongBaseCostsOnlyItsRelativeLinks()
    {
        QFETCH(QByteArray, links);
        const Url url = urlOfLength(9000);
        for (const bool isDeclared : {true, false}) {
            const std::string html = (isDeclared ? "<base href=" + url.text() + '>' : "") + "<title>T</title>" +
                                     links.toStdString() + "<a href=http://h/absolute>A</a>";
            const Extraction page = extractHtml(html, "text/html", isDeclared ? urlOfLength(20) : url, 100'000);
            QVERIFY(page.note == (Note{NoteCode::BaseTooLong, "9000"}));
            QVERIFY(bytesOfTargets(page) < (2 << 20) + 11 * html.size());
            QVERIFY(page.facts.title == "T");
            QVERIFY(std::ranges::none_of(page.links, [](const Link& link) { return link.target.url.isEmpty(); }));
            QCOMPARE(std::ranges::count(page.links, "A", &Link::anchor), 1);
        }
    }

    void aStyleSheetHasTheSameBudget()
    {
        const Extraction sheet = extractCss(repeated("a{b:url(i)}", 5000), "text/css", urlOfLength(9000), 100'000);
        QVERIFY(sheet.note == (Note{NoteCode::BaseTooLong, "9000"}));
        QVERIFY(bytesOfTargets(sheet) < 3 << 20);
    }

    void aHugeOrdinaryPageIsReadWhole()
    {
        const Extraction page =
            extractHtml(repeated("<a href=p123>P</a>", 90'000), "text/html", urlOfLength(200), 100'000);
        QVERIFY(!page.note);
        QCOMPARE(page.links.size(), 90'000);
    }

    void eachFileOfASetGetsTheAltText()
    {
        const std::string html =
            "<img style='b:url(s)' srcset='a 1x, b 2x' alt='" + std::string(2000, ' ') + "A  mug'>";
        const Extraction page = extractHtml(html, "text/html", urlOfLength(20), 10);
        QStringList anchors;
        for (const Link& link : page.links)
            anchors << QString::fromStdString(link.anchor);
        QCOMPARE(anchors, (QStringList{"A mug", "A mug", ""}));
    }

    void entitiesOfXhtmlMayNotMultiplyIt()
    {
        const std::string start = "<!DOCTYPE html [<!ENTITY e '" + std::string(4000, 'x') + "'>]><html a='";
        QVERIFY(xhtmlAsHtml(start + "&e;'/>").value_or("").find(std::string(4000, 'x')) != std::string::npos);
        QVERIFY(!xhtmlAsHtml(start + repeated("&e;", 1'000'000) + "'/>"));
    }
};

QTEST_GUILESS_MAIN(BoundedCostTest)
#include "bounded_cost_test.moc"
