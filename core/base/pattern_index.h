#pragma once

#include <cstdint>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace sitewalk {

// Narrows many patterns down to the few that can match a path, in a time that depends on the path alone. They are
// written as in robots.txt, with "*" between their pieces of text. A path that matches holds each piece of text of the
// pattern, so each pattern is filed under one short piece: that which the fewest others are filed under.
class PatternIndex {
public:
    PatternIndex() = default;
    explicit PatternIndex(std::uint32_t notWorthFiling) : m_notWorthFiling(notWorthFiling) {}

    // Patterns are numbered from 0 as they are added. An empty one is a candidate for every path.
    void add(std::string_view pattern);
    // In ascending order. Every pattern that matches is among them.
    std::vector<std::uint32_t> candidatesFor(std::string_view path) const;

private:
    // So few are tried faster than they are looked up, and most robots.txt files have no more.
    std::uint32_t m_notWorthFiling = 16;
    std::uint32_t m_count = 0;
    std::unordered_map<std::uint64_t, std::vector<std::uint32_t>> m_byPiece;
    std::vector<std::uint32_t> m_unfiled;
    unsigned m_pieceLengths = 0; // A bit for each that is in use.
};

} // namespace sitewalk
