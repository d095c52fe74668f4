#include "crawl/robots_store.h"

#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

using namespace sitewalk;

class RobotsStoreTest : public QObject {
    Q_OBJECT

private slots:
    void rulesLeaveMemoryAndComeBackTheSame_data()
    {
        QTest::addColumn<QString>("subfolder");
        QTest::newRow("on disk") << ".";
        QTest::newRow("without a temporary folder") << "missing";
    }

    void rulesLeaveMemoryAndComeBackTheSame()
    {
        QFETCH(QString, subfolder);
        const QTemporaryDir temporary;
        const auto restore = qScopeGuard([usual = qgetenv("TMPDIR")] { qputenv("TMPDIR", usual); });
        qputenv("TMPDIR", temporary.filePath(subfolder).toUtf8());

        const auto fileOf = [](int host) { return "User-agent: *\nDisallow: /" + QByteArray::number(host) + "$\n"; };
        RobotsStore store(builtInBot("sitewalk"), 1000);
        const RobotsStore::Id absent = store.add({});
        std::vector<RobotsStore::Id> ids;
        std::vector<std::weak_ptr<const RobotsRules>> parsed(200);
        for (int host = 0; host < 200; ++host)
            parsed[host] = store.rulesOf(ids.emplace_back(store.add(fileOf(host))));
        QCOMPARE(std::ranges::count_if(parsed, [](const auto& rules) { return !rules.expired(); }), 10);
        for (int host = 0; host < 200; ++host) {
            QCOMPARE(store.contentOf(ids[host]), fileOf(host));
            QVERIFY(!store.rulesOf(ids[host])->checkPath('/' + std::to_string(host)).allowed);
            QVERIFY(store.rulesOf(ids[host])->checkPath('/' + std::to_string(host + 1)).allowed);
        }
        QVERIFY(store.rulesOf(absent)->checkPath("/").allowed);
    }
};

QTEST_GUILESS_MAIN(RobotsStoreTest)
#include "store_test.moc"
