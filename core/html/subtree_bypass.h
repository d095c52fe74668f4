#pragma once

#include "html/parse_arena.h"
#include "html/plain_blocks.h"
#include "html/repeated_blocks.h"

#include <string>

namespace sitewalk {

// Most of a page, and nearly all of its header, menu and footer, is elements that nest just as they are written. Gumbo
// takes ten times as long over those as it takes to make their nodes. This lifts the content of each plain block out of
// the source, and leaves a stand-in. What Gumbo makes of the stand-in shows whether the content would have been read
// plainly in that place.
class SubtreeBypass {
public:
    // The source must outlive this, and this the tree.
    explicit SubtreeBypass(std::string_view utf8);

    std::string_view shortened() const { return m_shortened; }
    // False if a stand-in has not become the only child of its block. The tree is then of no use.
    bool restore(GumboInternalNode& root);

private:
    struct Lifted {
        PlainBlock block;
        std::size_t tagStart = 0; // Of the block's start tag, in the shortened source.
        std::size_t end = 0;      // Of the stand-in.
        bool isBack = false;
    };

    std::string_view m_source;
    ParseArena m_arena; // Its own, so that nodes which were made in vain take nothing from Gumbo's budget.
    RepeatedBlocks m_repeated;
    std::string m_shortened;
    std::vector<Lifted> m_lifted;
};

} // namespace sitewalk
