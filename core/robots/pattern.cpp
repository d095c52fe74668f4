#include "robots/pattern.h"

namespace sitewalk {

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

} // namespace sitewalk
