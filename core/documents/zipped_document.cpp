#include "documents/readers.h"
#include "tabular/xlsx.h"

#include <QXmlStreamReader>

namespace sitewalk {
namespace {

// With isEverywhere, all text counts, as in OpenDocument; else only that of <t> elements, as in Word.
std::optional<QString> textOfXml(const QByteArray& bytes, bool isEverywhere)
{
    QString text;
    QXmlStreamReader xml(bytes);
    bool isWanted = false;
    while (!xml.atEnd() && text.size() < longestDocumentText) {
        xml.readNext();
        if (!xml.entityDeclarations().isEmpty())
            return std::nullopt; // They can multiply its size.
        const QStringView name = xml.name();
        if (xml.isCharacters() && isWanted) {
            text += xml.text();
        } else if (xml.isStartElement() &&
                   (name == u"tracked-changes" || name == u"Fallback" || name == u"binary-data")) {
            xml.skipCurrentElement();
        } else if (xml.isStartElement() || xml.isEndElement()) {
            isWanted = isEverywhere ? isWanted || name == u"body" : xml.isStartElement() && name == u"t";
            if (name == u"p" || name == u"h" || name == u"tab" || name == u"br" || name == u"s" ||
                name == u"line-break")
                text += ' ';
        }
    }
    return xml.hasError() ? std::nullopt : std::optional(text);
}

QString titleInXml(const QByteArray& bytes)
{
    QXmlStreamReader xml(bytes);
    while (!xml.atEnd() && xml.entityDeclarations().isEmpty()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"title")
            return xml.readElementText(QXmlStreamReader::SkipChildElements);
    }
    return {};
}

} // namespace

std::optional<DocumentText> readZippedDocument(const QByteArray& bytes)
{
    const auto files = unpackArchive(bytes, {}, {.atMost = 50 << 20, .onlyXml = true});
    if (!files)
        return std::nullopt;
    const auto file = [&](const QString& name) { return files->contains(name) ? files->at(name) : QByteArray(); };
    if (file("META-INF/manifest.xml").contains("encryption-data"))
        return DocumentText{.problem = Note{NoteCode::DocumentLocked}};
    const bool isOpenDocument = files->contains("content.xml");
    const auto text = isOpenDocument                         ? textOfXml(file("content.xml"), true)
                      : files->contains("word/document.xml") ? textOfXml(file("word/document.xml"), false)
                                                             : textOfXlsx(*files, longestDocumentText);
    if (!text)
        return std::nullopt;
    return DocumentText{titleInXml(file(isOpenDocument ? "meta.xml" : "docProps/core.xml")), *text};
}

} // namespace sitewalk
