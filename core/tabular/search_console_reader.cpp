#include "tabular/search_console_reader.h"

#include "base/tr.h"
#include "tabular/cells.h"

#include <QRegularExpression>

namespace sitewalk {
namespace {

bool startsWithUrl(const SheetRow& row)
{
    return row.cells.first().startsWith("http://", Qt::CaseInsensitive) ||
           row.cells.first().startsWith("https://", Qt::CaseInsensitive);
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
        if (sheet.rows.size() == 3 && sheet.rows.back().cells.size() == 2 && !startsWithUrl(sheet.rows.back()) &&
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
    const auto urlsIn = [](const Sheet& sheet) { return std::ranges::count_if(sheet.rows, startsWithUrl); };
    // A few people search for an address, so the table of queries may hold some too.
    const auto table = std::ranges::max_element(
        sheets, {}, [&](const Sheet& sheet) { return urlsIn(sheet) * 1000 / (std::ssize(sheet.rows) + 1); });
    if (table == sheets.end() || urlsIn(*table) == 0)
        return wrongFile;
    const auto first = std::ranges::find_if(table->rows, startsWithUrl);
    SearchConsoleExport read;
    // A comparison of two periods has each figure twice.
    const qsizetype impressions = first->cells.size() >= 9 ? 3 : 2;
    if (first->cells.size() <= 2) {
        read.reason = indexingReasonIn(sheets);
        if (read.reason->isEmpty())
            return wrongFile;
    } else if (!countInCell(first->cells[1]) || !countInCell(first->cells[impressions])) {
        return wrongFile;
    }
    QStringList skipped;
    for (auto row = first; row != table->rows.end(); ++row) {
        if (const Status certain = checkEncoding(*table, row->line, row->cells[0]); !certain)
            return certain.error();
        const auto url = Url::parse(row->cells[0].toStdString());
        const auto clicks = read.reason ? 0 : countInCell(row->cells.value(1));
        const auto shown = read.reason ? 0 : countInCell(row->cells.value(impressions));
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
