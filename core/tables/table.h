#pragma once

#include "base/cancel.h"
#include "base/enum_labels.h"
#include "project/database.h"
#include "settings/settings.h"

#include <QDate>

#include <functional>
#include <span>
#include <variant>

namespace sitewalk {

struct CrawlRecord;
struct VitalLimits;

enum class ColumnType {
    Text,
    Url,
    Integer,
    Code, // A number that is no quantity, such as a status: shown without digit groups.
    Decimal,
    Percent, // A share from 0 to 1.
    Boolean,
    Time,  // Seconds since 1970.
    Enum,  // A value that the column's labels name.
    Flags, // Several, as bits.
};

// For Column::shownAtFirst.
constexpr bool hiddenAtFirst = false;

struct Column {
    const char* key; // Scripts rely on it.
    QString heading;
    ColumnType type = ColumnType::Text;
    QString sql = {}; // For reports that SQL answers.
    bool shownAtFirst = true;
    const EnumLabels* labels = nullptr;
    int width = 0; // In characters, for a text that needs more or less room than most.
    // On screen: a bar shows the cell's share of this setting; an empty cell reads "Missing".
    int Settings::* limit = nullptr;
    bool marksMissing = false;
    bool isSiteWide = false;            // In the report urls: it does not follow from the URL's own reply.
    const VitalLimits* bands = nullptr; // On screen, a figure past them is marked.
    const char* shownAfter = nullptr;   // On screen it follows that column. Exports keep their released order.

    bool isTextual() const { return type == ColumnType::Text || type == ColumnType::Url; }
};

template <class Enum>
Column enumColumn(const char* key, const QString& heading, const QString& expression, bool shownAtFirst = true)
{
    return {key, heading, ColumnType::Enum, expression, shownAtFirst, &enumLabels<Enum>()};
}

inline Column siteWide(Column column)
{
    column.isSiteWide = true;
    return column;
}

using Cell = std::variant<std::monostate, qint64, double, QString>;

// Names a row within its report, for as long as that row exists.
using RowKey = qint64;

struct Row {
    RowKey key = 0;
    UrlId url = UrlId::None; // What the row is about, for the detail pane.
    std::vector<Cell> cells;
    UrlId target = UrlId::None; // What that URL refers to, in a row that is about both.

    bool operator==(const Row&) const = default;
};

// A ready-made filter, which the window shows as a chip with its count. A row must pass each test that it has.
struct Facet {
    using UrlTest = std::function<bool(UrlId url, UrlId target)>;

    const char* key; // Scripts rely on it.
    QString label;
    QString sql = {};
    std::function<bool(const Row&)> accepts = {}; // For reports that SQL does not answer.
    // For one that follows a check's findings. It gives no test if the check did not run, and then keeps no row.
    std::function<UrlTest(Database&, CrawlId)> loadUrlTest = {};
    QString description = {};
    std::vector<const char*> columns = {}; // Those that it is about. The window shows them while it is chosen.
};

// How many rows a query would have without a facet, and with each of its report's. Nothing where that is not known.
struct FacetCounts {
    qint64 all = 0;
    std::vector<std::optional<qint64>> ofFacets;
};

enum class Relation { Contains, Lacks, StartsWith, Is, IsNot, AtLeast, AtMost, Empty, Filled };

// A test of one column. The value is as exports write it, so a saved condition holds in any language.
struct Condition {
    QString column;
    Relation relation = Relation::Is;
    QString value = {};

    bool operator==(const Condition&) const = default;
};

using Conditions = std::vector<Condition>; // All must hold.

struct Report;

// The URLs that meet some conditions. Without any, all.
struct UrlFilter {
    const Report* urls = nullptr; // The report of all URLs, whose columns the conditions name.
    Conditions conditions = {};

    bool isEmpty() const { return conditions.empty(); }
    bool operator==(const UrlFilter& other) const { return conditions == other.conditions; }
};

// Days in UTC, both included. A null date leaves that end open.
struct DayRange {
    QDate from = {};
    QDate to = {};

    bool isAll() const { return from.isNull() && to.isNull(); }
    bool operator==(const DayRange&) const = default;
};

// Which rows of a report are wanted, and in what order.
struct Query {
    CrawlId crawl = CrawlId::None;
    UrlId subject = UrlId::None; // For reports about one URL.
    std::optional<int> depth;    // For the report of pages by depth.
    int cause = 0;               // For the report of one cause's findings.
    QString folder;              // For the report of a folder's URLs: how they begin, in this very case.
    DayRange days = {};          // For the reports that count the hits of logs.
    std::optional<std::size_t> facet;
    QString text;                     // Sought in the columns below, in any case.
    std::vector<std::size_t> columns; // Those shown or exported, in their order.
    Conditions conditions;
    UrlFilter segment; // It keeps the rows about those URLs.
    std::optional<std::size_t> sortColumn;
    Qt::SortOrder order = Qt::AscendingOrder; // Empty cells come last either way.
    // For a caller that needs no total. Rows that are slow to list may then end after so many keys.
    std::optional<std::size_t> enoughKeys;

    bool operator==(const Query&) const = default;
};

// The rows that a query asks for. Failures stick to the database.
class RowSource {
public:
    using Visitor = std::function<bool(const Row&)>; // False stops the scan.

    virtual ~RowSource() = default;

    virtual std::vector<RowKey> orderedKeys(const Cancel& cancel) = 0;
    // In any order, without those that no longer exist.
    virtual std::vector<Row> rows(std::span<const RowKey> keys) = 0;
    // All rows in their order, without holding them.
    virtual void scan(const Visitor& visit, const Cancel& cancel) = 0;
    virtual qint64 count(const Cancel& cancel) = 0;
    // The query must have no facet.
    virtual FacetCounts countFacets(const Cancel& cancel) = 0;
};

// A table, declared once for its view and for every export.
struct Report {
    using Open = std::function<std::unique_ptr<RowSource>(Database&, const Report&, const Query&)>;

    const char* id; // Scripts rely on it.
    QString title;
    QString whenEmpty;
    std::vector<Column> columns;
    std::vector<Facet> facets = {};
    Open open;
    bool quotesUrlsInTexts =
        false;           // On screen, the site's own lose their origin in texts too. Not for the site's words.
    QString remark = {}; // Shown under its table.
    const char* firstSort = nullptr; // The column that the window sorts by at first.
    Qt::SortOrder firstOrder = Qt::AscendingOrder;
    bool takesDays = false; // It follows Query::days.
    // Whether a cell's value would mislead in that row. It is then left out on screen, though not in exports.
    std::function<bool(const Row&, std::size_t column)> hidesCell = {};
    // For a table that only a further step fills. It gives nothing once that has run, and else what replaces whenEmpty.
    QString (*whyNotRun)(const CrawlRecord&) = nullptr;

    QString whyEmptyIn(const CrawlRecord& crawl) const;
    std::optional<std::size_t> facetIndex(QStringView key) const;
    std::optional<std::size_t> columnIndex(QStringView key) const;
    // The cell of a column that it has, or T() if that is empty.
    template <class T>
    T cell(const Row& row, QStringView key) const
    {
        const T* value = std::get_if<T>(&row.cells[*columnIndex(key)]);
        return value ? *value : T();
    }
};

std::vector<std::size_t> indexesOf(const std::vector<Column>& columns);

template <class T>
Cell toCell(const std::optional<T>& value)
{
    return value ? Cell(static_cast<qint64>(*value)) : Cell();
}

// For people: labels in their language, numbers and times in their locale.
QString displayText(const Column& column, const Cell& cell);
// For programs: keys, plain numbers, ISO 8601 in UTC. Null for an empty cell.
QString exportText(const Column& column, const Cell& cell);

} // namespace sitewalk
