#include "tables/sql_rows.h"

#include "base/tr.h"
#include "model/note.h"
#include "project/link_reader.h"
#include "tables/facet_tests.h"
#include "tables/log_tables.h"
#include "tables/row_filter.h"
#include "tables/row_sorter.h"
#include "tables/visit_columns.h"

#include <QScopedValueRollback>

#include <map>

namespace sitewalk {
namespace {

Cell cellAt(const Statement& row, int place, const Column& column)
{
    if (row.isNull(place))
        return {};
    if (column.isTextual())
        return row.get<QString>(place);
    if (column.type == ColumnType::Decimal || column.type == ColumnType::Percent)
        return row.get<double>(place);
    return row.get<qint64>(place);
}

CellView viewAt(const Statement& row, int place, const Column& column)
{
    if (row.isNull(place))
        return {};
    return column.isTextual() ? CellView(row.get<std::string_view>(place)) : CellView(row.get<double>(place));
}

QString filledInFor(const Query& query, const QString& sql)
{
    return withLogTablesOf(query.days, sql)
        .replace("$crawl", QString::number(raw(query.crawl)))
        .replace("$depth", query.depth ? QString::number(*query.depth) : "NULL")
        .replace("$subject", QString::number(raw(query.subject)));
}

QString filterSql(const Report& report, const Query& query)
{
    return RowFilter(report, query).sql([&](std::size_t column) {
        return filledInFor(query, report.columns[column].sql);
    });
}

class SqlRowSource : public RowSource {
public:
    SqlRowSource(Database& database, const Report& report, Query query, SqlTable table)
        : m_database(database),
          m_report(report),
          m_query(std::move(query)),
          m_table(std::move(table)),
          m_urlTests(&database, report, m_query.crawl)
    {
    }

    std::vector<RowKey> orderedKeys(const Cancel& cancel) override
    {
        std::vector<RowKey> keys;
        if (m_table.isSummary) {
            scan(
                [&](const Row& row) {
                    keys.push_back(row.key);
                    m_summary[row.key] = row;
                    return true;
                },
                cancel);
            return keys;
        }
        if (m_query.sortColumn)
            return sortedKeys(m_report.columns[*m_query.sortColumn], cancel);
        for (Statement rows = select(testsUrls() ? identity() : m_table.key, filter() + order());
             !cancel.requested() && rows.next();) {
            if (passesChosenFacet(rows))
                keys.push_back(rows.get<RowKey>(0));
        }
        return keys;
    }

    std::vector<Row> rows(std::span<const RowKey> keys) override
    {
        std::vector<Row> result;
        QStringList list;
        for (const RowKey key : keys) {
            if (const auto known = m_summary.find(key); known != m_summary.end())
                result.push_back(known->second);
            else
                list << QString::number(key);
        }
        if (list.isEmpty())
            return result;
        const QScopedValueRollback skipping(m_skipsSegment, !m_table.from.contains("$segment"));
        for (Statement rows = select(wholeRow(), " AND " + m_table.key + " IN (" + list.join(',') + ')'); rows.next();)
            result.push_back(rowOf(rows));
        return result;
    }

    void scan(const Visitor& visit, const Cancel& cancel) override
    {
        for (Statement rows = select(wholeRow(), filter() + order()); !cancel.requested() && rows.next();) {
            if (passesChosenFacet(rows) && !visit(rowOf(rows)))
                return;
        }
    }

    qint64 count(const Cancel& cancel) override
    {
        return testsUrls() ? std::ssize(orderedKeys(cancel)) : select("count(*)", filter()).single<qint64>();
    }

    FacetCounts countFacets(const Cancel& cancel) override
    {
        // Rows come back with a bit for each facet, and are counted in SQL unless their URLs have to be tested.
        QString bits = "0";
        for (std::size_t facet = 0; facet < m_report.facets.size(); ++facet)
            bits += " | (iif(" + conditionOf(facet) + ", 1, 0) << " + QString::number(facet) + ')';
        const bool readsUrls =
            std::ranges::any_of(m_report.facets, [](const Facet& facet) { return !!facet.loadUrlTest; });
        FacetCounts counts = m_urlTests.emptyCounts();
        Statement rows = readsUrls ? select(identity() + ", 1, " + bits, filter())
                                   : select("0, NULL, NULL, count(*), " + bits, filter() + " GROUP BY 5");
        while (!cancel.requested() && rows.next()) {
            const auto url = rows.get<UrlId>(1);
            const auto target = rows.get<UrlId>(2);
            const auto number = rows.get<qint64>(3);
            const auto passed = rows.get<quint64>(4);
            counts.all += number;
            for (std::size_t facet = 0; facet < counts.ofFacets.size(); ++facet) {
                if ((passed >> facet & 1) != 0 && m_urlTests.passes(facet, url, target))
                    *counts.ofFacets[facet] += number;
            }
        }
        return counts;
    }

private:
    QString filledIn(const QString& sql) const { return filledInFor(m_query, sql); }

    // In the order of order(), which takes SQLite several times as long.
    std::vector<RowKey> sortedKeys(const Column& column, const Cancel& cancel)
    {
        RowSorter sorter(column, m_query.order);
        const int place = testsUrls() ? 3 : 1;
        for (Statement rows = select((testsUrls() ? identity() : m_table.key) + ", " + column.sql,
                                     filter() + " ORDER BY " + m_table.key);
             !cancel.requested() && rows.next();) {
            if (passesChosenFacet(rows))
                sorter.add(rows.get<RowKey>(0), sorter.valueOfView(viewAt(rows, place, column)));
        }
        return sorter.sortedKeys();
    }

    // The user's text comes in last, so that no placeholder is sought in it.
    Statement select(const QString& what, const QString& tail)
    {
        QString head = filledIn("SELECT " + what + " FROM " + m_table.from + " WHERE " + m_table.where);
        if (m_table.url != "NULL" && !head.contains("$segment"))
            head += " AND " + m_table.url + " $segment";
        head.replace("$segment", segmentTest());
        return m_database.run(head + tail);
    }

    // What follows a URL's id. Rows that are asked for by their keys have passed it already.
    QString segmentTest() const
    {
        if (m_query.segment.isEmpty() || m_query.subject != UrlId::None || m_skipsSegment)
            return "IS NOT -1";
        const QString members = segmentSql(m_query.crawl, m_query.segment);
        if (!m_table.takesTargetsOfSegment)
            return "IN (" + members + ')';
        return "IN (" + members + " UNION ALL SELECT value FROM json_each('[" + targetsOf(members).join(',') + "]'))";
    }

    QStringList targetsOf(const QString& members) const
    {
        std::vector<UrlId> pages;
        for (Statement rows = m_database.run(members); rows.next();)
            pages.push_back(rows.get<UrlId>(0));
        QStringList targets;
        for (const UrlId target : LinkReader(m_database, m_query.crawl).targetsOf(std::move(pages)))
            targets << QString::number(raw(target));
        return targets;
    }

    bool testsUrls() const { return m_query.facet && m_report.facets[*m_query.facet].loadUrlTest; }

    bool passesChosenFacet(const Statement& row)
    {
        return !testsUrls() || m_urlTests.passes(*m_query.facet, row.get<UrlId>(1), row.get<UrlId>(2));
    }

    QString conditionOf(std::size_t facet) const
    {
        const QString& condition = m_report.facets[facet].sql;
        return condition.isEmpty() ? "1" : '(' + filledIn(condition) + ')';
    }

    QString identity() const { return m_table.key + ", " + m_table.url + ", " + m_table.target; }

    QString wholeRow() const
    {
        QStringList parts{identity()};
        for (const Column& column : m_report.columns)
            parts << column.sql;
        return parts.join(", ");
    }

    Row rowOf(const Statement& statement) const
    {
        Row row{.key = statement.get<RowKey>(0), .url = statement.get<UrlId>(1), .target = statement.get<UrlId>(2)};
        row.cells.reserve(m_report.columns.size());
        for (const Column& column : m_report.columns)
            row.cells.push_back(cellAt(statement, 3 + static_cast<int>(row.cells.size()), column));
        return row;
    }

    QString filter() const
    {
        return (m_query.facet ? " AND " + conditionOf(*m_query.facet) : QString()) + filterSql(m_report, m_query);
    }

    QString order() const
    {
        if (!m_query.sortColumn)
            return " ORDER BY " + m_table.key;
        const Column& column = m_report.columns[*m_query.sortColumn];
        return " ORDER BY " + sortKeySql(column, filledIn(column.sql)) +
               (m_query.order == Qt::AscendingOrder ? " ASC" : " DESC") + " NULLS LAST, " + m_table.key;
    }

    Database& m_database;
    const Report& m_report;
    Query m_query;
    SqlTable m_table;
    FacetUrlTests m_urlTests;
    std::map<RowKey, Row> m_summary; // As it was read for its order.
    bool m_skipsSegment = false;
};

} // namespace

Report::Open sqlRows(SqlTable table)
{
    return [parts = std::move(table)](Database& database, const Report& report, const Query& query) {
        return std::make_unique<SqlRowSource>(database, report, query, parts);
    };
}

QString segmentSql(CrawlId crawl, const UrlFilter& segment)
{
    const Query query{.crawl = crawl, .conditions = segment.conditions};
    const bool isByAddress =
        std::ranges::all_of(segment.conditions, [](const Condition& condition) { return condition.column == "url"; });
    return (isByAddress
                ? "SELECT u.id FROM urls u WHERE 1"
                : filledInFor(query, "SELECT v.url_id FROM " + visits::table({}).from + " WHERE v.crawl_id = $crawl")) +
           filterSql(*segment.urls, query);
}

QString labelSql(const EnumLabels& labels, const QString& code, const QString& detail)
{
    QString cases;
    for (const EnumEntry& entry : labels)
        cases += " WHEN " + QString::number(entry.value) + " THEN " + sql::quoted(entry.label);
    return "CASE WHEN " + code + " IS NOT NULL THEN replace(CASE " + code + cases + " END, '%1', coalesce(" + detail +
           ", '')) END";
}

QString noteSentenceSql(const QString& code, const QString& detail)
{
    return labelSql(enumLabels<NoteCode>(), code, detail);
}

} // namespace sitewalk
