#include "html/xhtml.h"

#include "base/ascii.h"
#include "base/xml_hazard.h"

#include <QXmlStreamReader>

namespace sitewalk {

std::optional<std::string> xhtmlAsHtml(std::string_view utf8)
{
    static const QStringList withoutEndTag{"area",  "base", "br",   "col",    "embed", "hr", "img",
                                           "input", "link", "meta", "source", "track", "wbr"};
    if (const auto hazard = findXmlHazard(utf8); hazard && hazard != XmlHazard::DeclaredEntities)
        return std::nullopt;
    // Entities of the document's own can multiply its size, even within one tag.
    const qsizetype mostCharacters = 10 * std::ssize(utf8) + 1000;
    const qsizetype references = 1 + std::ranges::count_if(utf8, [](char c) { return c == '&' || c == '%'; });
    QXmlStreamReader xml(toQString(utf8));
    xml.setEntityExpansionLimit(
        static_cast<int>(std::min<qsizetype>(xml.entityExpansionLimit(), mostCharacters / references)));
    xml.setNamespaceProcessing(false);
    QString html = "<!doctype html>";
    bool isRawText = false;
    while (!xml.atEnd() && html.size() < mostCharacters) {
        xml.readNext();
        const QString name = xml.qualifiedName().toString();
        if (xml.isStartElement()) {
            html += '<' + name;
            for (const QXmlStreamAttribute& attribute : xml.attributes())
                html += ' ' + attribute.qualifiedName().toString() + "=\"" +
                        attribute.value().toString().toHtmlEscaped() + '"';
            html += '>';
            isRawText = name == "script" || name == "style";
        } else if (xml.isEndElement()) {
            html += withoutEndTag.contains(name) ? QString() : "</" + name + '>';
            isRawText = false;
        } else if (xml.isCharacters()) {
            html += isRawText ? xml.text().toString().replace("</", "<\\/") : xml.text().toString().toHtmlEscaped();
        } else if (xml.isEntityReference()) { // Of the XHTML DTD, and so known to HTML too.
            html += '&' + xml.name().toString() + ';';
        }
    }
    return xml.atEnd() && !xml.hasError() ? std::optional(html.toStdString()) : std::nullopt;
}

} // namespace sitewalk
