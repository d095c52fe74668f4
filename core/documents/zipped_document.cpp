#include "base/ascii.h"
#include "base/encoding.h"
#include "base/tr.h"
#include "base/xml_hazard.h"
#include "documents/readers.h"
#include "tabular/xlsx.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <quazip/quazip.h>

namespace sitewalk {
namespace {

constexpr int mostUnpackedMegabytes = 50;
constexpr int mostDocumentParts = 10'000;

// By the archive's directory, before anything is unpacked.
std::optional<Note> obstacleToUnpacking(QByteArray bytes)
{
    QBuffer buffer(&bytes);
    QuaZip zip(&buffer);
    if (!zip.open(QuaZip::mdUnzip))
        return std::nullopt;
    int parts = 0;
    quint64 packedRoom = bytes.size();
    quint64 unpackedRoom = mostUnpackedMegabytes << 20;
    QuaZipFileInfo64 part;
    for (bool more = zip.goToFirstFile(); more && zip.getCurrentFileInfo(&part); more = zip.goToNextFile()) {
        if (++parts > mostDocumentParts)
            return Note{NoteCode::DocumentTooComplex, Tr::tr("it has more than %1 parts").arg(mostDocumentParts)};
        if (!part.name.endsWith(".xml") && !part.name.endsWith(".rels"))
            continue;
        if (part.uncompressedSize > unpackedRoom)
            return Note{NoteCode::DocumentTooComplex,
                        Tr::tr("it unpacks to more than %1 MB").arg(mostUnpackedMegabytes)};
        if (part.compressedSize > packedRoom)
            return Note{NoteCode::DocumentTooComplex, Tr::tr("its parts overlap")};
        packedRoom -= part.compressedSize;
        unpackedRoom -= part.uncompressedSize;
    }
    return std::nullopt;
}

std::string xmlAsUtf8(const QByteArray& bytes)
{
    return Encoding::fromBom(view(bytes)).value_or(declaredInXml(view(bytes)).value_or(Encoding())).toUtf8(view(bytes));
}

// Prefixes are not looked up, which would take time for each that is declared.
class PartReader : public QXmlStreamReader {
public:
    explicit PartReader(const QByteArray& bytes) : QXmlStreamReader(toQString(xmlAsUtf8(bytes)))
    {
        setNamespaceProcessing(false);
    }

    QStringView localName() const { return qualifiedName().mid(qualifiedName().indexOf(':') + 1); }
};

bool holdsNoText(const PartReader& xml)
{
    const QStringView name = xml.localName();
    // The last three are the number of a footnote, and the author and date of a comment.
    return name == u"tracked-changes" || name == u"Fallback" || name == u"binary-data" || name == u"note-citation" ||
           xml.qualifiedName().startsWith(u"dc:") || xml.qualifiedName().startsWith(u"meta:");
}

// In OpenDocument all text counts from the element named by start on. Without one only that of <t> elements does, as
// in Word. False if the part is damaged.
bool appendTextOfPart(QString& text, const QByteArray& bytes, QStringView start = {})
{
    PartReader xml(bytes);
    bool isWanted = false;
    while (!xml.atEnd() && text.size() <= longestDocumentText) {
        xml.readNext();
        if (xml.isCharacters() && isWanted) {
            text += xml.text();
        } else if (xml.isStartElement() && holdsNoText(xml)) {
            xml.skipCurrentElement();
        } else if (xml.isStartElement() || xml.isEndElement()) {
            const QStringView name = xml.localName();
            isWanted = start.isEmpty() ? xml.isStartElement() && name == u"t" : isWanted || name == start;
            const bool breaksWords = name == u"p" || name == u"h" || name == u"tab" || name == u"br" || name == u"s" ||
                                     name == u"line-break";
            if (breaksWords && !text.endsWith(' '))
                text += ' ';
        }
    }
    return !xml.hasError();
}

QString titleInXml(const QByteArray& bytes)
{
    for (PartReader xml(bytes); !xml.atEnd();) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.localName() == u"title")
            return xml.readElementText(QXmlStreamReader::SkipChildElements);
    }
    return {};
}

std::optional<QString> textOfWordFile(const ArchivedFiles& files)
{
    static const QRegularExpression besideBody(R"(^word/(footnotes|endnotes|comments|header|footer)\d*\.xml$)");
    QString text;
    if (!appendTextOfPart(text, files.at("word/document.xml")))
        return std::nullopt;
    for (const auto& [name, bytes] : files) {
        if (name.contains(besideBody))
            appendTextOfPart(text, bytes); // The body is worth having even if this is damaged.
    }
    return text;
}

// Notes and comments stand in the body. A spreadsheet's headers hold only placeholders.
std::optional<QString> textOfOpenDocument(const ArchivedFiles& files)
{
    const QByteArray& content = files.at("content.xml");
    QString text;
    if (!appendTextOfPart(text, content, u"body"))
        return std::nullopt;
    if (files.contains("styles.xml") && !content.contains("<office:spreadsheet"))
        appendTextOfPart(text, files.at("styles.xml"), u"master-styles");
    return text;
}

} // namespace

std::optional<DocumentText> readZippedDocument(const QByteArray& bytes)
{
    if (const auto obstacle = obstacleToUnpacking(bytes))
        return DocumentText{.problem = obstacle};
    const auto files = unpackArchive(bytes, {}, {.atMost = mostUnpackedMegabytes << 20, .onlyXml = true});
    if (!files)
        return std::nullopt;
    const auto file = [&](const QString& name) { return files->contains(name) ? files->at(name) : QByteArray(); };
    if (file("META-INF/manifest.xml").contains("encryption-data"))
        return DocumentText{.problem = Note{NoteCode::DocumentLocked}};
    for (const auto& [name, part] : *files) {
        if (const auto hazard = findXmlHazard(xmlAsUtf8(part)))
            return DocumentText{.problem = Note{NoteCode::DocumentTooComplex, describeXmlHazard(*hazard)}};
    }
    const bool isOpenDocument = files->contains("content.xml");
    const auto text = isOpenDocument                         ? textOfOpenDocument(*files)
                      : files->contains("word/document.xml") ? textOfWordFile(*files)
                                                             : textOfXlsx(*files, longestDocumentText);
    if (!text)
        return std::nullopt;
    return DocumentText{titleInXml(file(isOpenDocument ? "meta.xml" : "docProps/core.xml")), *text};
}

} // namespace sitewalk
