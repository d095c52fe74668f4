#include "topics/structured_data/element_values.h"

namespace sitewalk {
namespace {

const char* attributeWithValue(GumboTag tag)
{
    switch (tag) {
    case GUMBO_TAG_AUDIO:
    case GUMBO_TAG_EMBED:
    case GUMBO_TAG_IFRAME:
    case GUMBO_TAG_IMG:
    case GUMBO_TAG_SOURCE:
    case GUMBO_TAG_TRACK:
    case GUMBO_TAG_VIDEO:
        return "src";
    case GUMBO_TAG_A:
    case GUMBO_TAG_AREA:
    case GUMBO_TAG_LINK:
        return "href";
    case GUMBO_TAG_OBJECT:
        return "data";
    case GUMBO_TAG_DATA:
    case GUMBO_TAG_METER:
        return "value";
    case GUMBO_TAG_TIME:
        return "datetime";
    default:
        return "content";
    }
}

} // namespace

std::string ElementValues::valueOf(const Element& element)
{
    constexpr std::size_t enoughText = 1000;
    for (const char* name : {"content", attributeWithValue(element.tag())}) {
        if (const auto value = element.attribute(name))
            return std::string(*value);
    }
    return m_textsLeft-- > 0 ? element.text(enoughText) : element.ownText().substr(0, enoughText);
}

std::vector<const GumboNode*> childElementsFromLast(const Element& element)
{
    std::vector<const GumboNode*> children;
    for (unsigned index = element.children().length; index-- > 0;) {
        if (const auto* child = static_cast<const GumboNode*>(element.children().data[index]);
            child->type == GUMBO_NODE_ELEMENT)
            children.push_back(child);
    }
    return children;
}

} // namespace sitewalk
