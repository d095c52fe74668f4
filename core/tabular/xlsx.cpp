#include "tabular/xlsx.h"

#include "base/tr.h"

#include <QLocale>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <cmath>
#include <functional>
#include <utility>

namespace sitewalk {
namespace {

// ECMA-376, part 1, 22.9.2.19: "_x000D_" is the character of that code.
QString withoutXlsxEscapes(const QString& text)
{
    static const QRegularExpression escape("_x([[:xdigit:]]{4})_");
    if (!text.contains(u"_x"))
        return text;
    QString plain;
    qsizetype from = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        plain += QStringView(text).mid(from, match.capturedStart() - from);
        plain += QChar(match.capturedView(1).toUShort(nullptr, 16));
        from = match.capturedEnd();
    }
    return plain.append(QStringView(text).mid(from)).remove(QChar(0));
}

// A number is a double, which writers spell as "250000.0" or "1.25E7".
QString asPlainNumber(const QString& stored)
{
    bool isNumber = false;
    const double number = stored.toDouble(&isNumber);
    return isNumber && std::abs(number) < 1e15 && std::abs(number) > 1e-9
               ? QString::number(number, 'f', QLocale::FloatingPointShortest)
               : stored;
}

// Takes a cell that is not empty. False ends the reading.
using CellVisitor = std::function<bool(int line, int column, const QString& text)>;

class XlsxParts {
public:
    XlsxParts(const ArchivedFiles& files, TableBudget& budget) : m_files(files), m_budget(budget) {}

    bool isDamaged() const { return m_isDamaged; }

    void forEachSheet(const std::function<void(const QString& name, const QString& part)>& use)
    {
        std::map<QString, QString> pathOfRelation;
        forEachElement("xl/_rels/workbook.xml.rels", u"Relationship", [&](QXmlStreamReader& xml) {
            const QString target = xml.attributes().value("Target").toString();
            pathOfRelation[xml.attributes().value("Id").toString()] =
                target.startsWith('/') ? target.mid(1) : "xl/" + target;
        });
        if (m_files.contains("xl/sharedStrings.xml"))
            forEachElement("xl/sharedStrings.xml", u"si", [&](QXmlStreamReader& xml) {
                m_sharedTexts << readText(xml);
                m_isStopped =
                    m_sharedTexts.size() > TableBudget::mostCells && !m_budget.spendCells(m_sharedTexts.size());
            });

        forEachElement("xl/workbook.xml", u"sheet", [&](QXmlStreamReader& xml) {
            const QXmlStreamAttributes attributes = xml.attributes();
            const auto id = std::ranges::find_if(
                attributes, [](const QXmlStreamAttribute& attribute) { return attribute.name() == u"id"; });
            // Taken out of the map, so that no sheet is read twice.
            const auto path = pathOfRelation.extract(id == attributes.end() ? QString() : id->value().toString());
            if (path && !attributes.value("state").endsWith(u"idden"))
                use(attributes.value("name").toString(), path.mapped());
        });
    }

    void forEachCell(const QString& part, const CellVisitor& visit)
    {
        int line = 0;
        forEachElement(part, u"row", [&](QXmlStreamReader& xml) {
            line = std::max(line + 1, std::min(xml.attributes().value("r").toInt(), 1 << 30));
            for (int column = -1; !m_isStopped && xml.readNextStartElement();) {
                const QXmlStreamAttributes attributes = xml.attributes();
                const QStringView type = attributes.value("t");
                column = std::max(column + 1, columnOf(attributes.value("r")));
                const QString value = readText(xml);
                const QString text = type == u"s"                     ? m_sharedTexts.value(value.toInt())
                                     : type.isEmpty() || type == u"n" ? asPlainNumber(value)
                                                                      : value;
                m_isStopped = !text.isEmpty() && !visit(line, column, text);
            }
        });
    }

private:
    template <class Use>
    void forEachElement(const QString& path, QStringView name, Use use)
    {
        const auto file = m_files.find(path);
        QXmlStreamReader xml(file == m_files.end() ? QByteArray() : file->second);
        while (!xml.atEnd() && !xml.isDTD() && !m_isStopped && !m_budget.isSpent()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == name)
                use(xml);
        }
        m_isDamaged = m_isDamaged || xml.hasError() || xml.isDTD();
    }

    // The values and texts inside the current element, without formulas and phonetic hints.
    static QString readText(QXmlStreamReader& xml)
    {
        QString text;
        for (int depth = 1; depth > 0 && !xml.hasError();) {
            if (!xml.readNextStartElement())
                --depth;
            else if (xml.name() == u"t" || xml.name() == u"v")
                text += xml.readElementText(QXmlStreamReader::SkipChildElements);
            else if (xml.name() == u"r" || xml.name() == u"is")
                ++depth;
            else
                xml.skipCurrentElement();
        }
        return withoutXlsxEscapes(text).trimmed();
    }

    // "C7" is column 2.
    static int columnOf(QStringView reference)
    {
        int column = 0;
        for (const QChar letter : reference.left(3)) {
            if (letter >= 'A' && letter <= 'Z')
                column = column * 26 + letter.unicode() - 'A' + 1;
        }
        return column - 1;
    }

    const ArchivedFiles& m_files;
    TableBudget& m_budget;
    QStringList m_sharedTexts;
    bool m_isDamaged = false;
    bool m_isStopped = false;
};

} // namespace

Result<std::vector<Sheet>> readXlsx(const ArchivedFiles& files, const QString& name, TableBudget& budget)
{
    std::vector<Sheet> sheets;
    XlsxParts parts(files, budget);
    parts.forEachSheet([&](const QString& sheetName, const QString& part) {
        std::vector<SheetRow> rows;
        SheetRow row;
        parts.forEachCell(part, [&](int line, int column, const QString& text) {
            return (line == row.line || budget.addRow(rows, std::exchange(row, {line}))) &&
                   budget.addCell(row, column, text);
        });
        budget.addRow(rows, std::move(row));
        sheets.push_back({name + '/' + sheetName, std::move(rows)});
    });
    if (const Status within = budget.status(name); !within)
        return within.error();
    if (parts.isDamaged())
        return Error{Tr::tr("%1 is a damaged workbook.").arg(name)};
    return sheets;
}

std::optional<QString> textOfXlsx(const ArchivedFiles& files, qsizetype longest)
{
    QString all;
    TableBudget budget;
    XlsxParts parts(files, budget);
    parts.forEachSheet([&](const QString&, const QString& part) {
        parts.forEachCell(part,
                          [&](int, int, const QString& text) { return all.append(text).append(' ').size() < longest; });
    });
    return parts.isDamaged() ? std::nullopt : std::optional(all);
}

} // namespace sitewalk
