#include "catalogue/catalogue.h"

#include <QDir>
#include <QTest>

using namespace sitewalk;

namespace {

// They exist, and none leads back to it.
bool hasSoundRoots(const Check& check, std::size_t mostSteps)
{
    return mostSteps > 0 && std::ranges::all_of(check.roots, [&](const RootCheck& root) {
               const Check* found = findCheck(root.id);
               return found && hasSoundRoots(*found, mostSteps - 1);
           });
}

} // namespace

class CatalogueTest : public QObject {
    Q_OBJECT

private slots:
    void everyFolderOfTopicsIsListedOnce()
    {
        QStringList listed;
        for (const Topic& topic : allTopics())
            listed << QString(topic.key).replace('-', '_');
        listed.sort();
        QCOMPARE(listed,
                 QDir(SITEWALK_SOURCE_DIR "/core/topics").entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name));
    }

    void noTwoTopicsUseOneName()
    {
        QStringList columns;
        for (const Column& column : reports::urls().columns)
            columns << column.key;
        QCOMPARE(columns.removeDuplicates(), 0);
        QStringList ids;
        for (const Report* report : exportableReports())
            ids << report->id;
        for (const DetailReport& tab : allReports().ofUrl)
            ids << tab.report->id;
        QCOMPARE(ids.removeDuplicates(), 0);
    }

    // Topics cannot include one another, so the compiler does not check these.
    void whatATopicNamesOfAnotherExists()
    {
        for (const Check& check : allChecks())
            QVERIFY2(hasSoundRoots(check, allChecks().size()), check.id);
        QStringList known{tabs::summary, tabs::source,         tabs::difference,
                          tabs::preview, tabs::structuredData, tabs::speed};
        for (const DetailReport& tab : allReports().ofUrl)
            known << tab.report->id;
        for (const SidebarEntry& entry : allReports().sidebar) {
            QVERIFY2(known.contains(entry.detailTab), entry.id);
            for (const char* check : entry.checks)
                QVERIFY2(findCheck(check), check);
            for (const std::string_view topic : entry.topics)
                QVERIFY2(std::ranges::count(allTopics(), topic, &Topic::key) == 1, entry.id);
        }
    }

    void aCheckKnowsItsTopic()
    {
        QCOMPARE(topicOf(*findCheck("broken-link")).key, "responses");
        QCOMPARE(topicOf(*findCheck("fake-bot")).key, "logs");
    }
};

QTEST_GUILESS_MAIN(CatalogueTest)
#include "catalogue_test.moc"
