#include "tabular/search_console_reader.h"

#include "base/tr.h"
#include "tabular/cells.h"

#include <QRegularExpression>

namespace sitewalk {
namespace {

qsizetype urlColumnOf(const SheetRow& row)
{
    return std::ranges::find_if(row.cells,
                                [](const QString& cell) {
                                    return cell.startsWith("http://", Qt::CaseInsensitive) ||
                                           cell.startsWith("https://", Qt::CaseInsensitive);
                                }) -
           row.cells.begin();
}

bool holdsUrl(const SheetRow& row)
{
    return urlColumnOf(row) < row.cells.size();
}

struct FigureColumns {
    qsizetype clicks = -1;
    qsizetype impressions = -1;
};

// By name; in another language by place, if the row has all four figures. Two periods give each figure twice.
FigureColumns figureColumnsOf(const QStringList& header, const QStringList& row)
{
    const auto named = [&](const QString& words) {
        return header.indexOf(QRegularExpression(".*(?:" + words + ").*", QRegularExpression::CaseInsensitiveOption));
    };
    const FigureColumns columns{named("clic|klik|klick|клик|клік|クリック|点击|클릭"),
                                named("impres|zobrazen|wyświetl|показ|vertoning|visning|表示|展示|노출")};
    if (columns.clicks >= 0 && columns.impressions >= 0)
        return columns;
    return row.size() == 5 || row.size() == 9 ? FigureColumns{1, row.size() == 9 ? 3 : 2} : columns;
}

// The table of properties names the sitemap, then the reason.
QString indexingReasonIn(const std::vector<Sheet>& sheets)
{
    static const QRegularExpression named("^(?:issue|probl[eéè]me?a?|проблема)$",
                                          QRegularExpression::CaseInsensitiveOption |
                                              QRegularExpression::UseUnicodePropertiesOption);
    QString byPlace;
    for (const Sheet& sheet : sheets) {
        for (const SheetRow& row : sheet.rows) {
            if (row.cells.size() == 2 && named.match(row.cells[0]).hasMatch())
                return row.cells[1];
        }
        if (sheet.rows.size() == 3 && sheet.rows.back().cells.size() == 2 && !holdsUrl(sheet.rows.back()) &&
            !countInCell(sheet.rows.back().cells[1]))
            byPlace = sheet.rows.back().cells[1];
    }
    return byPlace;
}

} // namespace

Result<SearchConsoleExport> readSearchConsole(const std::vector<Sheet>& sheets, const QString& fileName)
{
    const Error wrongFile{
        Tr::tr(
            "%1 is not a Search Console export with URLs. Export the Performance report, or open one reason under Indexing > Pages and export that, and give the whole ZIP or workbook.")
            .arg(fileName)};
    const auto urlsIn = [](const Sheet& sheet) { return std::ranges::count_if(sheet.rows, holdsUrl); };
    // A few people search for an address, so the table of queries may hold some too.
    const auto table = std::ranges::max_element(
        sheets, {}, [&](const Sheet& sheet) { return urlsIn(sheet) * 1000 / (std::ssize(sheet.rows) + 1); });
    if (table == sheets.end() || urlsIn(*table) == 0)
        return wrongFile;
    const auto first = std::ranges::find_if(table->rows, holdsUrl);
    SearchConsoleExport read;
    const qsizetype address = urlColumnOf(*first);
    const FigureColumns figures =
        figureColumnsOf(first == table->rows.begin() ? QStringList() : first[-1].cells, first->cells);
    if (first->cells.size() <= 2 && figures.clicks < 0) {
        read.reason = indexingReasonIn(sheets);
        if (read.reason->isEmpty())
            return wrongFile;
    } else if (!countInCell(first->cells.value(figures.clicks))) {
        return wrongFile;
    }
    QStringList skipped;
    for (auto row = first; row != table->rows.end(); ++row) {
        if (const Status certain = checkEncoding(*table, row->line, row->cells.value(address)); !certain)
            return certain.error();
        const auto url = Url::parse(row->cells.value(address).toStdString());
        const auto clicks = read.reason ? 0 : countInCell(row->cells.value(figures.clicks));
        const auto shown =
            read.reason || figures.impressions < 0 ? 0 : countInCell(row->cells.value(figures.impressions));
        if (url && clicks && shown)
            read.pages.push_back({*url, *clicks, *shown});
        else
            skipped << QString::number(row->line);
    }
    if (!skipped.isEmpty())
        read.remarks << Tr::tr("%1: lines without an address and its figures were skipped: %2.")
                            .arg(table->name, listOfLines(skipped));
    return read;
}

} // namespace sitewalk
