#include "base/pattern_index.h"

#include "base/ascii.h"

#include <algorithm>
#include <limits>

namespace sitewalk {
namespace {

constexpr std::size_t longestPiece = sizeof(std::uint64_t);

std::uint64_t keyOfPiece(std::string_view piece)
{
    std::uint64_t key = 0;
    for (const char c : piece)
        key = key << 8 | static_cast<unsigned char>(c);
    return key;
}

} // namespace

void PatternIndex::add(std::string_view pattern)
{
    const std::uint32_t number = m_count++;
    std::string_view best;
    // The least used piece wins, and of those the longest.
    std::pair<std::size_t, std::size_t> bestRank{std::numeric_limits<std::size_t>::max(), 0};
    for (const std::string_view text : ascii::split(number < m_notWorthFiling ? "" : pattern, "*$")) {
        const std::size_t length = std::min(text.size(), longestPiece);
        // From the end, where the rules of a file differ most.
        for (std::size_t end = text.size(); end >= length; --end) {
            const std::string_view piece = text.substr(end - length, length);
            const auto filed = m_byPiece.find(keyOfPiece(piece));
            const std::pair rank{filed == m_byPiece.end() ? 0 : filed->second.size(), longestPiece - length};
            if (rank < bestRank) {
                bestRank = rank;
                best = piece;
            }
            if (rank.first == 0)
                break;
        }
    }
    if (best.empty()) {
        m_unfiled.push_back(number);
        return;
    }
    m_byPiece[keyOfPiece(best)].push_back(number);
    m_pieceLengths |= 1U << best.size();
}

std::vector<std::uint32_t> PatternIndex::candidatesFor(std::string_view path) const
{
    // A path may repeat a piece, whose patterns are wanted only once.
    std::vector<const std::vector<std::uint32_t>*> lists;
    for (std::size_t length = 1; length <= longestPiece; ++length) {
        for (std::size_t at = 0; (m_pieceLengths >> length & 1U) != 0 && at + length <= path.size(); ++at) {
            if (const auto filed = m_byPiece.find(keyOfPiece(path.substr(at, length))); filed != m_byPiece.end())
                lists.push_back(&filed->second);
        }
    }
    std::ranges::sort(lists);
    lists.erase(std::ranges::unique(lists).begin(), lists.end());
    std::vector<std::uint32_t> candidates = m_unfiled;
    for (const auto* list : lists) {
        const auto added = candidates.insert(candidates.end(), list->begin(), list->end());
        std::ranges::inplace_merge(candidates, added);
    }
    return candidates;
}

} // namespace sitewalk
