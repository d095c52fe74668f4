#pragma once

#include <string_view>
#include <vector>

struct GumboInternalNode;

namespace sitewalk {

class ParseArena;
class RepeatedBlocks;

// A block or a table cell that holds nothing but ordinary elements, each closed by its own end tag, and text.
struct PlainBlock {
    GumboInternalNode* node = nullptr; // With its children, as Gumbo would have made them.
    std::string_view content;          // Its source, without its own tags.
    bool holdsAnchor = false;          // An <a> element.
};

// The outermost ones, in the order of the source. Their nodes point into it, unless they are borrowed from repeated,
// which may be null.
std::vector<PlainBlock> findPlainBlocks(std::string_view utf8, ParseArena& arena, RepeatedBlocks* repeated);

} // namespace sitewalk
