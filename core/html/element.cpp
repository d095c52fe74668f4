#include "html/element.h"

#include "base/ascii.h"
#include "base/encoding.h"

#include <cstring>
#include <span>

namespace sitewalk {
namespace {

struct LandmarkName {
    std::string_view name;
    LinkPosition position;
};

constexpr LandmarkName landmarkRoles[] = {{"navigation", LinkPosition::Nav},
                                          {"banner", LinkPosition::Header},
                                          {"contentinfo", LinkPosition::Footer},
                                          {"complementary", LinkPosition::Aside}};

// Whole names only: "has-sidebar" and "card-footer" describe content.
constexpr LandmarkName landmarkClasses[] = {{"nav", LinkPosition::Nav},
                                            {"navbar", LinkPosition::Nav},
                                            {"navigation", LinkPosition::Nav},
                                            {"menu", LinkPosition::Nav},
                                            {"main-menu", LinkPosition::Nav},
                                            {"mainmenu", LinkPosition::Nav},
                                            {"breadcrumb", LinkPosition::Nav},
                                            {"breadcrumbs", LinkPosition::Nav},
                                            {"header", LinkPosition::Header},
                                            {"site-header", LinkPosition::Header},
                                            {"masthead", LinkPosition::Header},
                                            {"footer", LinkPosition::Footer},
                                            {"site-footer", LinkPosition::Footer},
                                            {"colophon", LinkPosition::Footer},
                                            {"sidebar", LinkPosition::Aside}};

template <class Test>
bool anyToken(std::string_view list, Test test)
{
    while (!list.empty()) {
        const std::string_view token = list.substr(0, std::ranges::find_if(list, ascii::isSpace) - list.begin());
        if (test(token))
            return true;
        list.remove_prefix(std::min(token.size() + 1, list.size()));
    }
    return false;
}

std::optional<LinkPosition> landmarkNamed(std::string_view list, std::span<const LandmarkName> names)
{
    std::optional<LinkPosition> position;
    anyToken(list, [&](std::string_view token) {
        for (const LandmarkName& known : names) {
            if (ascii::equalsIgnoringCase(token, known.name))
                position = known.position;
        }
        return position.has_value();
    });
    return position;
}

bool tagBreaksWords(GumboTag tag)
{
    static constexpr GumboTag phrasing[] = {
        GUMBO_TAG_A,    GUMBO_TAG_SPAN,  GUMBO_TAG_B,    GUMBO_TAG_I,     GUMBO_TAG_EM,  GUMBO_TAG_STRONG,
        GUMBO_TAG_CODE, GUMBO_TAG_U,     GUMBO_TAG_S,    GUMBO_TAG_SMALL, GUMBO_TAG_BIG, GUMBO_TAG_SUB,
        GUMBO_TAG_SUP,  GUMBO_TAG_FONT,  GUMBO_TAG_ABBR, GUMBO_TAG_BDI,   GUMBO_TAG_BDO, GUMBO_TAG_CITE,
        GUMBO_TAG_DATA, GUMBO_TAG_DEL,   GUMBO_TAG_INS,  GUMBO_TAG_DFN,   GUMBO_TAG_KBD, GUMBO_TAG_MARK,
        GUMBO_TAG_Q,    GUMBO_TAG_SAMP,  GUMBO_TAG_TIME, GUMBO_TAG_TT,    GUMBO_TAG_VAR, GUMBO_TAG_WBR,
        GUMBO_TAG_NOBR, GUMBO_TAG_STRIKE};
    static constexpr auto isPhrasing = [] {
        std::array<bool, GUMBO_TAG_LAST + 1> table{};
        for (const GumboTag each : phrasing)
            table[each] = true;
        return table;
    }();
    return !isPhrasing[tag];
}

} // namespace

Element::Element(const GumboNode& node) : m_node(node), m_element(node.v.element)
{
    for (unsigned index = 0; index < m_element.attributes.length; ++index)
        m_initials |= bitOfInitials(static_cast<const GumboAttribute*>(m_element.attributes.data[index])->name);
}

std::optional<std::string_view> Element::findAttribute(const char* name) const
{
    for (unsigned index = 0; index < m_element.attributes.length; ++index) {
        const auto* attribute = static_cast<const GumboAttribute*>(m_element.attributes.data[index]);
        if (attribute->name[0] == name[0] && std::strcmp(attribute->name, name) == 0)
            return attribute->value;
    }
    return std::nullopt;
}

bool Element::hasToken(const char* attributeName, std::string_view token) const
{
    return anyToken(attributeOrEmpty(attributeName), [&](std::string_view found) {
        return ascii::equalsIgnoringCase(found.substr(0, found.find(',')), token) ||
               ascii::equalsIgnoringCase(found.substr(found.rfind(',') + 1), token);
    });
}

std::string Element::ownText() const
{
    std::string text;
    for (unsigned index = 0; index < children().length; ++index) {
        const auto* child = static_cast<const GumboNode*>(children().data[index]);
        if (child->type == GUMBO_NODE_TEXT || child->type == GUMBO_NODE_WHITESPACE || child->type == GUMBO_NODE_CDATA)
            text += child->v.text.text;
    }
    return text;
}

std::string Element::name() const
{
    if (m_element.tag != GUMBO_TAG_UNKNOWN)
        return gumbo_normalized_tagname(m_element.tag);
    const std::string_view source(m_element.original_tag.data ? m_element.original_tag.data : "<",
                                  std::max<std::size_t>(m_element.original_tag.length, 1));
    return ascii::lowered(source.substr(1, source.find_first_of(" \t\n\r/>", 1) - 1));
}

std::string Element::text(std::size_t maxBytes) const
{
    std::string text;
    for (std::vector<const GumboNode*> waiting{&m_node}; !waiting.empty() && text.size() < maxBytes;) {
        const GumboNode* node = waiting.back();
        waiting.pop_back();
        if (!node) {
            text += ' ';
        } else if (node->type == GUMBO_NODE_ELEMENT) {
            const Element element(*node);
            if (node != &m_node && (element.is(GUMBO_TAG_SCRIPT) || element.is(GUMBO_TAG_STYLE)))
                continue;
            if (element.breaksWords()) {
                text += ' ';
                waiting.push_back(nullptr);
            }
            for (unsigned index = element.children().length; index-- > 0;)
                waiting.push_back(static_cast<const GumboNode*>(element.children().data[index]));
        } else if (node->type != GUMBO_NODE_COMMENT && node->type != GUMBO_NODE_TEMPLATE) {
            text += utf8Prefix(node->v.text.text, maxBytes);
        }
    }
    return toQString(text).simplified().toStdString();
}

bool breaksWords(std::string_view tagName)
{
    return tagBreaksWords(gumbo_tagn_enum(tagName.data(), static_cast<unsigned>(tagName.size())));
}

bool Element::breaksWords() const
{
    return tagBreaksWords(tag());
}

bool Element::isJsonLd() const
{
    return is(GUMBO_TAG_SCRIPT) &&
           ascii::startsWithIgnoringCase(ascii::trimmed(attributeOrEmpty("type")), "application/ld+json");
}

bool Element::isNamed(std::string_view lowerName) const
{
    if (tag() == GUMBO_TAG_UNKNOWN)
        return name() == lowerName;
    const char* known = gumbo_normalized_tagname(tag());
    return lowerName.starts_with(known[0]) && lowerName == known;
}

std::string Element::metaName() const
{
    return ascii::lowered(ascii::trimmed(attribute("property").value_or(attributeOrEmpty("name"))));
}

bool Element::isMain() const
{
    return is(GUMBO_TAG_MAIN) || hasToken("role", "main");
}

std::optional<LinkPosition> Element::landmark(bool insideMainOrArticle) const
{
    if (!isHtml())
        return std::nullopt;
    if (const auto byRole = landmarkNamed(attributeOrEmpty("role"), landmarkRoles))
        return byRole;
    if (tag() == GUMBO_TAG_NAV)
        return LinkPosition::Nav;
    if (tag() == GUMBO_TAG_ASIDE)
        return LinkPosition::Aside;
    // An article's own header and footer are part of its content.
    if (insideMainOrArticle)
        return std::nullopt;
    if (tag() == GUMBO_TAG_HEADER)
        return LinkPosition::Header;
    if (tag() == GUMBO_TAG_FOOTER)
        return LinkPosition::Footer;
    if (tag() != GUMBO_TAG_DIV && tag() != GUMBO_TAG_UL && tag() != GUMBO_TAG_OL && tag() != GUMBO_TAG_TD)
        return std::nullopt;
    const auto byId = landmarkNamed(attributeOrEmpty("id"), landmarkClasses);
    return byId ? byId : landmarkNamed(attributeOrEmpty("class"), landmarkClasses);
}

} // namespace sitewalk
