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

class PackedRowSource : public ComputedRowSource {
public:
    PackedRowSource(Database& database, const Report& report, const Query& query, const QString& expression,
                    UnpackRows unpack)
        : ComputedRowSource(report, query, &database),
          m_database(database),
          m_select("SELECT v.url_id, u.url, CAST(" + expression + " AS BLOB) FROM " + visits::table({}).from +
                   " WHERE v.crawl_id = ? AND " + visits::isLivePage()),
          m_onePage(database, m_select + " AND v.url_id = ?"),
          m_unpack(unpack)
    {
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
    void produce(const Visitor& visit) override
    {
        if (query().subject != UrlId::None) {
            visitPages(m_onePage.run(query().crawl, query().subject), {}, visit);
            return;
        }
        const SegmentMembers segment(m_database, query());
        Statement pages = m_database.run(m_select + " ORDER BY v.url_id", query().crawl);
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
            row.key = RowKey{raw(row.url)} << packedRowBits;
            row.cells.front() = pages.get<QString>(1);
            const std::vector<Cell>& cells = unpacked(view(pages.get<QByteArray>(2)));
            for (auto first = cells.begin(); goesOn && cells.end() - first >= width; first += width, ++row.key) {
                std::copy_n(first, width, row.cells.begin() + 1);
                goesOn = visit(row);
            }
        }
        pages.finish();
    }

    const std::vector<Cell>& unpacked(std::string_view packed)
    {
        const Hash hash = hashOf(packed);
        auto& [held, cells] = m_unpacked[raw(hash) % m_unpacked.size()];
        if (std::exchange(held, hash) != hash) {
            cells.clear();
            m_unpack(packed, cells);
        }
        return cells;
    }

    Database& m_database;
    QString m_select;
    Statement m_onePage;
    UnpackRows m_unpack;
    std::array<std::pair<Hash, std::vector<Cell>>, mostUnpackedValuesKept> m_unpacked{};
};

} // namespace

Report::Open rowsPackedInPages(const QString& expression, UnpackRows unpack)
{
    return [=](Database& database, const Report& report, const Query& query) {
        return std::make_unique<PackedRowSource>(database, report, query, expression, unpack);
    };
}

} // namespace sitewalk
