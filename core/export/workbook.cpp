#include "export/workbook.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace sitewalk {

namespace {

// The parts and their names are those of ECMA-376, part 1.
constexpr auto xmlStart = R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?>)";
constexpr auto sheetNamespace = R"( xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main")";
constexpr auto relationNamespace = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

// Some readers cannot unpack a part of 2 GB.
constexpr qint64 largestSheet = 2'000'000'000;
constexpr qsizetype longestCell = 32'767;

// Their places in cellXfs below.
enum class CellStyle : char { Plain = '0', Header = '1', Integer = '2', Percent = '3', Time = '4' };

constexpr auto workbookStyles =
    R"(<numFmts count="1"><numFmt numFmtId="164" formatCode="yyyy-mm-dd hh:mm:ss"/></numFmts>)"
    R"(<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>)"
    R"(<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>)"
    R"(<fills count="2"><fill><patternFill patternType="none"/></fill>)"
    R"(<fill><patternFill patternType="gray125"/></fill></fills>)"
    R"(<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>)"
    R"(<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>)"
    R"(<cellXfs count="5"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>)"
    R"(<xf numFmtId="0" fontId="1" fillId="0" borderId="0" xfId="0" applyFont="1"/>)"
    R"(<xf numFmtId="3" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>)"
    R"(<xf numFmtId="9" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>)"
    R"(<xf numFmtId="164" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/></cellXfs>)"
    R"(<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>)";

CellStyle styleOfNumbers(ColumnType type)
{
    return type == ColumnType::Integer   ? CellStyle::Integer
           : type == ColumnType::Percent ? CellStyle::Percent
           : type == ColumnType::Time    ? CellStyle::Time
                                         : CellStyle::Plain;
}

int widthInSheet(ColumnType type)
{
    return type == ColumnType::Url ? 55 : type == ColumnType::Text ? 32 : type == ColumnType::Time ? 20 : 15;
}

QByteArray columnLetters(std::size_t place)
{
    const auto last = static_cast<char>('A' + place % 26);
    return place < 26 ? QByteArray(1, last) : columnLetters(place / 26 - 1) + last;
}

// Ends a cell's start tag, and the cell.
void appendCellText(QByteArray& out, QString text)
{
    static const QRegularExpression likeEscape("_(?=x[0-9A-Fa-f]{4}_)");
    if (text.size() > longestCell)
        text.truncate(text[longestCell].isLowSurrogate() ? longestCell - 1 : longestCell);
    text.removeIf([](QChar c) { return c.isNull() || c.unicode() >= 0xfffe; });
    if (text.contains(u"_x"))
        text.replace(likeEscape, "_x005F_");
    out += R"( t="inlineStr"><is><t xml:space="preserve">)";
    for (const char c : text.toHtmlEscaped().toUtf8()) {
        if (static_cast<unsigned char>(c) < ' ' && c != '\n' && c != '\t')
            out += "_x00" + QByteArray(1, c).toHex().toUpper() + '_';
        else
            out += c;
    }
    out += "</t></is></c>";
}

QByteArray sheetPart(std::size_t number)
{
    return "worksheets/sheet" + QByteArray::number(number) + ".xml";
}

QByteArray relationship(std::size_t id, const char* type, const QByteArray& target)
{
    return R"(<Relationship Id="rId)" + QByteArray::number(id) + R"(" Type=")" + relationNamespace + '/' + type +
           R"(" Target=")" + target + R"("/>)";
}

QByteArray contentTypeOfPart(const QByteArray& part, const char* type)
{
    return R"(<Override PartName="/xl/)" + part +
           R"(" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.)" + type + R"(+xml"/>)";
}

} // namespace

Workbook::Workbook(QIODevice& device, std::uint32_t rowsInSheet)
    : m_zip(device, ZipWriter::Sizes::Usual), m_rowsInSheet(rowsInSheet)
{
}

void Workbook::beginTable(const QString& name, const std::vector<Column>& columns, std::vector<std::size_t> chosen)
{
    endSheet();
    m_name = name;
    m_columns = &columns;
    m_chosen = std::move(chosen);
    m_part = 0;
    beginSheet();
}

void Workbook::beginSheet()
{
    m_sheets.push_back({++m_part == 1 ? m_name.left(31) : m_name.left(26) + ' ' + QString::number(m_part)});
    m_zip.beginFile("xl/" + sheetPart(m_sheets.size()));
    m_rows = 0;
    m_sheetBytes = 0;
    m_buffer = QByteArray(xmlStart) + "<worksheet" + sheetNamespace +
               R"(><sheetViews><sheetView workbookViewId="0">)"
               R"(<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>)";
    QString widths;
    for (std::size_t place = 0; place < m_chosen.size(); ++place)
        widths += QString(R"(<col min="%1" max="%1" width="%2" customWidth="1"/>)")
                      .arg(place + 1)
                      .arg(widthInSheet((*m_columns)[m_chosen[place]].type));
    if (!widths.isEmpty())
        m_buffer += "<cols>" + widths.toLatin1() + "</cols>";
    m_buffer += R"(<sheetData><row r="1">)";
    m_rowNumber = "1";
    for (std::size_t place = 0; place < m_chosen.size(); ++place) {
        beginCell(place);
        m_buffer.append(R"( s=")").append(static_cast<char>(CellStyle::Header)).append('"');
        appendCellText(m_buffer, (*m_columns)[m_chosen[place]].key);
    }
    m_buffer += "</row>";
}

void Workbook::endSheet()
{
    if (m_sheets.empty())
        return;
    m_buffer += "</sheetData>";
    if (!m_chosen.empty()) {
        m_sheets.back().range = "$A$1:$" + columnLetters(m_chosen.size() - 1) + '$' + m_rowNumber;
        m_buffer += R"(<autoFilter ref=")" + QByteArray(m_sheets.back().range).replace('$', "") + R"("/>)";
    }
    m_buffer += "</worksheet>";
    flush();
}

bool Workbook::write(const Row& row)
{
    if (m_rows == m_rowsInSheet || m_sheetBytes > largestSheet) {
        endSheet();
        beginSheet();
    }
    m_rowNumber.setNum(++m_rows + 1);
    m_buffer.append(R"(<row r=")").append(m_rowNumber).append(R"(">)");
    for (std::size_t place = 0; place < m_chosen.size(); ++place)
        appendCell(place, (*m_columns)[m_chosen[place]], row.cells[m_chosen[place]]);
    m_buffer += "</row>";
    if (m_buffer.size() > (256 << 10))
        flush();
    return static_cast<bool>(m_zip.status());
}

void Workbook::beginCell(std::size_t place)
{
    m_buffer.append(R"(<c r=")").append(columnLetters(place)).append(m_rowNumber).append('"');
}

void Workbook::appendCell(std::size_t place, const Column& column, const Cell& cell)
{
    constexpr double dayOf1970 = 25'569;
    const auto* whole = column.labels ? nullptr : std::get_if<qint64>(&cell);
    const auto* decimal = std::get_if<double>(&cell);
    if (std::holds_alternative<std::monostate>(cell) || (decimal && !std::isfinite(*decimal)))
        return;
    beginCell(place);
    if (!whole && !decimal) {
        appendCellText(m_buffer, exportText(column, cell));
    } else if (whole && column.type == ColumnType::Boolean) {
        m_buffer.append(R"( t="b"><v>)").append(*whole != 0 ? '1' : '0').append("</v></c>");
    } else {
        const double number = decimal                           ? *decimal
                              : column.type == ColumnType::Time ? dayOf1970 + static_cast<double>(*whole) / 86'400
                                                                : static_cast<double>(*whole);
        m_buffer.append(R"( s=")").append(static_cast<char>(styleOfNumbers(column.type))).append(R"("><v>)");
        m_buffer.append(QByteArray::number(number, 'f', QLocale::FloatingPointShortest)).append("</v></c>");
    }
}

void Workbook::flush()
{
    m_sheetBytes += m_buffer.size();
    m_zip.write(m_buffer);
    m_buffer.resize(0);
}

// The parts that tell a reader where the sheets are.
void Workbook::writeIndex()
{
    QByteArray sheets;
    QByteArray filters;
    QByteArray relations = relationship(m_sheets.size() + 1, "styles", "styles.xml");
    QByteArray types = contentTypeOfPart("workbook.xml", "sheet.main") + contentTypeOfPart("styles.xml", "styles");
    for (std::size_t number = 1; number <= m_sheets.size(); ++number) {
        const Sheet& sheet = m_sheets[number - 1];
        const QByteArray name = sheet.name.toHtmlEscaped().toUtf8();
        const QByteArray id = QByteArray::number(number);
        sheets += R"(<sheet name=")" + name + R"(" sheetId=")" + id + R"(" r:id="rId)" + id + R"("/>)";
        if (!sheet.range.isEmpty())
            filters += R"(<definedName name="_xlnm._FilterDatabase" localSheetId=")" + QByteArray::number(number - 1) +
                       R"(" hidden="1">')" + name + "'!" + sheet.range + "</definedName>";
        relations += relationship(number, "worksheet", sheetPart(number));
        types += contentTypeOfPart(sheetPart(number), "worksheet");
    }
    const auto add = [this](const char* name, const QByteArray& xml) {
        m_zip.beginFile(name);
        m_zip.write(xmlStart + xml);
    };
    const auto listOf = [](const QByteArray& entries) -> QByteArray {
        return R"(<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">)" + entries +
               "</Relationships>";
    };
    add("xl/workbook.xml", QByteArray("<workbook") + sheetNamespace + R"( xmlns:r=")" + relationNamespace +
                               R"("><bookViews><workbookView/></bookViews><sheets>)" + sheets + "</sheets>" +
                               (filters.isEmpty() ? filters : "<definedNames>" + filters + "</definedNames>") +
                               "</workbook>");
    add("xl/styles.xml", QByteArray("<styleSheet") + sheetNamespace + '>' + workbookStyles + "</styleSheet>");
    add("xl/_rels/workbook.xml.rels", listOf(relations));
    add("_rels/.rels", listOf(relationship(1, "officeDocument", "xl/workbook.xml")));
    add("[Content_Types].xml",
        R"(<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">)"
        R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
        R"(<Default Extension="xml" ContentType="application/xml"/>)" +
            types + "</Types>");
}

Status Workbook::finish()
{
    if (m_sheets.empty()) // A workbook must have one.
        beginTable("Sitewalk", {}, {});
    endSheet();
    writeIndex();
    return m_zip.finish();
}

} // namespace sitewalk
