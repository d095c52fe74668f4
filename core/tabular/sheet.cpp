#include "tabular/sheet.h"

#include "base/ascii.h"
#include "base/compression.h"
#include "base/files.h"
#include "base/tr.h"
#include "tabular/archive.h"
#include "tabular/code_table.h"
#include "tabular/delimited.h"
#include "tabular/json_table.h"
#include "tabular/markdown_table.h"
#include "tabular/xlsx.h"

#include <QDir>
#include <QFileInfo>

namespace sitewalk {
namespace {

using Sheets = Result<std::vector<Sheet>>;

bool isNamedAsText(const QString& name)
{
    return QStringList{"csv", "tsv", "txt"}.contains(QFileInfo(name).suffix(), Qt::CaseInsensitive);
}

class SheetReader {
public:
    SheetReader(const std::optional<Encoding>& codePage, const Cancel& cancel) : m_codePage(codePage), m_budget(cancel)
    {
    }

    Sheets read(const QByteArray& bytes, const QString& name)
    {
        if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("PK\x05\x06"))
            return readArchive(bytes, name, false);
        if (!looksLikeGzip(view(bytes)))
            return readText(view(bytes), name);
        const Decompressed unpacked = decompress(Coding::Gzip, view(bytes), largestTableFile);
        if (unpacked.state == Decompressed::State::TooLarge)
            return Error{Tr::tr("%1 unpacks to more than %2 MB.").arg(name, QString::number(largestTableFile >> 20))};
        if (unpacked.state == Decompressed::State::Damaged)
            return Error{Tr::tr("%1 is a damaged or incomplete archive.").arg(name)};
        return readText(view(unpacked.bytes), name.endsWith(".gz") ? name.chopped(3) : name);
    }

    Sheets readMembers(const ArchivedFiles& files, const QString& name, bool isNested)
    {
        std::vector<Sheet> sheets;
        for (const auto& [entry, content] : files) {
            const bool isWorkbook = !isNested && entry.endsWith(".xlsx", Qt::CaseInsensitive);
            if (entry.startsWith("__MACOSX/") || (!isWorkbook && !isNamedAsText(entry) && files.size() > 1))
                continue;
            Sheets inner = isWorkbook ? readArchive(content, name + '/' + entry, true)
                                      : readText(view(content), name + '/' + entry);
            if (!inner)
                return inner;
            std::ranges::move(*inner, std::back_inserter(sheets));
        }
        return sheets;
    }

private:
    Sheets readText(std::string_view bytes, const QString& name)
    {
        const auto text = decodeTextFile(bytes, name, m_codePage);
        if (!text)
            return text.error();
        std::vector<Sheet> sheets = tablesInText(text->text, name);
        if (const Status within = m_budget.status(name); !within)
            return within.error();
        for (Sheet& sheet : sheets) {
            sheet.name = sheet.key.isEmpty() ? name : name + '/' + sheet.key;
            sheet.encodingIsAssumed = text->encodingIsAssumed;
            sheet.text = sheets.size() == 1 ? text->text : QString();
        }
        return sheets;
    }

    std::vector<Sheet> tablesInText(const QString& text, const QString& name)
    {
        for (const auto reader : {tablesInJson, tablesInMarkdown, urlsInCode}) {
            if (std::vector<Sheet> sheets = reader(text, m_budget); !sheets.empty() || m_budget.isSpent())
                return sheets;
        }
        std::vector<Sheet> sheets(1);
        sheets.front().rows = parseDelimited(text, name.endsWith(".csv", Qt::CaseInsensitive), m_budget);
        return sheets;
    }

    Sheets readArchive(const QByteArray& bytes, const QString& name, bool isNested)
    {
        const auto files = unpackArchive(bytes, name, {.atMost = m_budget.roomToUnpack()});
        if (!files)
            return files.error();
        for (const auto& file : *files)
            m_budget.spendUnpacked(file.second.size());
        if (files->contains("xl/workbook.xml"))
            return readXlsx(*files, name, m_budget);
        if (files->contains("mimetype") || files->contains("[Content_Types].xml"))
            return Error{
                Tr::tr("%1 is an office document that Sitewalk cannot read as a table. Save it as XLSX or CSV.")
                    .arg(name)};
        return readMembers(*files, name, isNested);
    }

    std::optional<Encoding> m_codePage;
    TableBudget m_budget;
};

Result<ArchivedFiles> tablesInFolder(const QString& path)
{
    QFileInfoList entries = QDir(path).entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot);
    entries.removeIf([](const QFileInfo& entry) { return entry.fileName() == "__MACOSX"; });
    if (entries.size() == 1 && entries.first().isDir()) // As some programs unpack it.
        entries = QDir(entries.first().filePath()).entryInfoList(QDir::Files);
    ArchivedFiles files;
    qsizetype room = largestUnpackedTable;
    for (const QFileInfo& entry : entries) {
        if (!entry.isFile() ||
            (!isNamedAsText(entry.fileName()) && !entry.fileName().endsWith(".xlsx", Qt::CaseInsensitive)))
            continue;
        const auto bytes = readFile(entry.filePath(), std::min(room, largestTableFile));
        if (!bytes)
            return bytes.error();
        room -= bytes->size();
        files[entry.fileName()] = *bytes;
    }
    if (files.empty())
        return Error{Tr::tr("The folder %1 holds no CSV, text or XLSX file.").arg(path)};
    return files;
}

} // namespace

Result<Sheet> decodeTextFile(std::string_view bytes, const QString& name, const std::optional<Encoding>& codePage)
{
    if (bytes.starts_with("\xd0\xcf\x11\xe0"))
        return Error{Tr::tr("%1 is an old Excel file, or one with a password. Save it as XLSX or CSV.").arg(name)};
    if (bytes.starts_with("{\\rtf"))
        return Error{Tr::tr("%1 is saved as formatted text (RTF). Save it as plain text.").arg(name)};
    const auto unicode = unicodeEncodingOf(bytes);
    const QString text = toQString(unicode.value_or(codePage.value_or(Encoding::windows1252())).toUtf8(bytes));
    const qsizetype zero = text.indexOf(QChar(0));
    if (text.startsWith("%PDF") || (zero >= 0 && !unicode))
        return Error{Tr::tr("%1 is not a text file or a spreadsheet.").arg(name)};
    if (zero >= 0)
        return Error{Tr::tr("%1 is not a text file, or is damaged: line %2 holds a NUL character.")
                         .arg(name, QString::number(text.left(zero).count('\n') + 1))};
    return Sheet{.name = name, .encodingIsAssumed = !unicode && !codePage, .text = text};
}

Sheets readSheets(const QByteArray& bytes, const QString& name, const std::optional<Encoding>& codePage,
                  const Cancel& cancel)
{
    return SheetReader(codePage, cancel).read(bytes, name);
}

QString reinterpreted(const QString& cell, const Encoding& codePage)
{
    return toQString(codePage.toUtf8(Encoding::windows1252().encodeForQuery(cell.toStdString())));
}

Sheets readSheetFile(const QString& path, const std::optional<Encoding>& codePage, const Cancel& cancel)
{
    if (QFileInfo(path).isDir()) {
        const auto files = tablesInFolder(path);
        return files ? SheetReader(codePage, cancel).readMembers(*files, QDir(path).dirName(), false) : files.error();
    }
    const auto bytes = readFile(path, largestTableFile);
    return bytes ? readSheets(*bytes, QFileInfo(path).fileName(), codePage, cancel) : bytes.error();
}

} // namespace sitewalk
