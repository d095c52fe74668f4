#include "tabular/markdown_table.h"

#include "tabular/cells.h"

#include <QRegularExpression>

#include <algorithm>

namespace sitewalk {

namespace {

QString withoutMarkup(QStringView cell)
{
    static const QRegularExpression link(R"(^\[[^\]]*+\]\(<?(\S+?)>?(?:\s++"[^"]*+")?\)$)");
    static const QRegularExpression enclosed(R"(^(?|`++([^`]++)`++|\*\*([^*]++)\*\*|<((?:https?:|/)[^>]++)>)$)");
    return cell.trimmed().toString().replace(enclosed, "\\1").replace(link, "\\1").trimmed();
}

SheetRow rowOfTable(QStringView line, int number, TableBudget& budget)
{
    SheetRow row{number};
    qsizetype column = 0;
    for (const QStringView cell : line.mid(line.startsWith('|') ? 1 : 0).tokenize(u'|')) {
        if (!budget.addCell(row, column++, withoutMarkup(cell)))
            break;
    }
    return row;
}

} // namespace

std::vector<Sheet> tablesInMarkdown(const QString& text, TableBudget& budget)
{
    static const QRegularExpression rule(R"(^(?=.*\|)[|:\h]*+-[-|:\h]*+$)");
    static const QRegularExpression url(R"(https?://|\]\(/|^[-*\h`]*+/\w)");
    if (!text.contains('|'))
        return {};
    TableBudget spent = budget; // The text may turn out to be for another reader.
    std::vector<Sheet> sheets;
    bool isInTable = false;
    QStringView previous;
    int number = 0;
    std::size_t rowsWithUrls = 0;
    std::vector<int> urlsOutside;
    for (const QStringView part : QStringView(text).tokenize(u'\n')) {
        const QStringView line = part.trimmed();
        ++number;
        if (line.contains(rule) && !isInTable) {
            isInTable = true;
            spent.addRow(sheets.emplace_back().rows, rowOfTable(previous, number - 1, spent));
        } else if (isInTable && line.contains('|')) {
            spent.addRow(sheets.back().rows, rowOfTable(line, number, spent));
            rowsWithUrls += line.contains('/') ? 1 : 0;
        } else {
            isInTable = false;
            if (line.contains(url))
                urlsOutside.push_back(number);
        }
        previous = line;
        if (!spent.spendCells(1))
            break;
    }
    if (sheets.empty() || urlsOutside.size() > rowsWithUrls)
        return {};
    budget = spent;
    const auto named =
        std::ranges::find_if(sheets, [](const Sheet& sheet) { return firstRowWithAddress(sheet) != sheet.rows.end(); });
    if (named != sheets.end())
        named->linesWithUnreadUrls = std::move(urlsOutside);
    for (std::size_t index = 0; sheets.size() > 1 && index < sheets.size(); ++index)
        sheets[index].key = QString::number(index + 1);
    return sheets;
}

} // namespace sitewalk
