#pragma once

#include "export/zip_writer.h"
#include "tables/table.h"

namespace sitewalk {

// An XLSX file, packed straight into the device as its rows come, so that each failed write is seen and a cancel has
// nothing to wait for. Text is only ever text, never a formula.
class Workbook {
public:
    explicit Workbook(QIODevice& device, std::uint32_t rowsInSheet = 1'048'575);

    // The columns must outlive its rows. What does not fit goes on in "name 2" and so on.
    void beginTable(const QString& name, const std::vector<Column>& columns, std::vector<std::size_t> chosen);
    // False once writing has failed.
    bool write(const Row& row);
    Status finish();

private:
    struct Sheet {
        QString name;
        QByteArray range = {}; // Of its filter.
    };

    void beginSheet();
    void endSheet();
    void beginCell(std::size_t place);
    void appendCell(std::size_t place, const Column& column, const Cell& cell);
    void flush();
    void writeIndex();

    ZipWriter m_zip;
    std::uint32_t m_rowsInSheet;
    std::vector<Sheet> m_sheets;
    QString m_name;
    const std::vector<Column>* m_columns = nullptr;
    std::vector<std::size_t> m_chosen;
    int m_part = 0;
    std::uint32_t m_rows = 0;
    QByteArray m_rowNumber;
    qint64 m_sheetBytes = 0;
    QByteArray m_buffer;
};

} // namespace sitewalk
