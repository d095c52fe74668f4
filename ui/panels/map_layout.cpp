#include "panels/map_layout.h"

#include <cmath>
#include <numbers>
#include <utility>

namespace sitewalk {

std::vector<MapSpot> layOutMap(const ClickTree& tree, const MapFocus& focus)
{
    constexpr std::size_t mostSpots = 1000;
    constexpr int mostRings = 8;
    if (focus.node >= tree.nodes.size())
        return {};

    std::vector<MapSpot> spots{{focus.node}};
    for (std::size_t start = 0, end = 1; start < end; start = std::exchange(end, spots.size())) {
        // The ring's branches share what room is left.
        const auto branches =
            std::count_if(spots.begin() + static_cast<std::ptrdiff_t>(start), spots.end(), [&](const MapSpot& spot) {
                return spot.folded == 0 && tree.nodes[spot.node].childCount > 0;
            });
        const std::size_t room =
            spots[start].ring >= mostRings
                ? 0
                : std::min<std::size_t>(start == 0 ? 60 : 30, (mostSpots - std::min(end, mostSpots)) * 2 / 3 /
                                                                  std::max<std::size_t>(branches, 1));
        for (std::size_t at = start; at < end; ++at) {
            const MapSpot spot = spots[at];
            const ClickTree::Node& node = tree.nodes[spot.node];
            MapSpot fold{spot.node, at, spot.ring + 1};
            for (std::uint32_t first = at == 0 ? focus.firstChild : 0, child = first;
                 spot.folded == 0 && child < node.childCount; ++child) {
                if (child - first < room)
                    spots.push_back({node.firstChild + child, at, spot.ring + 1});
                else
                    fold.folded += tree.nodes[node.firstChild + child].size;
                fold.firstFolded = child - first < room ? child + 1 : fold.firstFolded;
            }
            if (fold.folded > 0)
                spots.push_back(fold);
        }
    }

    // Each spot gets an angle by the leaves below it.
    std::vector<double> leaves(spots.size());
    for (std::size_t at = spots.size(); at-- > 1;)
        leaves[spots[at].parent] += leaves[at] = std::max(leaves[at], spots[at].ring == 1 ? 3.0 : 1.0);
    std::vector<double> nextFree(spots.size());
    for (std::size_t at = 1; at < spots.size(); ++at) {
        nextFree[at] = std::exchange(nextFree[spots[at].parent], nextFree[spots[at].parent] + leaves[at]);
        const double angle = 2 * std::numbers::pi * (nextFree[at] + leaves[at] / 2) / leaves[0];
        spots[at].position = QPointF(std::sin(angle), -std::cos(angle)) * spots[at].ring;
    }
    return spots;
}

} // namespace sitewalk
