#pragma once

#include <memory>
#include <string_view>

struct GumboInternalNode;

namespace sitewalk {

// A Gumbo tree, parsed under a budget of time and memory. Gumbo itself has neither, is quadratic on some markup, and
// aborts on some. The HTML must outlive the tree.
class GuardedParse {
public:
    explicit GuardedParse(std::string_view utf8);
    ~GuardedParse();
    GuardedParse(const GuardedParse&) = delete;
    GuardedParse& operator=(const GuardedParse&) = delete;

    // The <html> element. Null if Gumbo was stopped.
    const GumboInternalNode* root() const { return m_root; }

    class Arena;

private:
    std::unique_ptr<Arena> m_arena;
    const GumboInternalNode* m_root = nullptr;
};

} // namespace sitewalk
