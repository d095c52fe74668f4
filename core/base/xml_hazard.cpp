#include "base/xml_hazard.h"

#include "base/tr.h"

#include <algorithm>
#include <utility>

namespace sitewalk {
namespace {

constexpr int mostXmlAttributes = 200;
constexpr int deepestXmlNesting = 10'000;

// From the "<" of the next tag or declaration on, past comments, CDATA and processing instructions.
std::string_view fromNextTag(std::string_view xml)
{
    constexpr std::pair<std::string_view, std::string_view> passedOver[] = {
        {"<!--", "-->"}, {"<![CDATA[", "]]>"}, {"<?", "?>"}};
    for (;;) {
        xml.remove_prefix(std::min(xml.find('<'), xml.size()));
        const auto* kind =
            std::ranges::find_if(passedOver, [&](const auto& marks) { return xml.starts_with(marks.first); });
        if (kind == std::end(passedOver))
            return xml;
        xml.remove_prefix(std::min(xml.find(kind->second, kind->first.size()), xml.size()));
    }
}

struct ScannedXmlTag {
    std::size_t length = 1;
    int attributes = 0;
    int changeOfDepth = 0;
};

// A declaration ends where its inner declarations begin.
ScannedXmlTag scanXmlTag(std::string_view xml)
{
    ScannedXmlTag tag;
    std::size_t& at = tag.length;
    for (; at < xml.size() && xml[at] != '>' && xml[at] != '<'; ++at) {
        if (xml[at] == '"' || xml[at] == '\'')
            at = std::min(xml.find(xml[at], at + 1), xml.size() - 1);
        else if (xml[at] == '=')
            ++tag.attributes;
    }
    if (xml.starts_with("</"))
        tag.changeOfDepth = -1;
    else if (!xml.starts_with("<!") && xml[at - 1] != '/')
        tag.changeOfDepth = 1;
    return tag;
}

std::optional<XmlHazard> hazardOfTags(std::string_view xml)
{
    int depth = 0;
    for (xml = fromNextTag(xml); !xml.empty();) {
        const ScannedXmlTag tag = scanXmlTag(xml);
        depth += tag.changeOfDepth;
        if (tag.attributes > mostXmlAttributes)
            return XmlHazard::ManyAttributes;
        if (depth > deepestXmlNesting)
            return XmlHazard::DeepNesting;
        xml = fromNextTag(xml.substr(tag.length));
    }
    return std::nullopt;
}

} // namespace

std::optional<XmlHazard> findXmlHazard(std::string_view utf8)
{
    if (const auto hazard = hazardOfTags(utf8))
        return hazard;
    if (!fromNextTag(utf8).starts_with("<!DOCTYPE"))
        return std::nullopt;
    if (utf8.find("<!ATTLIST") != std::string_view::npos)
        return XmlHazard::DeclaredAttributes;
    return utf8.find("<!ENTITY") != std::string_view::npos ? std::optional(XmlHazard::DeclaredEntities) : std::nullopt;
}

QString describeXmlHazard(XmlHazard hazard)
{
    if (hazard == XmlHazard::DeepNesting)
        return Tr::tr("the XML is nested more than %1 levels deep").arg(deepestXmlNesting);
    return hazard == XmlHazard::ManyAttributes
               ? Tr::tr("an XML tag has more than %1 attributes").arg(mostXmlAttributes)
               : Tr::tr("the XML declares its own entities or attributes, which can multiply its size");
}

} // namespace sitewalk
