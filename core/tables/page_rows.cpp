#include "tables/page_rows.h"

#include "base/ascii.h"
#include "base/hash.h"
#include "tables/computed_rows.h"
#include "tables/segments.h"
#include "tables/visit_columns.h"

#include <array>

namespace sitewalk {
namespace {

// A row's key is its page and its place among that page's rows.
constexpr int packedRowBits = 22;
// The pages of a template often hold the very same value.
constexpr std::size_t mostUnpackedValuesKept = 64;

Cell cellOfView(const CellView& viewed)
{
    return std::visit(
        []<class Value>(const Value& value) -> Cell {
            if constexpr (std::is_same_v<Value, std::string_view>)
                return toQString(value);
            else
                return value;
        },
        viewed);
}

class PackedRowSource : public ComputedRowSource {
public:
    PackedRowSource(Database& database, const Report& report, const Query& query, const QString& expression,
                    UnpackRows unpack)
        : ComputedRowSource(report, query, &database),
          m_database(database),
          m_expression(expression),
          m_onePage(database, select("u.url") + " AND v.url_id = ?"),
          m_unpack(unpack)
    {
    }

    // Without making the rows, of which a large site has tens of millions.
    std::vector<RowKey> orderedKeys(const Cancel& cancel) override
    {
        if (!isUnfiltered() || query().subject != UrlId::None)
            return ComputedRowSource::orderedKeys(cancel);
        const std::optional<std::size_t> column = query().sortColumn;
        const std::size_t width = report().columns.size() - 1;
        RowSorter sorter(report().columns[column.value_or(0)], query().order);
        std::vector<RowKey> unsorted;
        m_unpacked.fill({}); // Their values are another sorter's.
        const SegmentMembers segment(m_database, query());
        Statement pages = m_database.run(select(column == 0 ? "u.url" : "NULL") + " ORDER BY v.url_id", query().crawl);
        while (!cancel.requested() && pages.next()) {
            const auto page = pages.get<UrlId>(0);
            if (!segment.contains(page))
                continue;
            Unpacked& held = unpacked(pages.get<std::string_view>(2));
            const std::size_t rows = held.views.cells.size() / width;
            for (std::size_t row = held.values.size(); column > 0 && row < rows; ++row)
                held.values.push_back(sorter.valueOfView(held.views.cells[row * width + *column - 1]));
            const auto url = sorter.valueOfView(column == 0 ? pages.get<std::string_view>(1) : CellView());
            for (std::size_t row = 0; row < rows; ++row) {
                if (column)
                    sorter.add(keyOf(page, row), column == 0 ? url : held.values[row]);
                else
                    unsorted.push_back(keyOf(page, row));
            }
        }
        return column ? sorter.sortedKeys() : std::move(unsorted);
    }

    std::vector<Row> rows(std::span<const RowKey> keys) override
    {
        std::vector<Row> result;
        for (const RowKey key : keys) {
            visitPages(m_onePage.run(query().crawl, key >> packedRowBits), {}, [&](const Row& row) {
                if (row.key == key)
                    result.push_back(row);
                return row.key < key;
            });
        }
        return result;
    }

private:
    // Its cells and values are made when they are first needed.
    struct Unpacked {
        std::string packed;
        UnpackedCells views;
        std::vector<Cell> cells;
        std::vector<RowSorter::Value> values; // Of the column to sort by.
    };

    static RowKey keyOf(UrlId page, std::size_t row)
    {
        return (RowKey{raw(page)} << packedRowBits) + static_cast<RowKey>(row);
    }

    QString select(const QString& url) const
    {
        return "SELECT v.url_id, " + url + ", " + m_expression + " FROM " + visits::table({}).from +
               " WHERE v.crawl_id = ? AND " + visits::isLivePage();
    }

    void produce(const Visitor& visit) override
    {
        if (query().subject != UrlId::None) {
            visitPages(m_onePage.run(query().crawl, query().subject), {}, visit);
            return;
        }
        const SegmentMembers segment(m_database, query());
        Statement pages = m_database.run(select("u.url") + " ORDER BY v.url_id", query().crawl);
        visitPages(pages, segment, visit);
    }

    void visitPages(Statement& pages, const SegmentMembers& segment, const Visitor& visit)
    {
        Row row{.cells = std::vector<Cell>(report().columns.size())};
        const std::ptrdiff_t width = std::ssize(row.cells) - 1;
        for (bool goesOn = true; goesOn && pages.next();) {
            row.url = pages.get<UrlId>(0);
            if (!segment.contains(row.url))
                continue;
            row.key = keyOf(row.url, 0);
            row.cells.front() = pages.get<QString>(1);
            Unpacked& held = unpacked(pages.get<std::string_view>(2));
            std::vector<Cell>& cells = held.cells;
            if (cells.empty())
                std::ranges::transform(held.views.cells, std::back_inserter(cells), cellOfView);
            for (auto first = cells.begin(); goesOn && cells.end() - first >= width; first += width, ++row.key) {
                std::copy_n(first, width, row.cells.begin() + 1);
                goesOn = visit(row);
            }
        }
        pages.finish();
    }

    Unpacked& unpacked(std::string_view packed)
    {
        Unpacked& held = m_unpacked[raw(hashOf(packed)) % m_unpacked.size()];
        if (held.packed != packed) {
            held.packed = packed;
            held.views.cells.clear();
            held.views.texts.clear();
            held.cells.clear();
            held.values.clear();
            m_unpack(held.packed, held.views);
        }
        return held;
    }

    Database& m_database;
    QString m_expression;
    Statement m_onePage;
    UnpackRows m_unpack;
    std::array<Unpacked, mostUnpackedValuesKept> m_unpacked{};
};

} // namespace

Report::Open rowsPackedInPages(const QString& expression, UnpackRows unpack)
{
    return [=](Database& database, const Report& report, const Query& query) {
        return std::make_unique<PackedRowSource>(database, report, query, expression, unpack);
    };
}

} // namespace sitewalk
