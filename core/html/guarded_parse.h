#pragma once

#include <memory>
#include <string_view>

struct GumboInternalNode;
struct GumboInternalOutput;

namespace sitewalk {

class ParseArena;
class SubtreeBypass;
class TextBypass;

// A Gumbo tree, parsed under a budget of time and memory. Gumbo itself has neither, is quadratic on some markup, and
// aborts on some. The HTML must outlive the tree.
class GuardedParse {
public:
    enum class Shortcut { Taken, Avoided }; // See SubtreeBypass and TextBypass. The tree is the same either way.

    GuardedParse(std::string_view utf8, Shortcut shortcut);
    ~GuardedParse();
    GuardedParse(const GuardedParse&) = delete;
    GuardedParse& operator=(const GuardedParse&) = delete;

    // The <html> element. Null if Gumbo was stopped.
    const GumboInternalNode* root() const { return m_root; }

private:
    // False if a shortcut has turned out not to be safe here.
    bool tryShortcuts(std::string_view utf8, bool liftsSubtrees);
    GumboInternalOutput* parse(std::string_view utf8);

    std::unique_ptr<ParseArena> m_arena;
    // The tree points into the text that was parsed, for the names of elements that Gumbo does not know.
    std::unique_ptr<SubtreeBypass> m_subtrees;
    std::unique_ptr<TextBypass> m_texts;
    const GumboInternalNode* m_root = nullptr;
};

} // namespace sitewalk
