#include "base/case_folding.h"
#include "tables/row_sorter.h"

#include <QRandomGenerator>
#include <QTest>

#include <numeric>

using namespace sitewalk;

namespace {

std::vector<RowKey> sorted(ColumnType type, Qt::SortOrder order, const std::vector<Cell>& cells)
{
    const Column column{"value", {}, type};
    RowSorter sorter(column, order);
    for (std::size_t index = 0; index < cells.size(); ++index)
        sorter.add(static_cast<RowKey>(index), cells[index]);
    return sorter.sortedKeys();
}

} // namespace

class RowSorterTest : public QObject {
    Q_OBJECT

private slots:
    void numbersSortByValueWithEmptyCellsLast()
    {
        const std::vector<Cell> cells{{}, qint64{10}, -2.5, qint64{0}, qint64{10}, -30.0};
        QCOMPARE(sorted(ColumnType::Decimal, Qt::AscendingOrder, cells), (std::vector<RowKey>{5, 2, 3, 1, 4, 0}));
        QCOMPARE(sorted(ColumnType::Decimal, Qt::DescendingOrder, cells), (std::vector<RowKey>{1, 4, 3, 2, 5, 0}));
    }

    void textsSortAsAPlainStableSortWould()
    {
        QRandomGenerator random(16);
        const QStringList parts{"", "a", "A", "ž", "Ž", "longer than eight"};
        std::vector<Cell> cells(150'000); // Enough to be sorted on several threads.
        for (Cell& cell : cells)
            cell = "" + parts[random.bounded(6)] + parts[random.bounded(6)] + parts[random.bounded(6)] +
                   QString::number(random.bounded(300)).repeated(random.bounded(3));
        std::vector<std::string> texts(cells.size());
        std::ranges::transform(cells, texts.begin(),
                               [](const Cell& cell) { return foldCase(std::get<QString>(cell).toStdString()); });
        const auto folded = [&](RowKey key) { return std::string_view(texts[key]); };
        std::vector<RowKey> expected(cells.size());
        std::iota(expected.begin(), expected.end(), 0);
        std::ranges::stable_sort(expected, std::greater(), folded);
        QCOMPARE(sorted(ColumnType::Text, Qt::DescendingOrder, cells), expected);
        std::ranges::stable_sort(expected, {}, folded);
        QCOMPARE(sorted(ColumnType::Text, Qt::AscendingOrder, cells), expected);
    }
};

QTEST_GUILESS_MAIN(RowSorterTest)
#include "row_sorter_test.moc"
