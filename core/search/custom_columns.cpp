#include "search/custom_columns.h"

#include "base/ascii.h"
#include "base/tr.h"
#include "html/selector.h"
#include "html/xpath.h"
#include "project/page_reader.h"
#include "project/url_table.h"
#include "search/stored_sources.h"

namespace sitewalk {
namespace {

constexpr std::size_t mostValuesInCell = 500;
constexpr qsizetype longestCell = 20'000;

using Extractor = std::variant<Selector, QRegularExpression, XPath>;

template <class Compiled>
Result<Extractor> asExtractor(Result<Compiled> compiled)
{
    return compiled ? Result<Extractor>(Extractor(std::move(*compiled))) : compiled.error();
}

Result<Extractor> compileColumn(const CustomColumn& column)
{
    if (column.kind == ExtractorKind::XPath)
        return asExtractor(XPath::parse(column.expression));
    return column.kind == ExtractorKind::Regex ? asExtractor(compileSought(column.expression, {}))
                                               : asExtractor(Selector::parse(column.expression));
}

Result<std::vector<Extractor>> compileColumns(const std::vector<CustomColumn>& columns)
{
    std::vector<Extractor> extractors;
    for (const CustomColumn& column : columns) {
        auto extractor = compileColumn(column);
        if (!extractor)
            return extractor.error();
        extractors.push_back(std::move(*extractor));
    }
    return extractors;
}

// An ellipsis shows that there were more.
QString joinedValues(const QStringList& values)
{
    QStringList kept;
    qsizetype length = 0;
    for (const QString& value : values) {
        length += value.size();
        if (std::cmp_equal(kept.size(), mostValuesInCell) || length > longestCell)
            return kept.join(" | ") + " | …";
        kept << value;
    }
    return kept.isEmpty() ? QString() : QString("" + kept.join(" | "));
}

Result<QString> extractCell(const Extractor& extractor, const QString& address, const std::string& utf8)
{
    QStringList values;
    const auto take = [&](const QRegularExpressionMatch& match) {
        values << match.captured(std::min(1, match.lastCapturedIndex())).left(2000).simplified();
        return std::cmp_less_equal(values.size(), mostValuesInCell);
    };
    if (const auto* selector = std::get_if<Selector>(&extractor)) {
        for (const Selector::Match& match : selector->select(utf8, mostValuesInCell + 1))
            values << toQString(match.value);
    } else if (const auto* xpath = std::get_if<XPath>(&extractor)) {
        for (const std::string& value : xpath->evaluate(utf8, mostValuesInCell + 1))
            values << toQString(value);
    } else if (const auto& regex = std::get<QRegularExpression>(extractor);
               !forEachMatch(regex, toQString(utf8), take)) {
        return tooCostly(regex, address);
    }
    return joinedValues(values);
}

} // namespace

template <>
const EnumLabels& enumLabels<ExtractorKind>()
{
    static const EnumLabels labels{{ExtractorKind::Css, "css", Tr::tr("CSS selector")},
                                   {ExtractorKind::Regex, "regex", Tr::tr("Regular expression")},
                                   {ExtractorKind::XPath, "xpath", "XPath"}};
    return labels;
}

Result<std::vector<ExtractedRow>> extractColumns(Database& database, CrawlId crawl,
                                                 const std::vector<CustomColumn>& columns, const Progress& progress)
{
    const auto extractors = compileColumns(columns);
    if (!extractors)
        return extractors.error();
    std::vector<ExtractedRow> rows;
    const Status read = forEachSource(database, crawl, progress,
                                      [&](UrlId url, const QString& address, const std::string& utf8) -> Status {
                                          ExtractedRow& row = rows.emplace_back(ExtractedRow{url, address});
                                          for (const Extractor& extractor : *extractors) {
                                              const auto cell = extractCell(extractor, address, utf8);
                                              if (!cell)
                                                  return cell.error();
                                              row.values << *cell;
                                          }
                                          return {};
                                      });
    return read ? Result<std::vector<ExtractedRow>>(std::move(rows)) : read.error();
}

Result<QString> previewColumn(Database& database, CrawlId crawl, UrlId page, const CustomColumn& column)
{
    const auto extractor = compileColumn(column);
    if (!extractor)
        return extractor.error();
    const auto body = loadBody(database, crawl, page);
    if (!body || !body->isHtml)
        return Error{Tr::tr("This crawl has no stored page at that URL.")};
    return extractCell(*extractor, urlText(database, page), body->utf8());
}

Status checkCustomColumns(const std::vector<CustomColumn>& columns)
{
    const auto compiled = compileColumns(columns);
    return compiled ? Status() : compiled.error();
}

std::vector<CustomColumn> loadCustomColumns(Database& database)
{
    std::vector<CustomColumn> columns;
    for (Statement rows = database.run("SELECT name, kind, expression FROM custom_columns ORDER BY id"); rows.next();)
        columns.push_back({rows.get<QString>(0), rows.get<ExtractorKind>(1), rows.get<QString>(2)});
    return columns;
}

void saveCustomColumns(Database& database, const std::vector<CustomColumn>& columns)
{
    database.run("DELETE FROM custom_columns");
    for (const CustomColumn& column : columns)
        database.run("INSERT INTO custom_columns (name, kind, expression) VALUES (?, ?, ?)", column.name, column.kind,
                     column.expression);
}

} // namespace sitewalk
