#include "tabular/map_layout.h"

#include "tabular/cells.h"
#include "tabular/map_columns.h"

#include <QRegularExpression>

#include <algorithm>
#include <span>
#include <utility>

namespace sitewalk {

namespace {

constexpr std::size_t mapRowsSampled = 200;
constexpr std::size_t lowestHeaderRow = 20;
constexpr qsizetype mapColumnsSampled = 100;

std::span<const SheetRow> sampleOf(const Sheet& sheet, std::size_t from)
{
    return std::span(sheet.rows).subspan(from, std::min(mapRowsSampled, sheet.rows.size() - from));
}

// Nothing for a title, whose words would be taken for headings far too easily.
std::optional<QStringList> headingsInLine(const SheetRow& row)
{
    using enum HeadingSide;
    static const QRegularExpression gap(R"(\s*+(?:[-=–]*+>|→)\s*+|\s{2,}+)");
    QStringList cells = row.cells.join("  ").left(1000).split(gap, Qt::SkipEmptyParts);
    const bool hasGaps = cells.size() > 1;
    if (!hasGaps) {
        cells = wordsOfRedirect(row);
        if (cells.size() == 4 && (cells[0] == cells[2] || cells[1] == cells[3])) // "New URL Old URL"
            cells = {cells.mid(0, 2).join(' '), cells.mid(2).join(' ')};
    }
    const auto [low, high] = std::minmax({sideOfHeading(cells.value(0)), sideOfHeading(cells.value(1))});
    const bool isHeader =
        hasGaps ? low == high || (low < Unknown && high > Unknown) : cells.size() == 2 && low == New && high == Old;
    return isHeader ? std::optional(cells) : std::nullopt;
}

bool mayLackSlash(const QString& cell)
{
    return !cell.isEmpty() && !cell.contains(' ') && !isSurelyAddress(cell);
}

// The first with such a heading whose cells are paths, unless a column of that side has URLs as they should be.
std::optional<qsizetype> columnWithoutSlashes(const SheetRow& header, std::span<const SheetRow> rows, HeadingSide side)
{
    std::optional<qsizetype> found;
    for (qsizetype column = 0; column < std::min(header.cells.size(), mapColumnsSampled); ++column) {
        if (sideOfHeading(header.cells[column]) != side)
            continue;
        const auto count = [&](auto test) {
            return std::ranges::count_if(rows, [&](const SheetRow& row) { return test(row.cells.value(column)); });
        };
        const auto paths = count([](const QString& cell) { return mayLackSlash(cell) && cell.toInt() == 0; });
        const auto addresses = count(isSurelyAddress);
        if (addresses > 0 && addresses >= paths)
            return std::nullopt;
        if (!found && paths > 0 && paths > count([](const QString& cell) { return cell.contains(' '); }))
            found = column;
    }
    return found;
}

} // namespace

bool holdsTwoPaths(const SheetRow& row)
{
    static const QRegularExpression path(R"(^\S++(?<=\.html|\.htm|\.php|\.asp|\.aspx|\.pdf|/)$)");
    return row.cells.filter(path).size() >= 2;
}

QStringList wordsOfRedirect(const SheetRow& row)
{
    static const QRegularExpression space(R"(:?\s++(?:(?:[-=–]*+>|→|<[-=]++|←|to(?=\s++(?:/|http)))\s++)?|[-=]>|→|←)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression decoration(R"(^redir\s++|\s++#.*)");
    static const QRegularExpression pointsLeft(R"(\s<[-=]++\s|←)");
    const QString line = row.cells.join(row.cells.first().contains(' ') ? ',' : ' ').left(100'000).remove(decoration);
    QStringList words = line.split(space, Qt::SkipEmptyParts);
    if (words.size() >= 2 && line.contains(pointsLeft))
        words.swapItemsAt(0, 1);
    return words;
}

std::optional<Sheet> withWordsAsCells(const Sheet& sheet, const Cancel& cancel)
{
    const auto isRedirect = [](const SheetRow& row) {
        const QStringList words = row.cells.size() == 1 ? wordsOfRedirect(row) : QStringList();
        return !isComment(row) && words.size() >= 2 && isSurelyAddress(words[0]) && isSurelyAddress(words[1]);
    };
    const auto start = sampleOf(sheet, 0);
    const auto isSplit = [](const SheetRow& row) { return row.cells.size() > 1 && !isComment(row); };
    if (std::ranges::count_if(start, isRedirect) <= std::ranges::count_if(start, isSplit))
        return std::nullopt;
    Sheet table = sheet;
    bool isBelowHeader = false;
    for (SheetRow& row : table.rows) {
        if (cancel.requested())
            break;
        if (isComment(row))
            continue;
        const QStringList words = wordsOfRedirect(row);
        isBelowHeader = isBelowHeader || std::ranges::any_of(words, isSurelyAddress);
        if (const QStringList cells = isBelowHeader ? words : headingsInLine(row).value_or(QStringList());
            !cells.isEmpty())
            row.cells = cells;
    }
    return table;
}

std::optional<Sheet> withSlashesAdded(const Sheet& sheet)
{
    // The headings are then those of other columns, such as titles.
    const auto isOfUrls = [&](qsizetype count) {
        return std::cmp_greater_equal(3 * count, std::min(sheet.rows.size(), mapRowsSampled));
    };
    if (std::ranges::count_if(addressesPerColumn(sheet), isOfUrls) >= 2)
        return std::nullopt;
    for (std::size_t at = 0; at < std::min(sheet.rows.size(), lowestHeaderRow); ++at) {
        const SheetRow& header = sheet.rows[at];
        if (std::ranges::any_of(header.cells, isSurelyAddress) || holdsTwoPaths(header))
            break;
        const QStringList headings = header.cells.mid(0, mapColumnsSampled);
        if (std::ranges::find(headings, HeadingSide::Old, sideOfHeading) == headings.end() ||
            std::ranges::find(headings, HeadingSide::New, sideOfHeading) == headings.end())
            continue;
        std::optional<Sheet> table;
        for (const HeadingSide side : {HeadingSide::Old, HeadingSide::New}) {
            const auto column = columnWithoutSlashes(header, sampleOf(sheet, at + 1), side);
            if (!column)
                continue;
            if (!table)
                table = sheet;
            for (SheetRow& row : std::span(table->rows).subspan(at + 1)) {
                if (!isComment(row) && mayLackSlash(row.cells.value(*column)) && !row.cells[*column].startsWith('^'))
                    row.cells[*column].prepend('/');
            }
        }
        return table;
    }
    return std::nullopt;
}

} // namespace sitewalk
