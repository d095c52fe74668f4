#include "robots/pattern.h"

#include "base/ascii.h"
#include "url/percent.h"

#include <optional>
#include <tuple>

namespace sitewalk {
namespace {

bool isUnreserved(char c)
{
    return ascii::isLetter(c) || ascii::isDigit(c) || c == '-' || c == '.' || c == '_' || c == '~';
}

// How many characters of the pattern stand for this one; 0 if they do not fit it.
std::size_t shellItemLength(std::string_view pattern, char c)
{
    if (pattern.front() == '\\' && pattern.size() > 1)
        return pattern[1] == c ? 2 : 0;
    const std::size_t close = pattern.front() == '[' ? pattern.find(']', 2) : std::string_view::npos;
    if (close == std::string_view::npos)
        return pattern.front() == '?' || pattern.front() == c ? 1 : 0;
    const bool isNegated = pattern[1] == '!' || pattern[1] == '^';
    bool isListed = false;
    for (std::size_t at = isNegated ? 2 : 1; at < close; ++at) {
        const char first = pattern[at];
        at += pattern[at + 1] == '-' && at + 2 < close ? 2 : 0;
        isListed = isListed || (c >= first && c <= pattern[at]);
    }
    return isListed != isNegated ? close + 1 : 0;
}

} // namespace

// The leftmost match of each literal piece is always the best, so there is no backtracking.
bool matchesRobotsPattern(std::string_view pattern, std::string_view path)
{
    const bool anchored = pattern.ends_with('$');
    pattern.remove_suffix(anchored ? 1 : 0);
    std::size_t star = pattern.find('*');
    if (!path.starts_with(pattern.substr(0, star)))
        return false;
    if (star == std::string_view::npos)
        return !anchored || path.size() == pattern.size();
    path.remove_prefix(star);
    for (;;) {
        pattern.remove_prefix(star + 1);
        star = pattern.find('*');
        const std::string_view piece = pattern.substr(0, star);
        if (star == std::string_view::npos && anchored)
            return path.ends_with(piece);
        const std::size_t found = path.find(piece);
        if (found == std::string_view::npos || star == std::string_view::npos)
            return found != std::string_view::npos;
        path.remove_prefix(found + piece.size());
    }
}

// Only the last "*" ever has to give way, so the time is at most the product of the lengths.
bool matchesShellPattern(std::string_view pattern, std::string_view path)
{
    std::optional<std::pair<std::string_view, std::string_view>> afterStar;
    while (!path.empty()) {
        if (pattern.starts_with('*')) {
            pattern.remove_prefix(1);
            afterStar = {pattern, path};
        } else if (const std::size_t length = pattern.empty() ? 0 : shellItemLength(pattern, path.front())) {
            pattern.remove_prefix(length);
            path.remove_prefix(1);
        } else if (afterStar) {
            afterStar->second.remove_prefix(1);
            std::tie(pattern, path) = *afterStar;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*') == std::string_view::npos;
}

std::string comparableSpelling(std::string_view text, RobotsDialect dialect)
{
    const bool standard = dialect != RobotsDialect::Google;
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (startsWithEscape(text.substr(at))) {
            const char decoded = percentDecoded(text.substr(at, 3)).front();
            if (standard && isUnreserved(decoded))
                result += decoded;
            else
                appendEscapedByte(result, decoded);
            at += 2;
        } else if (!ascii::isAscii(c) ||
                   (standard && std::string_view(" \"<>^`{}'").find(c) != std::string_view::npos)) {
            appendEscapedByte(result, c);
        } else {
            result += c;
        }
    }
    return result;
}

} // namespace sitewalk
