#include "export/pdf.h"
#include "export/report_options.h"
#include "support/fixture.h"
#include "workflow/decisions.h"
#include "workflow/project.h"

#include <QColor>
#include <QFile>
#include <QRegularExpression>
#include <QTest>

#include <cmath>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

// The file, or the message if the command fails.
QString reportOf(const Fixture& fixture, const QStringList& flags = {})
{
    const auto ended = fixture.cli(QStringList{"report", fixture.project(), "--output", "audit.html"} + flags);
    return ended.status == 0 ? QString(contentOf(fixture.path("audit.html"))) : ended.errors;
}

QString textOfPdf(const QString& path, const QString& mode = "-layout")
{
    return QProcess::execute("pdftotext", {mode, path, path + ".txt"}) == 0 ? contentOf(path + ".txt") : QByteArray();
}

double luminanceOf(const QColor& color)
{
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF());
}

double contrastOf(const char* ink, const char* ground)
{
    return (luminanceOf(ground) + 0.05) / (luminanceOf(ink) + 0.05);
}

} // namespace

class ClientReportTest : public QObject {
    Q_OBJECT

private slots:
    // Crawls 1 to 3 have 7, 6 and 4 indexable pages, and 4 is a migration check.
    void initTestCase()
    {
        const QStringList paths{"/a", "/b", "/c", "/d", "/e", "/gr%C3%B6%C3%9Fe"};
        Site site({{"/", page("Home", links(paths))}, {"/old-a", redirect("/a")}, {"/old-b", redirect("/")}});
        site.addPages(paths);
        m_fixture.crawl(site);
        site.route("/e", page("E", {}, "<meta name=robots content=noindex>"));
        m_fixture.crawl(site);
        site.route("/d", plain("Gone", 404));
        site.route(paths.last(), plain("Gone", 404));
        site.route("/a", page("A", "<a href=\"/lost\"><b>Lost</b></a>"));
        m_fixture.crawl(site);
        const QString map = m_fixture.file("map.csv", "old,new\n/old-a,/a\n/old-b,/b\n/old-c,/c\n");
        m_fixture.cli({"migration", map, "--base", site.url("/"), "--project", m_fixture.project(), "--rate", "0"});
    }

    void theFirstPageIsAboutTheLatestAudit()
    {
        const QString html = reportOf(m_fixture);
        const QString front = html.left(html.indexOf("<nav"));
        for (const char* part : {"Site health fell from", "Indexable pages fell from 6 to 4.",
                                 "Previously indexable page is broken", "Lines in the redirect map: 3. Faults: 2."})
            VERIFY_CONTAINS(front, part);
        QCOMPARE(front.count("class=action"), 3);
        QVERIFY(!front.contains("Partial crawl"));

        VERIFY_CONTAINS(html, "<mark>&lt;a href=&quot;/lost&quot;&gt;&lt;b&gt;Lost");
        VERIFY_CONTAINS(html, "/größe");
        QVERIFY(!html.contains("%C3") && !html.contains("<script"));
        VERIFY_CONTAINS(html, QRegularExpression("/old-c.*Not redirected.*\\n.*/old-b.*To the home page"));
        for (const auto& link : QRegularExpression("href=\"#([^\"]+)").globalMatch(html))
            QCOMPARE(html.count("id=\"" + link.captured(1) + '"'), 1);
    }

    void theSummaryIsOfTheLatestAudit()
    {
        const auto exported = m_fixture.cli({"export", m_fixture.project(), "summary", "--format", "jsonl"});
        QCOMPARE(cells(m_fixture.parseRows(exported.output), "crawl partial"), QStringList{"3 false"});
    }

    void theBaselineIsGivenOrPinned()
    {
        VERIFY_CONTAINS(reportOf(m_fixture, {"--with", "1"}), "Indexable pages fell from 7 to 4.");
        VERIFY_CONTAINS(reportOf(m_fixture, {"--with", "9"}), "has no crawl 9");
        for (const char* number : {"3", "4"})
            VERIFY_CONTAINS(reportOf(m_fixture, {"--with", number}), "only with an earlier crawl");
        QVERIFY(!reportOf(m_fixture, {"--crawl", "1"}).contains("Changes since"));

        const auto project = openProject(m_fixture.project());
        QVERIFY((*project)->write(labelCrawl(CrawlId{1}, {.name = "Before <relaunch>", .isBaseline = true})));
        QVERIFY((*project)->write(renameSite("Bean & Leaf")));
        const QString html = reportOf(m_fixture);
        for (const char* part : {"fell from 7 to 4.", "(Before &lt;relaunch&gt;)", "<h1>Bean &amp; Leaf</h1>"})
            VERIFY_CONTAINS(html, part);
    }

    void optionsAreRememberedAndCleared()
    {
        Fixture fixture;
        fixture.crawl(Site({{"/", page("Home", links({"/gone"}))}}));
        const QString logo = fixture.file("logo.dat", imageOf(3000, 400, "jpeg"));
        reportOf(fixture,
                 {"--author", "Kiln <Studio>", "--logo", logo, "--note", "Hello", "--sections", "Summary, appendix"});
        QVERIFY(QFile::remove(logo));
        QString html = reportOf(fixture);
        for (const char* part : {"Kiln &lt;Studio&gt;", "data:image/png", ">Hello<", "How site health is worked out"})
            VERIFY_CONTAINS(html, part);
        QVERIFY(!html.contains("Causes and fixes"));
        QCOMPARE(decodeLogo(loadReportOptions(*openForReading(fixture.project())->database).logo).size(),
                 QSize(900, 120));

        reportOf(fixture, {"--logo", "", "--note", "", "--sections", ""});
        html = reportOf(fixture);
        QVERIFY(html.contains("Kiln") && html.contains("Causes and fixes"));
        QVERIFY(!html.contains("data:image/png") && !html.contains(">Hello<"));

        QVERIFY(QFile::setPermissions(fixture.project(), QFile::ReadOwner));
        VERIFY_CONTAINS(reportOf(fixture, {"--author", "Guest"}), "Prepared by Guest");
    }

    void badOptionsAreNamedAndChangeNothing()
    {
        const auto errorOf = [&](const QString& flag, const QString& value) {
            return reportOf(m_fixture, {"--author", "Kiln", flag, value});
        };
        VERIFY_CONTAINS(errorOf("--logo", m_fixture.file("text.png", "No image")),
                        "text.png is damaged or is not an image");
        VERIFY_CONTAINS(errorOf("--logo", "absent.png"), "absent.png");
        VERIFY_CONTAINS(errorOf("--logo", m_fixture.file("huge.png", QByteArray(6 << 20, 'x'))), "huge.png");
        VERIFY_CONTAINS(errorOf("--sections", "summary,prices"), "no section “prices”");
        VERIFY_CONTAINS(errorOf("--note", QString(longestReportNote + 1, 'x')), "The note is longer");
        QVERIFY(!reportOf(m_fixture).contains("Kiln"));
    }

    void aPartialCrawlAndWhatIsIgnoredAreSaid()
    {
        Fixture fixture;
        Site site({{"/", page("Home", links(numbered("/p", 9)))}});
        site.addPages(numbered("/p", 9));
        fixture.crawl(site, {{"max-urls", 3}});
        fixture.cli({"ignore", fixture.project(), "description-missing", "--reason", "Written in May"});
        const QString html = reportOf(fixture);
        for (const char* part : {"Partial crawl", "Written in May", "Not run ("})
            VERIFY_CONTAINS(html, part);
        VERIFY_CONTAINS(reportOf(fixture, {"--sections", "causes"}), "covered only part of the site");
    }

    void theContentsNameTheRightPages()
    {
        const QString note = QString("A line of the note.\n").repeated(9); // It fits only on a first page that shrinks.
        QCOMPARE(m_fixture.cli({"report", m_fixture.project(), "--output", "audit.pdf", "--note", note}).status, 0);
        const QStringList pages = textOfPdf(m_fixture.path("audit.pdf")).split('\f', Qt::SkipEmptyParts);
        QVERIFY(pages.size() > 4);
        QVERIFY(pages[0].contains("What to do first") && pages[1].trimmed().startsWith("Contents"));
        for (qsizetype index = 0; index < pages.size(); ++index)
            VERIFY_CONTAINS(pages[index],
                            QRegularExpression(QString("%1 ?/ ?%2\\s*$").arg(index + 1).arg(pages.size())));
        for (const QString title : {"Responses", "Migration check", "Appendix", "What was not checked"}) {
            const int number = QRegularExpression(title + " .*page (\\d+)").match(pages[1]).captured(1).toInt();
            VERIFY_CONTAINS(pages.value(number - 1),
                            QRegularExpression("^ *" + title + "(?!.*page \\d)", QRegularExpression::MultilineOption));
        }
    }

    void aLongTableRepeatsItsHeaderAndSplitsNoRow()
    {
        paper::Table table{{{"Address"}, {"Remark"}}};
        for (int row = 0; row < 60; ++row)
            table.rows.push_back({{QString("BEGIN/%1/").arg(row) + QString(150, 'w') + " END"},
                                  {QString("кофе 咖啡").repeated(row % 9)}});
        const Fixture fixture;
        QFile file(fixture.path("table.pdf"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        QVERIFY(writePdf({.title = "Title", .body = {table}}, file, {}));
        file.close();

        const QString text = textOfPdf(file.fileName());
        QCOMPARE(text.count("BEGIN"), 60);
        QCOMPARE(text.count('w'), 60 * 150);
        QVERIFY(text.count('\f') > 3 && text.contains("кофе"));
        for (const QString& sheet : text.split('\f', Qt::SkipEmptyParts)) {
            QCOMPARE(sheet.count("Address"), 1);
            QCOMPARE(sheet.count("BEGIN"), sheet.count("END"));
        }
        constexpr double rightMargin = 543; // In points.
        for (const auto& word : QRegularExpression("xMax=\"([\\d.]+)").globalMatch(textOfPdf(file.fileName(), "-bbox")))
            QVERIFY2(word.captured(1).toDouble() < rightMargin, qPrintable(word.captured()));
    }

    void everyTextHasContrast()
    {
        for (const char* ground : {"white", paper::panelColor, paper::markColor})
            QVERIFY(contrastOf(paper::quietColor, ground) >= 4.5 && contrastOf(paper::textColor, ground) >= 4.5);
        for (const Tone tone : {Tone::Good, Tone::Caution, Tone::Bad, Tone::Accent, Tone::Muted})
            QVERIFY(contrastOf(paper::colorsOf(tone).ink, paper::colorsOf(tone).tint) >= 4.5);
    }

private:
    Fixture m_fixture;
};

QTEST_MAIN(ClientReportTest)
#include "client_report_test.moc"
