#include "tabular/sheet.h"

#include "base/ascii.h"
#include "base/compression.h"
#include "base/files.h"
#include "base/tr.h"
#include "tabular/archive.h"
#include "tabular/delimited.h"
#include "tabular/xlsx.h"

#include <QFileInfo>

namespace sitewalk {
namespace {

using Sheets = Result<std::vector<Sheet>>;

Sheets readTextSheet(std::string_view bytes, const QString& name, const std::optional<Encoding>& codePage)
{
    if (bytes.starts_with("\xd0\xcf\x11\xe0"))
        return Error{Tr::tr("%1 is an old Excel file, or one with a password. Save it as XLSX or CSV.").arg(name)};
    const auto unicode = unicodeEncodingOf(bytes);
    const QString text = toQString(unicode.value_or(codePage.value_or(Encoding::windows1252())).toUtf8(bytes));
    const qsizetype zero = text.indexOf(QChar(0));
    if (text.startsWith("%PDF") || (zero >= 0 && !unicode))
        return Error{Tr::tr("%1 is not a text file or a spreadsheet.").arg(name)};
    if (zero >= 0)
        return Error{Tr::tr("%1 is not a text file, or is damaged: line %2 holds a NUL character.")
                         .arg(name, QString::number(text.left(zero).count('\n') + 1))};
    return std::vector{
        Sheet{name, parseDelimited(text, name.endsWith(".csv", Qt::CaseInsensitive)), !unicode && !codePage}};
}

Sheets readArchivedSheets(const QByteArray& bytes, const QString& name, const std::optional<Encoding>& codePage,
                          bool isNested)
{
    const auto files = unpackArchive(bytes, name);
    if (!files)
        return files.error();
    if (files->contains("xl/workbook.xml"))
        return readXlsx(*files, name);
    if (files->contains("mimetype") || files->contains("[Content_Types].xml"))
        return Error{
            Tr::tr("%1 is an office document that Sitewalk cannot read as a table. Save it as XLSX or CSV.").arg(name)};
    std::vector<Sheet> sheets;
    for (const auto& [entry, content] : *files) {
        const bool isWorkbook = !isNested && entry.endsWith(".xlsx", Qt::CaseInsensitive);
        const bool isText = entry.endsWith(".csv", Qt::CaseInsensitive) ||
                            entry.endsWith(".tsv", Qt::CaseInsensitive) || entry.endsWith(".txt", Qt::CaseInsensitive);
        if (entry.startsWith("__MACOSX/") || (!isWorkbook && !isText && files->size() > 1))
            continue;
        Sheets inner = isWorkbook ? readArchivedSheets(content, name + '/' + entry, codePage, true)
                                  : readTextSheet(view(content), name + '/' + entry, codePage);
        if (!inner)
            return inner;
        std::ranges::move(*inner, std::back_inserter(sheets));
    }
    return sheets;
}

} // namespace

Sheets readSheets(const QByteArray& bytes, const QString& name, const std::optional<Encoding>& codePage)
{
    if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("PK\x05\x06"))
        return readArchivedSheets(bytes, name, codePage, false);
    if (!looksLikeGzip(view(bytes)))
        return readTextSheet(view(bytes), name, codePage);
    const Decompressed unpacked = decompress(Coding::Gzip, view(bytes), largestTableFile);
    if (unpacked.state == Decompressed::State::TooLarge)
        return Error{Tr::tr("%1 unpacks to more than %2 MB.").arg(name, QString::number(largestTableFile >> 20))};
    if (unpacked.state == Decompressed::State::Damaged)
        return Error{Tr::tr("%1 is a damaged or incomplete archive.").arg(name)};
    return readTextSheet(view(unpacked.bytes), name.endsWith(".gz") ? name.chopped(3) : name, codePage);
}

QString reinterpreted(const QString& cell, const Encoding& codePage)
{
    return toQString(codePage.toUtf8(Encoding::windows1252().encodeForQuery(cell.toStdString())));
}

Result<std::vector<Sheet>> readSheetFile(const QString& path, const std::optional<Encoding>& codePage)
{
    const auto bytes = readFile(path, largestTableFile);
    return bytes ? readSheets(*bytes, QFileInfo(path).fileName(), codePage) : bytes.error();
}

} // namespace sitewalk
