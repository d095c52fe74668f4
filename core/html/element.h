#pragma once

#include "model/link.h"

#include <gumbo.h>

// The only header that shows Gumbo. Outside this folder it is for fact extractors alone.
namespace sitewalk {

class Element {
public:
    explicit Element(const GumboNode& node);

    // SVG and MathML share HTML's tag ids, but not their meaning.
    bool isHtml() const { return m_element.tag_namespace == GUMBO_NAMESPACE_HTML; }
    GumboTag tag() const { return m_element.tag; }
    bool is(GumboTag htmlTag) const { return tag() == htmlTag && isHtml(); }
    const GumboVector& attributes() const { return m_element.attributes; }
    const GumboNode& node() const { return m_node; }
    unsigned offset() const { return m_element.start_pos.offset; }
    const GumboVector& children() const { return m_element.children; }

    std::optional<std::string_view> attribute(const char* name) const
    {
        return (m_initials & bitOfInitials(name)) == 0 ? std::nullopt : findAttribute(name);
    }
    std::string_view attributeOrEmpty(const char* name) const { return attribute(name).value_or(""); }
    bool hasToken(const char* attributeName, std::string_view token) const;
    // Of its text children.
    std::string ownText() const;
    // Of all that it holds but scripts and style sheets, with its white space folded. It stops at about so many bytes.
    std::string text(std::size_t maxBytes) const;

    // Of a <meta>: its property or else its name, in lower case.
    std::string metaName() const;
    bool breaksWords() const;
    bool isMain() const;
    bool isJsonLd() const;
    // In lower case. That of an unknown element is read from the source.
    std::string name() const;
    // By Gumbo 0.10, which knows no <picture>, as well as by later ones.
    bool isNamed(std::string_view lowerName) const;
    // The part of the page that this element opens, by its tag, its role or its customary id or class.
    std::optional<LinkPosition> landmark(bool insideMainOrArticle) const;

private:
    // No name is empty, so the second byte is there.
    static std::uint64_t bitOfInitials(const char* name)
    {
        return std::uint64_t{1} << ((static_cast<unsigned char>(name[0]) * 7U + static_cast<unsigned char>(name[1])) %
                                    64U);
    }
    std::optional<std::string_view> findAttribute(const char* name) const;

    const GumboNode& m_node;
    const GumboElement& m_element;
    // Each extractor asks every element for a few attributes that it seldom has. Their first two letters spare most
    // searches.
    std::uint64_t m_initials = 0;
};

bool breaksWords(std::string_view tagName);

} // namespace sitewalk
