#include "html/node_factory.h"

#include "base/ascii.h"

#include <cstring>

namespace sitewalk {
namespace {

// In lower case, or 0 for what is rare in the name of an attribute.
constexpr char foldedInName(char c)
{
    return c > ' ' && c < 0x7f && c != '"' && c != '\'' && c != '<' && c != '=' ? ascii::lower(c) : '\0';
}

} // namespace

template <class Type>
Type* NodeFactory::make(std::size_t count)
{
    auto* memory = static_cast<Type*>(m_arena.take(count * sizeof(Type)));
    if (memory)
        std::uninitialized_value_construct_n(memory, count);
    return memory;
}

GumboNode* NodeFactory::element(GumboTag tag, std::string_view source, std::span<const ScannedAttribute> attributes,
                                std::size_t offset)
{
    auto* node = make<GumboNode>();
    if (!node)
        return nullptr;
    node->type = GUMBO_NODE_ELEMENT;
    GumboElement& made = node->v.element = {};
    made.tag = tag;
    made.tag_namespace = GUMBO_NAMESPACE_HTML;
    made.original_tag = {source.data(), source.size()}; // NOLINT(bugprone-suspicious-stringview-data-usage)
    made.start_pos.offset = static_cast<unsigned>(offset);
    if (attributes.empty())
        return node;
    made.attributes.data = make<void*>(attributes.size());
    for (const ScannedAttribute& written : attributes) {
        GumboAttribute* added = made.attributes.data ? attribute(written) : nullptr;
        const auto isNamedAlike = [&](const void* other) {
            return std::strcmp(static_cast<const GumboAttribute*>(other)->name, added->name) == 0;
        };
        if (!added || std::ranges::any_of(std::span(made.attributes.data, made.attributes.length), isNamedAlike))
            return nullptr;
        made.attributes.data[made.attributes.length++] = added;
    }
    return node;
}

GumboAttribute* NodeFactory::attribute(const ScannedAttribute& written)
{
    auto* made = make<GumboAttribute>();
    char* name = copyOf(written.name);
    const char* value = decodedCopyOf(written.value, CharacterPlace::Attribute);
    if (!made || !name || !value)
        return nullptr;
    for (char& c : std::span(name, written.name.size())) {
        c = ascii::lookUp<foldedInName>(c);
        if (c == '\0')
            return nullptr;
    }
    made->name = name;
    made->value = value;
    return made;
}

GumboNode* NodeFactory::text(std::string_view source)
{
    const char* decoded = decodedCopyOf(source, CharacterPlace::Text);
    if (!decoded)
        return nullptr;
    const char* next = decoded;
    while (ascii::isSpace(*next))
        ++next;
    return textNode(*next == '\0' ? GUMBO_NODE_WHITESPACE : GUMBO_NODE_TEXT, decoded);
}

GumboNode* NodeFactory::comment(std::string_view content)
{
    // Some of these end a comment early.
    const bool isUnusual = content.starts_with('>') || content.starts_with('-') || content.ends_with('-') ||
                           content.find("--") != std::string_view::npos || !needsNoDecoding(content);
    return isUnusual ? nullptr : textNode(GUMBO_NODE_COMMENT, copyOf(content));
}

GumboNode* NodeFactory::textNode(GumboNodeType type, const char* text)
{
    GumboNode* node = text ? make<GumboNode>() : nullptr;
    if (node) {
        node->type = type;
        node->v.text = {};
        node->v.text.text = text;
    }
    return node;
}

bool NodeFactory::setChildren(GumboNode& element, std::span<GumboNode* const> children)
{
    if (children.empty())
        return true;
    GumboVector& list = element.v.element.children;
    list.data = make<void*>(children.size());
    if (!list.data)
        return false;
    for (GumboNode* child : children) {
        child->parent = &element;
        child->index_within_parent = list.length;
        list.data[list.length++] = child;
    }
    return true;
}

char* NodeFactory::copyOf(std::string_view text)
{
    auto* copy = static_cast<char*>(m_arena.take(text.size() + 1));
    if (copy)
        copy[text.copy(copy, text.size())] = '\0';
    return copy;
}

const char* NodeFactory::decodedCopyOf(std::string_view source, CharacterPlace place)
{
    const auto decoded = m_characters.decode(source, place);
    return decoded ? copyOf(*decoded) : nullptr;
}

} // namespace sitewalk
