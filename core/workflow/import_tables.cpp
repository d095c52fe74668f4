#include "workflow/import_tables.h"

#include "base/tr.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace sitewalk {

namespace {

// Files that were unzipped and chosen together are one export, of which only one file has URLs.
Result<SearchConsoleExport> readAsOneExport(const ImportRequest& request, const Cancel& cancel)
{
    std::vector<Sheet> all;
    for (const QString& path : request.paths) {
        auto sheets = readSheetFile(path, request.codePage, cancel);
        if (!sheets)
            return sheets.error();
        std::ranges::move(*sheets, std::back_inserter(all));
    }
    return readSearchConsole(all, QFileInfo(request.paths.first()).fileName(), request.columns, cancel);
}

template <class Export, class Reader>
Status readEach(const ImportRequest& request, const Cancel& cancel, Reader reader, std::vector<Export>& exports)
{
    std::vector<TableReading> unchosen; // One for each file.
    const ChoiceForTables choices(request.columns, request.paths.size(), [&] {
        ImportRequest plain = request;
        plain.columns.clear();
        if (const auto tables = ImportTables::read(plain, cancel))
            unchosen = tables->readings();
        return unchosen;
    });
    for (const QString& path : request.paths) {
        const auto sheets = readSheetFile(path, request.codePage, cancel);
        const ColumnChoice choice =
            choices.of(exports.size() < unchosen.size() ? unchosen[exports.size()].name : QString());
        auto read = sheets ? reader(*sheets, QFileInfo(path).fileName(), choice, cancel) : sheets.error();
        if (!read)
            return read.error();
        exports.push_back(std::move(*read));
    }
    return {};
}

} // namespace

Result<ImportTables> ImportTables::read(const ImportRequest& request, const Cancel& cancel)
{
    ImportTables tables;
    Status status;
    if (request.kind == ImportKind::ScreamingFrog) {
        status = readEach(request, cancel, readFrogExport, tables.crawls);
    } else if (request.kind == ImportKind::SearchConsole) {
        status = readEach(request, cancel, readSearchConsole, tables.searchConsole);
        const bool areAllCsv = request.paths.filter(QRegularExpression("(?i)\\.csv$")).size() == request.paths.size();
        if (auto together =
                !status && areAllCsv && request.paths.size() > 1 ? readAsOneExport(request, cancel) : Error();
            together)
            return ImportTables{{std::move(*together)}};
    } else if (!request.columns.empty()) {
        status = Error{Tr::tr("Only a table has columns to choose.")};
    }
    return status ? Result<ImportTables>(std::move(tables)) : status.error();
}

std::vector<TableReading> ImportTables::readings() const
{
    std::vector<TableReading> all;
    std::ranges::transform(searchConsole, std::back_inserter(all), &SearchConsoleExport::reading);
    std::ranges::transform(crawls, std::back_inserter(all), &FrogExport::reading);
    return all;
}

Status ImportTables::checkClear() const
{
    for (const TableReading& reading : readings()) {
        if (reading.doubt.isEmpty())
            continue;
        QStringList columns;
        for (qsizetype column = 0; column < std::min<qsizetype>(20, reading.firstRows.front().cells.size()); ++column)
            columns << reading.nameOfColumn(column);
        return Error{reading.name + ": " + reading.doubt + ' ' +
                         Tr::tr("Nothing was imported. Its columns are %1.").arg(columns.join(", ")),
                     Error::Kind::NeedsColumns};
    }
    return {};
}

} // namespace sitewalk
