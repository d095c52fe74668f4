#include "base/ascii.h"
#include "robots/robots_lint.h"

#include <QStringEncoder>
#include <QTest>

using namespace sitewalk;

class LintTest : public QObject {
    Q_OBJECT

private slots:
    void findsWhatCrawlersWouldMisread_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("problems");
        const auto row = [](const char* name, const QByteArray& file, const char* problems) {
            QTest::newRow(name) << file << QString(problems);
        };
        const QByteArray all = "User-agent: *\n";
        row("clean",
            "\xef\xbb\xbf# “Shop” – rules\r\n" + all +
                "Disallow: /cart/ # why\nAllow: /*.css$\nClean-param: a&b /x/*\n\nSitemap: https://h.test/s.xml",
            "");
        row("typeset", "User\u2212agent: *\nDisallow: /", "1 lookalike-character, 2 rule-outside-group");
        row("no-break space", all + "Disallow:\u00a0/a", "2 lookalike-character");
        row("Cyrillic letter", all + "Dis\u0430llow: /a", "2 lookalike-character");
        row("files joined", all + "Allow: /\n\xef\xbb\xbfUser-agent: x", "3 lookalike-character");
        row("dashes in paths", all + "Disallow: /a\u2013b\nDisallow: /a\u2212b\nDisallow: /\u017e",
            "2 lookalike-character, 3 lookalike-character, 4 bad-value");
        row("a name with a space", "User-agent: Googlebot Image\nDisallow: /", "1 bad-value");
        row("a list of who may enter", all + "Disallow: /\nUser-agent: Slurp\nDisallow: /a", "3 wildcard-cancelled");
        row("forgiven typos", all + "Dissallow: /a\nDisallow /b", "2 typo, 3 typo");
        row("other typos", all + "Alow: /a\nCrawl delay: 3", "2 typo, 3 typo");
        row("prose", all + "Welcome, bots", "2 not-a-rule");
        row("code page", all + "Disallow: /caf\xe9\n# caf\xe9", "2 not-utf8");
        row("UTF-16 without a mark", QStringEncoder(QStringEncoder::Utf16LE)(QString(all + "Disallow: /")),
            "1 not-utf8");
        row("HTML", "\n<!DOCTYPE html>\n<p>Not found", "1 html-page");
        row("merged by a delay", all + "Crawl-delay: 5\n\nUser-agent: Bad\nDisallow: /",
            "2 unsupported-directive, 4 groups-merged");
        row("merged by a gap", all + "\nUser-agent: Bad\nDisallow: /", "3 groups-merged");
        row("a list of bots", "User-agent: A\n\nUser-agent: B\nDisallow: /", "");
        row("gap before the rules", all + "\nDisallow: /a", "3 blank-line-in-group");
        row("own group", all + "Disallow: /admin\nUser-agent: Googlebot\nDisallow: /x", "3 wildcard-cancelled");
        row("own group repeats", all + "Disallow: /admin/*\nUser-agent: Googlebot\nDisallow: /admin", "");
        row("own group beside a rule that matches nothing", all + "Disallow: ?a\nUser-agent: GPTBot\nDisallow: /",
            "2 bad-value");
        row("shared token", all + "Disallow: /admin\nUser-agent: __usage_ai-training\nDisallow: /art", "");
        row("own group shuts out", all + "Disallow: /admin\nUser-agent: GPTBot\nDisallow: /", "");
        row("own group lets in", all + "Disallow: /\nUser-agent: Googlebot\nAllow: /", "");
        row("unsupported", all + "Noindex: /a\nHost: h.test", "2 unsupported-directive, 3 unsupported-directive");
        row("values",
            all + "Disallow: a\nDisallow: https://h.test/a\nDisallow: /a /b\nSitemap: /s.xml\nCrawl-delay: soon",
            "2 bad-value, 3 bad-value, 4 bad-value, 5 bad-value, 6 bad-value");
        row("size", all + '#' + QByteArray(600'000, 'x'), "2 too-large");
    }

    void findsWhatCrawlersWouldMisread()
    {
        QFETCH(QByteArray, file);
        QStringList found;
        for (const LintFinding& finding : lintRobots(view(file)))
            found << QString::number(finding.line) + ' ' + enumEntry(finding.problem).key;
        QTEST(found.join(", "), "problems");
    }

    void saysWhoForgivesATypo()
    {
        QVERIFY(lintRobots("User-agent: *\nDissallow: /").at(0).message.contains("Google forgives"));
        QVERIFY(lintRobots("User-agent: *\nAlow: /").at(0).message.contains("No crawler"));
    }
};

QTEST_GUILESS_MAIN(LintTest)
#include "lint_test.moc"
