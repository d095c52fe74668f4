#pragma once

#include "export/workbook.h"
#include "tables/row_list.h"
#include "tables/table.h"

class QIODevice;

namespace sitewalk {

enum class ExportFormat { Csv, JsonLines, Xlsx, SemicolonCsv };

Result<ExportFormat> exportFormatNamed(const QString& name);
// By its extension; CSV unless that says otherwise.
Result<ExportFormat> exportFormatOfPath(const QString& path);

// For the locales whose spreadsheets expect semicolons and decimal commas. Other formats stay as they are.
constexpr ExportFormat withSemicolons(ExportFormat format)
{
    return format == ExportFormat::Csv ? ExportFormat::SemicolonCsv : format;
}

// Writes rows as they come, in constant memory.
class RowWriter {
public:
    struct Target {
        QIODevice& device;
        ExportFormat format = ExportFormat::Csv;
        bool isFile = true; // Excel needs a byte order mark to read a file as UTF-8; in a pipe it would do harm.
    };

    // chosen are indexes into columns, and into the cells of each row.
    RowWriter(const Target& target, const std::vector<Column>& columns, std::vector<std::size_t> chosen);

    // False once writing has failed.
    bool write(const Row& row);
    Status finish();

private:
    bool flush();
    void appendCsv(const Row& row);
    void appendJson(const Row& row);

    Target m_target;
    const std::vector<Column>& m_columns;
    std::vector<std::size_t> m_chosen;
    QByteArray m_buffer;
    Status m_status;
    std::optional<Workbook> m_workbook;
};

Status writeRows(const RowWriter::Target& target, const std::vector<Column>& columns, std::vector<std::size_t> chosen,
                 const RowList& rows, const Cancel& cancel = {});

// A spreadsheet would run a text that starts like a formula; a leading apostrophe keeps it text.
QString defusedForSpreadsheets(const QString& text);

} // namespace sitewalk
