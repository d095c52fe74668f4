#include "tabular/search_console_reader.h"

#include "base/tr.h"
#include "tabular/cells.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace sitewalk {

namespace {

constexpr auto inAnyCase = QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption;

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

// A few people search for a URL, so the table of queries may hold some too.
bool isTableOfUrls(const Sheet& sheet)
{
    const auto first = std::ranges::find_if(sheet.rows, holdsUrl);
    const auto urls = std::count_if(first, sheet.rows.end(), holdsUrl);
    return urls > 0 && 2 * urls >= sheet.rows.end() - first;
}

// The filters are a name and a value each, and one may be a URL.
bool isTableOfProperties(const Sheet& sheet)
{
    static const QRegularExpression figureOrDate(R"(\d|^N/A$)");
    return std::ranges::all_of(sheet.rows, [](const SheetRow& row) {
        return row.cells.size() <= 2 &&
               (!holdsUrl(row) || (urlColumnOf(row) == 1 && !row.cells[0].contains(figureOrDate)));
    });
}

Result<const Sheet*> tableOfPages(const std::vector<Sheet>& sheets, const QString& fileName)
{
    std::vector<const Sheet*> tables;
    for (const Sheet& sheet : sheets) {
        if (isTableOfUrls(sheet) && !isTableOfProperties(sheet))
            tables.push_back(&sheet);
    }
    const auto holdsOnlyUrls = [](const Sheet* sheet) {
        return std::ranges::count_if(sheet->rows, holdsUrl) + 1 >= std::ssize(sheet->rows);
    };
    if (std::ranges::any_of(tables, holdsOnlyUrls))
        std::erase_if(tables, std::not_fn(holdsOnlyUrls));
    if (tables.size() > 1)
        return Error{Tr::tr("%1 has several tables of URLs, such as %2 and %3. Give one export at a time.")
                         .arg(fileName, tables[0]->name, tables[1]->name)};
    return tables.empty() ? nullptr : tables.front();
}

qsizetype columnOfFigure(const QStringList& header, const QRegularExpression& words)
{
    static const QRegularExpression otherFigure(R"(depth|tiefe|rate|through|taux|tasa|ctr|%|\bper\b|diff)", inAnyCase);
    qsizetype first = -1;
    for (qsizetype column = 0; column < header.size(); ++column) {
        if (!header[column].contains(words) || header[column].contains(otherFigure))
            continue;
        if (!header[column].contains(' ')) // "Clicks" rather than "Previous Clicks"
            return column;
        first = first < 0 ? column : first;
    }
    return first;
}

// A crawler's export may count the clicks from the home page, or have Google's for just the URLs that it crawled.
bool hasColumnsOfCrawl(const QStringList& header)
{
    static const QRegularExpression words(R"(status|indexab|indexierbar|depth|inlinks|content.type|word count)",
                                          inAnyCase);
    return !header.filter(words).isEmpty();
}

// Whether the third column is the first over the second in every row, as the click-through rate is.
bool isClickThroughRate(const std::vector<SheetRow>& rows, qsizetype clicksAt, qsizetype shownAt, qsizetype rateAt)
{
    bool isTelling = false;
    for (const SheetRow& row : rows) {
        if (!holdsUrl(row))
            continue;
        QString written = withAsciiDigits(row.cells.value(rateAt));
        const bool isPercent = written.contains('%');
        bool isNumber = false;
        const double rate =
            written.replace(',', '.').removeIf([](QChar c) { return !c.isDigit() && c != '.'; }).toDouble(&isNumber) /
            (isPercent ? 100 : 1);
        const auto clicks = countInCell(row.cells.value(clicksAt));
        const auto shown = countInCell(row.cells.value(shownAt));
        if (!clicks || !shown || !isNumber ||
            std::abs(rate - static_cast<double>(*clicks) / static_cast<double>(std::max<qint64>(1, *shown))) > 0.0051)
            return false;
        isTelling = isTelling || isPercent || (rate > 0 && rate < 1);
    }
    return isTelling;
}

// By their headings, and in any other language by the rate that follows from them.
void findFigureColumns(TableReading& reading)
{
    // Google's Russian heading begins with a Latin K.
    static const QRegularExpression clicks(
        "clic|cliq|klik|klick|[kк]л[иі]к|tıklama|kattint|κλικ|nhấp|คลิก|クリック|点击|點擊|클릭|نقر|קליק", inAnyCase);
    static const QRegularExpression shown(
        "impres|zobrazen|wyświetl|показ|vertoning|visning|exponering|eksponering|näyttökerr|gösterim|megjelen|afișări|εμφανίσ|tayangan|hiển thị|"
        "表示|展示|曝光|노출|الظهور",
        inAnyCase);
    const qsizetype clicksAt = columnOfFigure(reading.header, clicks);
    const qsizetype shownAt = columnOfFigure(reading.header, shown);
    if (clicksAt >= 0)
        reading.columns[ColumnRole::Clicks] = clicksAt;
    if (shownAt >= 0)
        reading.columns[ColumnRole::Impressions] = shownAt;
    if (clicksAt >= 0 && shownAt >= 0)
        return;
    // A comparison gives each figure for two periods, and perhaps their difference.
    const qsizetype first = reading.column(ColumnRole::PageUrl) + 1;
    for (const qsizetype step : {1, 2, 3}) {
        if (isClickThroughRate(reading.firstRows, first, first + step, first + 2 * step)) {
            reading.columns[ColumnRole::Clicks] = first;
            reading.columns[ColumnRole::Impressions] = first + step;
            return;
        }
    }
}

// The table of properties names the sitemap, then the reason. That of a performance report's filters looks alike, so
// its place counts only beside URLs with the date of their last crawl.
QString indexingReasonIn(const std::vector<Sheet>& sheets, const TableReading& reading)
{
    static const QRegularExpression named("^(?:issue|probl[eéè]me?a?|проблема)$", inAnyCase);
    static const QRegularExpression date(
        R"(^(?:\D*\d+\D+\d+\D+\d+.*|.*\b(?:19|20)\d\d|(?:25569|4\d{4}|5\d{4})(?:\.\d+)?|\D*)$)");
    const bool hasDates = std::ranges::all_of(
        reading.firstRows, [](const SheetRow& row) { return row.cells.value(1).left(100).contains(date); });
    QString byPlace;
    for (const Sheet& sheet : sheets) {
        for (const SheetRow& row : sheet.rows) {
            if (row.cells.size() == 2 && row.cells[0].contains(named))
                return row.cells[1];
        }
        if (hasDates && sheet.rows.size() == 3 && sheet.rows.back().cells.size() == 2 && !holdsUrl(sheet.rows.back()) &&
            !countInCell(sheet.rows.back().cells[1]))
            byPlace = sheet.rows.back().cells[1];
    }
    return byPlace;
}

Status readPages(const Sheet& table, SearchConsoleExport& read, const Cancel& cancel)
{
    TableReading& reading = read.reading;
    QSet<QString> seen;
    for (auto row = std::ranges::find_if(table.rows, holdsUrl); row != table.rows.end(); ++row) {
        const auto cell = [&](ColumnRole role) { return row->cells.value(reading.column(role)); };
        if (Status certain = checkEncoding(table, row->line, cell(ColumnRole::PageUrl)); !certain)
            return certain;
        if (cancel.requested())
            return Cancel::error();
        const auto url = cell(ColumnRole::PageUrl).contains('\n') ? std::nullopt
                                                                  : Url::parse(cell(ColumnRole::PageUrl).toStdString());
        const auto clicks = read.reason ? 0 : countInCell(cell(ColumnRole::Clicks));
        const auto shown = countInCell(cell(ColumnRole::Impressions));
        if (!url)
            reading.notes[Tr::tr("Skipped. There is no URL.")].add(row->line);
        else if (!clicks || (!shown && !cell(ColumnRole::Impressions).isEmpty()))
            reading.notes[Tr::tr("Skipped. The clicks or impressions are not a whole number.")].add(row->line);
        else
            read.pages.push_back({url->withoutUserInfo(), *clicks, shown});
        if (url && !read.reason && seen.contains(cell(ColumnRole::PageUrl)))
            reading.notes[Tr::tr("The URL comes again, and its figures were added up.")].add(row->line);
        seen << cell(ColumnRole::PageUrl);
    }
    reading.usedRows = std::ssize(read.pages);
    if (read.pages.empty())
        reading.doubt = Tr::tr("no row has a URL and a number of clicks in these columns.");
    return {};
}

} // namespace

Result<SearchConsoleExport> readSearchConsole(const std::vector<Sheet>& sheets, const QString& fileName,
                                              const ColumnChoice& choice, const Cancel& cancel)
{
    const Error wrongFile{
        Tr::tr(
            "%1 is not a Search Console export with URLs. Export the Performance report, or open one reason under Indexing > Pages and export that, and give the whole ZIP or workbook.")
            .arg(fileName)};
    const auto table = tableOfPages(sheets, fileName);
    if (!table || !*table)
        return table ? wrongFile : table.error();
    const auto first = std::ranges::find_if((*table)->rows, holdsUrl);
    SearchConsoleExport read{.reading = TableReading::of(**table, first)};
    TableReading& reading = read.reading;
    reading.columns[ColumnRole::PageUrl] = urlColumnOf(*first);
    findFigureColumns(reading);
    if (const Status chosen =
            reading.choose(choice, {ColumnRole::PageUrl, ColumnRole::Clicks, ColumnRole::Impressions});
        !chosen)
        return chosen.error();

    if (reading.columns.size() == 1 && first->cells.size() <= 2) {
        if (const QString reason = indexingReasonIn(sheets, reading); !reason.isEmpty())
            read.reason = reason;
    }
    if (!read.reason && !reading.columns.contains(ColumnRole::Clicks)) {
        if (std::ranges::none_of(first->cells, [](const QString& cell) { return countInCell(cell).has_value(); }))
            return wrongFile;
        reading.doubt =
            Tr::tr("this is not a Search Console export with clicks, or its column of clicks was not recognised.");
        return read;
    }
    if (!read.reason && !reading.isChosen && hasColumnsOfCrawl(reading.header)) {
        reading.doubt =
            Tr::tr(
                "this looks like a crawler's export and not Search Console's, so column %1 may not hold the clicks from search.")
                .arg(reading.nameOfColumn(reading.column(ColumnRole::Clicks)));
        return read;
    }
    if (const Status filled = readPages(**table, read, cancel); !filled)
        return filled.error();
    return read;
}

} // namespace sitewalk
