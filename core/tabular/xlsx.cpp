#include "tabular/xlsx.h"

#include "base/tr.h"

#include <QXmlStreamReader>

namespace sitewalk {
namespace {

constexpr int mostColumnsRead = 256;

class Workbook {
public:
    explicit Workbook(const ArchivedFiles& files) : m_files(files) {}

    std::optional<std::vector<Sheet>> sheets(const QString& fileName)
    {
        std::map<QString, QString> pathOfRelation;
        forEachElement("xl/_rels/workbook.xml.rels", u"Relationship", [&](QXmlStreamReader& xml) {
            const QString target = xml.attributes().value("Target").toString();
            pathOfRelation[xml.attributes().value("Id").toString()] =
                target.startsWith('/') ? target.mid(1) : "xl/" + target;
        });
        if (m_files.contains("xl/sharedStrings.xml"))
            forEachElement("xl/sharedStrings.xml", u"si",
                           [&](QXmlStreamReader& xml) { m_sharedTexts << readText(xml); });

        std::vector<Sheet> result;
        forEachElement("xl/workbook.xml", u"sheet", [&](QXmlStreamReader& xml) {
            const QXmlStreamAttributes attributes = xml.attributes();
            const auto id = std::ranges::find_if(
                attributes, [](const QXmlStreamAttribute& attribute) { return attribute.name() == u"id"; });
            // Taken out of the map, so that no sheet is read twice.
            const auto path = pathOfRelation.extract(id == attributes.end() ? QString() : id->value().toString());
            if (path && !attributes.value("state").endsWith(u"idden"))
                result.push_back({fileName + '/' + attributes.value("name").toString(), readRows(path.mapped())});
        });
        return m_isDamaged ? std::nullopt : std::optional(std::move(result));
    }

private:
    template <class Use>
    void forEachElement(const QString& path, QStringView name, Use use)
    {
        const auto file = m_files.find(path);
        QXmlStreamReader xml(file == m_files.end() ? QByteArray() : file->second);
        while (!xml.atEnd() && !xml.isDTD()) {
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
        return text.trimmed();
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

    std::vector<SheetRow> readRows(const QString& path)
    {
        std::vector<SheetRow> rows;
        int line = 0;
        forEachElement(path, u"row", [&](QXmlStreamReader& xml) {
            line = std::max(line + 1, std::min(xml.attributes().value("r").toInt(), 1 << 30));
            SheetRow row{line};
            for (int column = -1; xml.readNextStartElement();) {
                column = std::max(column + 1, columnOf(xml.attributes().value("r")));
                const bool isShared = xml.attributes().value("t") == u"s";
                const QString value = readText(xml);
                if (const QString text = isShared ? m_sharedTexts.value(value.toInt()) : value;
                    !text.isEmpty() && column < mostColumnsRead) {
                    row.cells.resize(column);
                    row.cells << text;
                }
            }
            if (!row.cells.isEmpty())
                rows.push_back(std::move(row));
        });
        return rows;
    }

    const ArchivedFiles& m_files;
    QStringList m_sharedTexts;
    bool m_isDamaged = false;
};

} // namespace

Result<std::vector<Sheet>> readXlsx(const ArchivedFiles& files, const QString& name)
{
    auto sheets = Workbook(files).sheets(name);
    if (!sheets)
        return Error{Tr::tr("%1 is a damaged workbook.").arg(name)};
    return std::move(*sheets);
}

} // namespace sitewalk
