#include "mcp/rows.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace sitewalk::mcp {
namespace {

constexpr int usualRows = 50;
constexpr int mostRows = 200;
constexpr std::size_t mostRowsCounted = 1'000'000; // To count all the links of a large site would take minutes.
constexpr qsizetype longestCell = 1000;

QString jsonOfCell(const Column& column, const Cell& cell)
{
    QString text = exportText(column, cell);
    if (!std::holds_alternative<QString>(cell) && !column.labels && column.type != ColumnType::Time)
        return text;
    if (text.size() > longestCell)
        text = text.left(longestCell) + "… (cut)";
    return QString::fromUtf8(QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact)).sliced(1).chopped(1);
}

} // namespace

QString lineOfRow(const std::vector<Column>& columns, const std::vector<std::size_t>& chosen, const Row& row)
{
    QStringList members;
    for (const std::size_t index : chosen) {
        if (row.cells[index] != Cell())
            members << QString("\"%1\":%2").arg(columns[index].key, jsonOfCell(columns[index], row.cells[index]));
    }
    return '{' + members.join(',') + "}\n";
}

std::vector<Parameter> Page::parameters()
{
    return {{.name = "limit",
             .type = Parameter::Type::Number,
             .description = QString("The most rows to return. By default %1.").arg(usualRows),
             .least = 1,
             .most = mostRows},
            {"offset", Parameter::Type::Number, "The number of rows to skip, for the next page."}};
}

Page Page::of(const Arguments& arguments)
{
    return {arguments.number("offset").value_or(0), arguments.number("limit").value_or(usualRows)};
}

Answer pageOfRows(Database& project, const Report& report, Query query, Page page, const Cancel& cancel)
{
    query.enoughKeys = page.offset + mostRowsCounted;
    const auto source = report.open(project, report, query);
    const std::vector<RowKey> keys = source->orderedKeys(cancel);
    const auto rest = std::span(keys).subspan(std::min<std::size_t>(page.offset, keys.size()));
    const auto wanted = rest.first(std::min<std::size_t>(page.limit, rest.size()));
    const std::vector<Row> rows = source->rows(wanted);

    Answer answer;
    qsizetype end = page.offset;
    for (const RowKey key : wanted) {
        const auto row = std::ranges::find(rows, key, &Row::key);
        const QString line = row == rows.end() ? QString() : lineOfRow(report.columns, query.columns, *row);
        if (!answer.data.isEmpty() && answer.data.size() + line.size() > mostCharactersOfData)
            break;
        answer.data += line;
        ++end;
    }
    const QString total = (keys.size() == query.enoughKeys ? "at least " : "") + QString::number(keys.size());
    if (wanted.empty())
        answer.said = keys.empty() ? "No rows." : QString("There are only %1 rows.").arg(keys.size());
    else
        answer.said = QString("Rows %1 to %2 of %3.").arg(page.offset + 1).arg(end).arg(total);
    if (std::cmp_less(end, keys.size()))
        answer.said += QString(" The next page has offset %1.").arg(end);
    return answer;
}

} // namespace sitewalk::mcp
