#pragma once

#include "html/plain_blocks.h"

#include <memory>
#include <optional>

namespace sitewalk {

// The pages of a site repeat their menus byte for byte, so each thread keeps the nodes of the plain blocks that it has
// met twice. One of these stands for a page. It borrows such nodes, and must outlive the page's tree.
class RepeatedBlocks {
public:
    struct Borrowed {
        PlainBlock block;
        std::size_t end = 0; // In the page, after the block's end tag.
    };

    struct Kept;

    explicit RepeatedBlocks(std::string_view page);
    ~RepeatedBlocks();
    RepeatedBlocks(const RepeatedBlocks&) = delete;
    RepeatedBlocks& operator=(const RepeatedBlocks&) = delete;

    // The block whose start tag is at that offset, if it is kept and no other tree has it.
    std::optional<Borrowed> borrow(std::size_t offset);
    // A plain block whose nodes the page had to make, with its own tags.
    static void note(std::string_view source);

private:
    std::string_view m_page;
    std::vector<std::unique_ptr<Kept>> m_borrowed;
};

} // namespace sitewalk
