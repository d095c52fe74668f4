#include "analysis/duplicates.h"
#include "analysis/redirect_chains.h"

#include <QTest>

using namespace sitewalk;

class AnalysisTest : public QObject {
    Q_OBJECT

private slots:
    void chainsAndLoopsAreFollowed()
    {
        const auto id = [](unsigned number) { return UrlId{number}; };
        const auto chains = followRedirects({{id(1), {id(2)}},
                                             {id(2), {id(3), true}},
                                             {id(4), {id(5)}},
                                             {id(5), {id(6)}},
                                             {id(6), {id(5)}},
                                             {id(7), {id(7)}}});
        QVERIFY((chains.at(id(1)) == RedirectChain{.end = id(3), .hops = 2, .temporary = true}));
        QVERIFY((chains.at(id(4)) == RedirectChain{.hops = 3, .loop = true}));
        QVERIFY((chains.at(id(6)) == RedirectChain{.hops = 2, .loop = true}));
        QVERIFY((chains.at(id(7)) == RedirectChain{.hops = 1, .loop = true}));
    }

    void duplicatesAreExplained()
    {
        using enum DuplicateCause;
        const auto causes = [](const char* a, const char* b) {
            return causesOfDuplicate(*Url::parse(a), *Url::parse(b));
        };
        QCOMPARE(causes("http://h/d/index.html", "http://h/d/"), IndexFile);
        QCOMPARE(causes("http://www.h/", "http://h/"), Www);
        QCOMPARE(causes("https://h/", "http://h/"), Scheme);
        QCOMPARE(causes("http://h/a/", "http://h/a"), TrailingSlash);
        QCOMPARE(causes("http://h/A", "http://h/a"), LetterCase);
        QCOMPARE(causes("http://h/?a=1&b=2", "http://h/?b=2&a=1"), ParameterOrder);
        QCOMPARE(causes("https://www.h/d/Default.aspx", "http://h/d"),
                 DuplicateCauses(IndexFile) | Www | Scheme | TrailingSlash);
        QCOMPARE(causes("https://h/print/a", "http://h/a"), Other);
    }

    void theRepresentativeIsDeclaredOrNatural()
    {
        const auto member = [](unsigned id, const char* url, int depth, unsigned canonical = 0) {
            return DuplicateMember{UrlId{id}, *Url::parse(url), depth, UrlId{canonical}};
        };
        const auto choice = [](const std::vector<DuplicateMember>& group) {
            return raw(chooseRepresentative(group, *Url::parse("https://www.h/")));
        };
        QCOMPARE(choice({member(1, "https://www.h/a", 1), member(2, "https://www.h/b?x", 5, 9)}), 9U);
        QCOMPARE(choice({member(1, "https://www.h/a", 2), member(2, "https://www.h/longer", 1)}), 2U);
        QCOMPARE(choice({member(1, "http://h/a/", 1), member(2, "https://www.h/a/index.html", 1),
                         member(3, "https://www.h/A/", 1), member(4, "https://www.h/a/", 1)}),
                 4U);
        QCOMPARE(choice({member(1, "https://www.h/a/", 1, 1), member(2, "https://www.h/a", 1, 2)}), 2U);
    }
};

QTEST_GUILESS_MAIN(AnalysisTest)
#include "analysis_test.moc"
