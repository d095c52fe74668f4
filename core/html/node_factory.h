#pragma once

#include "html/character_data.h"
#include "html/parse_arena.h"
#include "html/tag_scanner.h"

#include <gumbo.h>

#include <span>

namespace sitewalk {

// Makes the nodes that Gumbo would make of single tokens. A node is null if its token is unusual enough to be left to
// Gumbo, or if the arena is full. Of their places in the source, only an element's offset and start tag are set.
class NodeFactory {
public:
    explicit NodeFactory(ParseArena& arena) : m_arena(arena) {}

    GumboNode* element(GumboTag tag, std::string_view source, std::span<const ScannedAttribute> attributes,
                       std::size_t offset);
    GumboNode* text(std::string_view source);
    GumboNode* comment(std::string_view content);
    // False if the arena is full.
    bool setChildren(GumboNode& element, std::span<GumboNode* const> children);

private:
    template <class Type>
    Type* make(std::size_t count = 1);
    GumboNode* textNode(GumboNodeType type, const char* text);
    GumboAttribute* attribute(const ScannedAttribute& written);
    char* copyOf(std::string_view text);
    const char* decodedCopyOf(std::string_view source, CharacterPlace place);

    ParseArena& m_arena;
    CharacterDecoder m_characters;
};

} // namespace sitewalk
