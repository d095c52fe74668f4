#include "base/pattern_index.h"
#include "robots/pattern.h"
#include "robots/robots_rules.h"

#include <QRandomGenerator>
#include <QTest>

using namespace sitewalk;

namespace {

std::string randomText(QRandomGenerator& random, const std::vector<std::string>& pieces, int most)
{
    std::string text = "/";
    for (int left = random.bounded(1, most); left > 0; --left)
        text += pieces[random.bounded(static_cast<quint32>(pieces.size()))];
    return text;
}

const std::vector<std::string> pathPieces{"a", "b", "c", "/", "?", "=", ".php", "catalogue", "%C5%BE", "1", "2"};

std::string randomPattern(QRandomGenerator& random)
{
    std::vector<std::string> pieces = pathPieces;
    pieces.insert(pieces.end(), 3, "*");
    return randomText(random, pieces, 8).substr(random.bounded(20) == 0 ? 1 : 0) + (random.bounded(5) == 0 ? "$" : "");
}

} // namespace

class PatternIndexTest : public QObject {
    Q_OBJECT

private slots:
    void verdictsAreThoseOfTryingEveryRule()
    {
        QRandomGenerator random(15);
        int decided = 0;
        for (int round = 0; round < 60; ++round) {
            std::vector<std::pair<std::string, bool>> rules;
            std::string file = "User-agent: *\n";
            for (int left = random.bounded(1, 800); left > 0; --left) {
                const auto& [pattern, allows] = rules.emplace_back(randomPattern(random), random.bounded(2) == 0);
                file.append(allows ? "Allow: " : "Disallow: ").append(pattern).append("\n");
            }
            const RobotsRules indexed(file, builtInBot(round % 2 == 0 ? "googlebot" : "sitewalk"));
            for (int trial = 0; trial < 200; ++trial) {
                const std::string path = randomText(random, pathPieces, 12);
                // The longest rule wins, then an Allow, then the first.
                std::pair<std::size_t, bool> best{0, true};
                int line = 0;
                for (std::size_t index = 0; index < rules.size(); ++index) {
                    const std::pair rank{rules[index].first.size(), rules[index].second};
                    if (rank > best && matchesRobotsPattern(rules[index].first, path)) {
                        best = rank;
                        line = static_cast<int>(index) + 2;
                    }
                }
                const RobotsVerdict verdict = indexed.checkPath(path);
                QCOMPARE(verdict.allowed, best.second);
                QCOMPARE(verdict.decidedBy ? verdict.decidedBy->line : 0, line);
                decided += line > 0 ? 1 : 0;
            }
        }
        QVERIFY(decided > 5000);
    }

    // A verdict's basis depends on the rules that lose, too.
    void everyMatchingPatternIsACandidate()
    {
        QRandomGenerator random(16);
        const std::vector<std::string> anyPieces{"a",       "ab", "*", "$", " ", "/", "\xff", std::string(1, '\0'),
                                                 "abcdefgh"};
        std::vector<std::string> patterns;
        PatternIndex index;
        for (int count = 0; count < 2000; ++count)
            index.add(patterns.emplace_back(randomText(random, anyPieces, 7)));
        for (int trial = 0; trial < 1000; ++trial) {
            const std::string path = randomText(random, anyPieces, 12);
            const std::vector<std::uint32_t> candidates = index.candidatesFor(path);
            QVERIFY(std::ranges::adjacent_find(candidates, std::greater_equal()) == candidates.end());
            for (std::uint32_t number = 0; number < patterns.size(); ++number)
                QVERIFY(!matchesRobotsPattern(patterns[number], path) ||
                        std::ranges::binary_search(candidates, number));
        }
    }

    void fewOfManyRulesAreCandidates()
    {
        PatternIndex index;
        for (int number = 0; number < 15'000; ++number)
            index.add("/*/catalogue/*?filter" + std::to_string(number) + "=*&sort=");
        QVERIFY(index.candidatesFor("/en/catalogue/mugs?filter77=red&sort=price").size() < 100);
    }
};

QTEST_GUILESS_MAIN(PatternIndexTest)
#include "pattern_index_test.moc"
