#include "support/fixture.h"

#include <QDir>
#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

// How an import says what it read, takes the user's word, and is undone.
class ImportChoicesTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_site = std::make_unique<Site>(
            QMap<QString, Reply>{{"/", page("Home", links({"/a", "/b"}))}, {"/a", page("A")}, {"/b", page("B")}});
        m_fixture = std::make_unique<Fixture>();
        m_fixture->crawl(*m_site);
    }

    void itSaysWhichColumnIsWhatAndWhatWasSkipped()
    {
        const QString said =
            import("search-console", {file("a.csv", "Impressions,Page,Clicks\n70,SITE/a,7\n9,SITE/b,many\n79,Total,7")})
                .errors;
        VERIFY_CONTAINS(
            said,
            "URL from column 2 (“Page”), Clicks from column 3 (“Clicks”), Impressions from column 1 (“Impressions”). Rows used: 1.");
        VERIFY_CONTAINS(said, "line 3: Skipped. The clicks or impressions are not a whole number.");
        VERIFY_CONTAINS(said, "line 4: Skipped. There is no URL.");
    }

    void nothingIsWrittenInDoubtOrInAPreview()
    {
        const QString table = file("a.csv", "Seite,Besuche\nSITE/a,7");
        const auto refused = import("search-console", {table});
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.errors, "2 (“Besuche”). --column");
        VERIFY_CONTAINS(import("search-console", {table, "--column", "clicks=Besuche", "--preview"}).errors,
                        "Rows used: 1.");
        QCOMPARE(clicks(), "null null");
        QCOMPARE(import("search-console", {table, "--column", "clicks=Besuche"}).status, 0);
        QCOMPARE(clicks(), "7 null");
    }

    void aChoiceIsForTheFileInDoubt()
    {
        import("search-console", {file("a.csv", "Page,Clicks,Impressions\nSITE/a,7,70"),
                                  file("b.csv", "Page,Seen,Visits\nSITE/b,900,9"), "--column", "clicks=3"});
        QCOMPARE(clicks(), "7 9");
    }

    void earlierClicksAreReplacedKeptOrBroughtBack()
    {
        const QString both = file("both.csv", "Page,Clicks\nSITE/a,1\nSITE/b,2");
        const QString one = file("one.csv", "Page,Clicks\nSITE/a,7");
        import("search-console", {both});
        VERIFY_CONTAINS(import("search-console", {one}).errors, "earlier import: 2. This import replaces them.");
        QCOMPARE(clicks(), "7 null");
        VERIFY_CONTAINS(import("search-console", {one}).errors, "The project is unchanged.");
        QCOMPARE(import("search-console", {"--undo", "--preview"}).status, 2);
        VERIFY_CONTAINS(import("search-console", {"--undo"}).errors, "one.csv has been undone");
        QCOMPARE(clicks(), "1 2");
        QCOMPARE(import("search-console", {"--undo"}).status, 2);
        import("search-console", {one, "--keep"});
        QCOMPARE(clicks(), "7 2");
        import("search-console", {one, file("other.csv", "Page,Clicks\nSITE/b,8")});
        QCOMPARE(clicks(), "7 8");
    }

    void eachKindIsUndoneByItself()
    {
        const auto logLine = [](const char* day) {
            return QByteArray("192.0.2.9 - - [") + day +
                   "/Dec/2026:11:00:00 +0000] \"GET /a HTTP/1.1\" 200 5 \"-\" \"Googlebot/2.1\"\n";
        };
        import("logs", {file("1.log", logLine("01"))});
        import("logs", {file("2.log", logLine("02"))});
        import("search-console", {file("a.csv", "Page,Clicks\nSITE/a,7")});
        import("screaming-frog", {file("internal_all.csv", "Address,Status Code\nSITE/,200")});
        QCOMPARE(import("logs", {"--undo"}).status, 0);
        QCOMPARE(cells(m_fixture->report("bot-visits"), "url hits"), QStringList{"/a 1"});
        QCOMPARE(m_fixture->cli({"import", m_fixture->project(), "--undo"}).status, 0);
        QCOMPARE(m_fixture->cli({"export", m_fixture->project(), "urls", "--crawl", "2"}).status, 2);
        QCOMPARE(clicks(), "7 null");
        import("logs", {m_fixture->path("2.log")}); // It no longer counts as seen.
        QCOMPARE(cells(m_fixture->report("bot-visits"), "url hits"), QStringList{"/a 2"});
    }

    void anUnzippedExportIsOneExport()
    {
        QDir().mkpath(m_fixture->path("export/inner"));
        const QStringList files{file("export/inner/Metadata.csv", "Property,Value\nSitemap,All\nIssue,Soft 404"),
                                file("export/inner/Table.csv", "URL,Last crawled\nSITE/a,2026-04-07")};
        for (const QStringList& paths : {files, QStringList{m_fixture->path("export")}}) {
            QCOMPARE(import("search-console", paths).status, 0);
            QCOMPARE(cells(m_fixture->byUrl()["/a"], "search_console"), "Soft 404");
            import("search-console", {"--undo"});
        }
    }

    void aRedirectOfScreamingFrogsIsNoChangeOfDepth()
    {
        import(
            "screaming-frog",
            {file("a.csv", "Adresse,Statuscode,Crawl Depth\nSITE/,200,0\nSITE/old,301,1\nSITE/a,200,2\nSITE/b,200,3"),
             "--column", "url=1", "--column", "status=2"});
        const auto changes =
            m_fixture->cli({"compare", m_fixture->project(), "--crawl", "1", "--with", "2", "--format", "jsonl"});
        QCOMPARE(cells(m_fixture->parseRows(changes.output), "url field before after").filter("depth"),
                 QStringList{"/b depth 3 1"});
    }

private:
    QString file(const QString& name, QByteArray content) const
    {
        return m_fixture->file(name, content.replace("SITE", m_site->origin().toUtf8()));
    }
    Fixture::Ended import(const QString& kind, const QStringList& arguments) const
    {
        return m_fixture->cli(QStringList{"import", m_fixture->project(), kind} + arguments);
    }
    QString clicks() const
    {
        return cells(m_fixture->byUrl()["/a"], "clicks") + ' ' + cells(m_fixture->byUrl()["/b"], "clicks");
    }

    std::unique_ptr<Site> m_site;
    std::unique_ptr<Fixture> m_fixture;
};

QTEST_GUILESS_MAIN(ImportChoicesTest)
#include "import_choices_test.moc"
