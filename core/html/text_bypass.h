#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

struct GumboInternalNode;

namespace sitewalk {

class ParseArena;

// Gumbo spends most of its time on characters that cannot change the tree. This lifts long runs of them out of the
// source, leaves one private-use character for each, and puts them back into the finished tree.
class TextBypass {
public:
    // False for a page that may hold the stand-ins itself.
    static bool suits(std::string_view utf8);
    // The source must outlive this.
    explicit TextBypass(std::string_view utf8);

    std::string_view shortened() const { return m_shortened; }
    // False if a run did not land in a text or a quoted value, where alone it is sure to be inert. The tree is then of
    // no use.
    bool restore(GumboInternalNode& document, ParseArena& arena);

private:
    struct Run {
        std::string_view text;
        std::size_t end = 0; // Of its stand-in, in the shortened source.
        bool isBack = false;
    };

    void liftFrom(std::string_view text);
    bool expand(const char*& text, char quote, ParseArena& arena);
    unsigned sourceOffsetOf(unsigned shortenedOffset);

    std::string_view m_source;
    std::size_t m_copied = 0;
    std::string m_shortened;
    std::string m_expanded;
    std::vector<Run> m_runs;
    std::ptrdiff_t m_runsPassed = 0; // By the offset that was last looked up.
};

} // namespace sitewalk
