#include "export/row_writer.h"

#include "base/files.h"
#include "base/tr.h"

#include <QFileInfo>

#include <charconv>

namespace sitewalk {
namespace {

void appendCsvField(QByteArray& out, const QString& text)
{
    QByteArray bytes = text.toUtf8();
    // Semicolons and tabs too, because a spreadsheet may be set to split at them.
    if (std::ranges::any_of(
            bytes, [](char c) { return c == ',' || c == '"' || c == '\n' || c == '\r' || c == ';' || c == '\t'; }))
        out.append('"').append(bytes.replace('"', "\"\"")).append('"');
    else
        out += bytes;
}

// What exportText gives for a cell that is no text. The commonest are made without a QString.
void appendPlainValue(QByteArray& out, const Column& column, const Cell& cell)
{
    const auto* number = std::get_if<qint64>(&cell);
    if (number && (column.type == ColumnType::Integer || column.type == ColumnType::Code)) {
        char digits[24];
        out.append(digits, std::to_chars(std::begin(digits), std::end(digits), *number).ptr - digits);
    } else if (const EnumEntry* entry =
                   number && column.type == ColumnType::Enum ? findEntry(*column.labels, *number) : nullptr) {
        out += entry->key;
    } else {
        out += exportText(column, cell).toLatin1();
    }
}

void appendJsonString(QByteArray& out, const QString& text)
{
    out += '"';
    for (const char c : text.toUtf8()) {
        if (c == '"' || c == '\\')
            out.append('\\').append(c);
        else if (static_cast<unsigned char>(c) < 0x20)
            out.append("\\u").append(QByteArray::number(c, 16).rightJustified(4, '0'));
        else
            out += c;
    }
    out += '"';
}

} // namespace

Result<ExportFormat> exportFormatNamed(const QString& name)
{
    if (name.compare("csv", Qt::CaseInsensitive) == 0)
        return ExportFormat::Csv;
    if (name.compare("jsonl", Qt::CaseInsensitive) == 0)
        return ExportFormat::JsonLines;
    if (name.compare("xlsx", Qt::CaseInsensitive) == 0)
        return ExportFormat::Xlsx;
    return Error{Tr::tr("Sitewalk does not write the format “%1”. The formats are csv, jsonl and xlsx.").arg(name)};
}

Result<ExportFormat> exportFormatOfPath(const QString& path)
{
    const QString extension = QFileInfo(path).suffix().toLower();
    if (extension == "jsonl" || extension == "ndjson")
        return ExportFormat::JsonLines;
    // CSV under one of these names would fail to open, later and with no word of why.
    if (QStringList{"xlsx", "xls", "ods", "json", "zip", "pdf", "html"}.contains(extension))
        return exportFormatNamed(extension);
    return ExportFormat::Csv;
}

QString defusedForSpreadsheets(const QString& text)
{
    return !text.isEmpty() && QStringView(u"=+-@\t\r").contains(text.front()) ? '\'' + text : text;
}

RowWriter::RowWriter(const Target& target, const std::vector<Column>& columns, std::vector<std::size_t> chosen)
    : m_target(target), m_columns(columns), m_chosen(std::move(chosen))
{
    if (target.format == ExportFormat::Xlsx)
        m_workbook.emplace(target.device).beginTable("Sitewalk", columns, m_chosen);
    if (m_workbook || target.format == ExportFormat::JsonLines)
        return;
    QByteArrayList keys;
    for (const std::size_t index : m_chosen)
        keys << columns[index].key;
    m_buffer =
        (target.isFile ? "\xef\xbb\xbf" : "") + keys.join(target.format == ExportFormat::Csv ? ',' : ';') + "\r\n";
}

bool RowWriter::write(const Row& row)
{
    if (m_workbook)
        return m_workbook->write(row);
    if (m_target.format == ExportFormat::JsonLines)
        appendJson(row);
    else
        appendCsv(row);
    return m_buffer.size() < (256 << 10) || flush();
}

bool RowWriter::flush()
{
    if (m_status)
        m_status = writeAll(m_target.device, m_buffer);
    m_buffer.resize(0);
    return static_cast<bool>(m_status);
}

Status RowWriter::finish()
{
    if (m_workbook)
        return m_workbook->finish();
    flush();
    return m_status;
}

Status writeRows(const RowWriter::Target& target, const std::vector<Column>& columns, std::vector<std::size_t> chosen,
                 const RowList& rows, const Cancel& cancel)
{
    RowWriter writer(target, columns, std::move(chosen));
    for (std::size_t index = 0; index < rows.size && writer.write(rows.at(index)); ++index) {
        if (cancel.requested())
            return Cancel::error();
    }
    return writer.finish();
}

void RowWriter::appendCsv(const Row& row)
{
    const qsizetype start = m_buffer.size();
    for (const std::size_t& index : m_chosen) {
        if (&index != m_chosen.data())
            m_buffer += m_target.format == ExportFormat::Csv ? ',' : ';';
        const Cell& cell = row.cells[index];
        if (const auto* text = std::get_if<QString>(&cell))
            appendCsvField(m_buffer, defusedForSpreadsheets(*text));
        else if (m_target.format == ExportFormat::SemicolonCsv && std::holds_alternative<double>(cell))
            m_buffer += exportText(m_columns[index], cell).replace('.', ',').toLatin1();
        else if (!std::holds_alternative<std::monostate>(cell))
            appendPlainValue(m_buffer, m_columns[index], cell);
    }
    m_buffer += m_buffer.size() == start ? "\"\"\r\n" : "\r\n"; // Readers drop an empty line.
}

void RowWriter::appendJson(const Row& row)
{
    m_buffer += '{';
    for (const std::size_t& index : m_chosen) {
        const Column& column = m_columns[index];
        const Cell& cell = row.cells[index];
        m_buffer.append(&index == m_chosen.data() ? "\"" : ",\"").append(column.key).append("\":");
        if (std::holds_alternative<std::monostate>(cell))
            m_buffer += "null";
        else if (std::holds_alternative<QString>(cell) || column.labels || column.type == ColumnType::Time)
            appendJsonString(m_buffer, exportText(column, cell));
        else
            m_buffer += exportText(column, cell).toLatin1();
    }
    m_buffer += "}\n";
}

} // namespace sitewalk
