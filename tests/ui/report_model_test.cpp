#include "catalogue/catalogue.h"
#include "models/list_table.h"
#include "models/project_table.h"
#include "models/report_model.h"
#include "support/fixture.h"
#include "ui/window_driver.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

class ReportModelTest : public QObject {
    Q_OBJECT

private slots:
    void rowsArriveInBlocksAndTheNewestQueryWins()
    {
        const UserHome home;
        Fixture fixture;
        fixture.crawl(Site({{"/", page("Home", links(numbered("/p", 6000)))}}), {{"max-urls", 1}});
        Document document;
        document.open(fixture.project());
        QTRY_VERIFY(document.reader());
        ProjectTable source(document, reports::urls());
        ReportModel model(source);
        const Query all{.crawl = document.shownCrawlId(), .columns = {0}};
        model.setQuery(all);
        QTRY_COMPARE(model.rowCount(), 6001);
        QVERIFY(model.rowAt(0) && !model.rowAt(6000));
        for (int row = 100; row <= 6000; row += 100)
            QTRY_VERIFY(model.index(row, 0).data().toString().endsWith("/p" + QString::number(row - 1)));
        QVERIFY2(!model.rowAt(0), "the first block has made room for later ones");

        const QAbstractItemModelTester tester(&model);
        for (const QString text : {"/p1", "nothing", "/p599"})
            model.setQuery({.crawl = all.crawl, .text = text, .columns = {0}});
        QTRY_VERIFY(!model.isLoading());
        QCOMPARE(model.rowCount(), 11);
        model.setQuery(all);
        QTRY_COMPARE(model.rowCount(), 6001);
        model.clear();
        QCOMPARE(model.rowCount(), 0);
    }

    void manyRowsAreAddedInStepsAndAnnouncedOnce()
    {
        constexpr int count = 500'000;
        const Report report{.id = "numbers", .columns = {{"number", "Number", ColumnType::Integer}}};
        ListTable source(std::make_shared<const Report>(report),
                         {count, [](std::size_t index) { return Row{.cells = {static_cast<qint64>(index)}}; }});
        ReportModel model(source);
        const QSignalSpy steps(&model, &ReportModel::rowsInserted);
        const QSignalSpy ends(&model, &ReportModel::reordered);
        model.setQuery({.sortColumn = 0, .order = Qt::DescendingOrder});
        QTRY_VERIFY_WITH_TIMEOUT(!model.isLoading(), 60'000);
        QCOMPARE(model.rowCount(), count);
        QCOMPARE(model.keys().front(), count - 1);
        QVERIFY(steps.size() > 1);
        QCOMPARE(ends.size(), 1);
    }
};

QTEST_MAIN(ReportModelTest)
#include "report_model_test.moc"
