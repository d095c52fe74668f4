#include "sitemap/sitemap_parser.h"

#include "base/ascii.h"
#include "base/compression.h"
#include "base/encoding.h"
#include "base/tr.h"
#include "base/xml_hazard.h"
#include "settings/settings.h"

#include <QXmlStreamReader>

namespace sitewalk {
namespace {

QStringView localName(const QXmlStreamReader& xml)
{
    return xml.qualifiedName().mid(xml.qualifiedName().indexOf(':') + 1);
}

QStringView namePrefix(const QXmlStreamReader& xml)
{
    return xml.qualifiedName().left(xml.qualifiedName().indexOf(':') + 1);
}

// Only its own children count: <image:loc> and the like name other things.
SitemapEntry readSitemapEntry(QXmlStreamReader& xml)
{
    const QString prefix = namePrefix(xml).toString();
    SitemapEntry entry;
    while (xml.readNextStartElement()) {
        const QString name = namePrefix(xml) == prefix ? localName(xml).toString() : QString();
        const QXmlStreamAttributes attributes = xml.attributes();
        if (localName(xml) == u"link" && attributes.hasAttribute("hreflang") && name.isEmpty())
            entry.alternates.emplace_back(attributes.value("hreflang").left(50).toString().toStdString(),
                                          attributes.value("href").trimmed().toString().toStdString());
        if (name != "loc" && name != "link" && name != "lastmod" && name != "updated" && name != "pubDate") {
            xml.skipCurrentElement();
            continue;
        }
        const QString text = xml.readElementText(QXmlStreamReader::SkipChildElements).trimmed();
        const QStringView relation = attributes.value("rel");
        if (xml.hasError())
            break;
        if (name != "loc" && name != "link")
            entry.lastModified = text.left(64).toStdString();
        else if (entry.location.empty() && (relation.isEmpty() || relation == u"alternate"))
            entry.location =
                (attributes.hasAttribute("href") ? attributes.value("href").trimmed().toString() : text).toStdString();
    }
    return entry;
}

// Of the root element. Google also reads the namespace that it published before sitemaps.org did.
bool namesSitemapNamespace(const QXmlStreamReader& xml)
{
    const QString attribute =
        namePrefix(xml).isEmpty() ? QString("xmlns") : "xmlns:" + namePrefix(xml).chopped(1).toString();
    const QString name = xml.attributes().value(attribute).toString();
    return name.endsWith("://www.sitemaps.org/schemas/sitemap/0.9") ||
           name.contains("://www.google.com/schemas/sitemap/");
}

Sitemap parseXmlSitemap(std::string_view text)
{
    if (const auto hazard = findXmlHazard(text))
        return {.problem = Note{NoteCode::SitemapDamaged, describeXmlHazard(*hazard)}};
    QXmlStreamReader xml(toQString(text));
    xml.setNamespaceProcessing(false); // A prefix that nobody declared is common, and harmless.
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::StartElement) {
    }
    const QString root = xml.isStartElement() ? localName(xml).toString() : QString();
    if (!QStringList{"urlset", "sitemapindex", "rss", "feed", "RDF"}.contains(root))
        return {.problem = Note{NoteCode::NotASitemap}};

    Sitemap sitemap{.isIndex = root == "sitemapindex"};
    sitemap.lacksNamespace = (sitemap.isIndex || root == "urlset") && !namesSitemapNamespace(xml);
    for (int depth = 1; depth > 0 && !xml.hasError();) {
        if (!xml.readNextStartElement()) {
            --depth;
        } else if (const QStringView name = localName(xml); name == u"channel") {
            ++depth;
        } else if (name == u"url" || name == u"sitemap" || name == u"item" || name == u"entry") {
            if (SitemapEntry entry = readSitemapEntry(xml); !entry.location.empty())
                sitemap.entries.push_back(std::move(entry));
        } else {
            xml.skipCurrentElement();
        }
    }
    if (xml.hasError())
        sitemap.problem = Note{NoteCode::SitemapDamaged,
                               Tr::tr("line %1: %2").arg(QString::number(xml.lineNumber()), xml.errorString())};
    return sitemap;
}

Sitemap parseTextSitemap(std::string_view text)
{
    Sitemap sitemap;
    for (const std::string_view line : ascii::split(text, "\r\n")) {
        if (ascii::startsWithIgnoringCase(line, "http://") || ascii::startsWithIgnoringCase(line, "https://"))
            sitemap.entries.push_back({std::string(line)});
    }
    if (sitemap.entries.empty())
        sitemap.problem = Note{NoteCode::NotASitemap};
    return sitemap;
}

Sitemap parsePlainSitemap(std::string_view bytes, bool isCut)
{
    const std::string decoded =
        Encoding::fromBom(bytes).value_or(declaredInXml(ascii::trimmed(bytes)).value_or(Encoding())).toUtf8(bytes);
    const std::string_view text = ascii::trimmed(decoded); // Scripts often print a blank line before the declaration.
    // A cache's comment or a warning of PHP before the declaration makes the XML invalid, but hides no URL.
    if (const std::size_t start = text.substr(0, 4096).find("<?xml "); start != 0 && start != std::string_view::npos) {
        Sitemap sitemap = parseXmlSitemap(text.substr(start));
        sitemap.problem = sitemap.problem.value_or(
            Note{NoteCode::SitemapDamaged, Tr::tr("there is text before the XML declaration")});
        return sitemap;
    }
    if (text.starts_with('<'))
        return parseXmlSitemap(text);
    return parseTextSitemap(isCut ? text.substr(0, text.find_last_of("\r\n") + 1) : text); // Half a URL is another URL.
}

} // namespace

Sitemap parseSitemap(std::string_view bytes, int maxMegabytes)
{
    using State = Decompressed::State;
    const qsizetype limit = bytesInMegabytes(maxMegabytes);
    Decompressed unpacked{.state = std::cmp_less(bytes.size(), limit) ? State::Whole : State::TooLarge};
    if (looksLikeGzip(bytes)) {
        unpacked = decompress(Coding::Gzip, bytes, limit);
        bytes = view(unpacked.bytes);
    }
    Sitemap sitemap = parsePlainSitemap(bytes.substr(0, limit), unpacked.state != State::Whole);
    if (unpacked.state == State::TooLarge)
        sitemap.problem = Note{NoteCode::BodyTooLarge, QString::number(maxMegabytes)};
    else if (unpacked.state == State::Damaged)
        sitemap.problem = Note{NoteCode::BodyUndecodable, "gzip"};
    return sitemap;
}

} // namespace sitewalk
