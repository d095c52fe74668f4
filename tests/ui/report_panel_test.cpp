#include "models/list_table.h"
#include "panels/report_panel.h"
#include "support/fixture.h"
#include "ui/window_driver.h"

#include <QClipboard>
#include <QHeaderView>
#include <QSignalSpy>
#include <QTest>

using namespace sitewalk;
using namespace sitewalk::test;

namespace {

Report numbersReport()
{
    return {.id = "numbers", .title = "Numbers", .columns = {{"number", "Number", ColumnType::Code}}};
}

RowList numbersBelow(std::size_t end)
{
    return {end, [](std::size_t index) { return Row{.cells = {static_cast<qint64>(index)}}; }};
}

} // namespace

class ReportPanelTest : public QObject {
    Q_OBJECT

private slots:
    void aDistantRowIsAnnouncedAsPickedOnceItIsRead()
    {
        const UserHome home;
        auto* source = new ListTable(numbersReport());
        ReportPanel panel(source);
        std::optional<RowKey> picked;
        connect(&panel, &ReportPanel::currentCellRead, this, [&](bool wasPicked) {
            if (wasPicked && panel.currentRow())
                picked = panel.currentRow()->key;
        });
        source->setRows(numbersBelow(5000));
        panel.selectKey(4000);
        QTRY_COMPARE(picked.value_or(0), 4000);

        panel.table().horizontalHeader()->setSortIndicator(0, Qt::DescendingOrder);
        QTRY_COMPARE(panel.table().currentIndex().row(), 999);
        QCOMPARE(panel.selectedKey().value_or(0), 4000);
    }

    void aColumnOfLabelsWidensForALongerOne()
    {
        const UserHome home;
        const EnumLabels verdicts{{0, "ok", "OK"}, {1, "elsewhere", "It leads to quite another page"}};
        Report report = numbersReport();
        report.columns.insert(report.columns.begin(), {"verdict", "Verdict", ColumnType::Enum, {}, true, &verdicts});
        auto* source = new ListTable(report);
        ReportPanel panel(source);
        panel.resize(900, 400);
        panel.show();
        source->setRows(
            {500, [](std::size_t index) { return Row{.cells = {qint64{index == 499}, static_cast<qint64>(index)}}; }});
        QTRY_COMPARE(panel.table().model()->index(0, 0).data().toString(), "OK");
        const int needed = panel.table().fontMetrics().horizontalAdvance(verdicts.back().label);
        QTRY_VERIFY(panel.table().columnWidth(0) < needed);

        panel.table().horizontalHeader()->setSortIndicator(1, Qt::DescendingOrder);
        QTRY_VERIFY(panel.table().columnWidth(0) > needed);
    }

    void aListIsCopiedAndExportedAsItIsShown()
    {
        const UserHome home;
        const Fixture fixture;
        auto* source = new ListTable(numbersReport());
        ReportPanel panel(source);
        source->setRows(numbersBelow(22));
        panel.table().horizontalHeader()->setSortIndicator(0, Qt::DescendingOrder);
        panel.showWhere({{"number", Relation::AtLeast, "18"}});
        QTRY_COMPARE(panel.table().model()->rowCount(), 4);
        panel.table().selectAll();
        panel.findChild<QAction*>("copyRows")->trigger();
        QTRY_COMPARE(QGuiApplication::clipboard()->text(), "Number\n21\n20\n19\n18");

        const QSignalSpy messages(source, &TableSource::messagePosted);
        source->exportRows(panel.findChild<ReportModel*>()->query(), fixture.path("numbers.csv"), ExportFormat::Csv);
        QTRY_COMPARE(messages.size(), 1);
        QVERIFY(contentOf(fixture.path("numbers.csv")).simplified().endsWith("number 21 20 19 18"));
    }
};

QTEST_MAIN(ReportPanelTest)
#include "report_panel_test.moc"
