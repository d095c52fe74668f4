#include "analysis/redirect_chains.h"

#include <algorithm>
#include <set>
#include <vector>

namespace sitewalk {

std::map<UrlId, RedirectChain> followRedirects(const std::map<UrlId, RedirectHop>& hops)
{
    std::map<UrlId, RedirectChain> chains;
    for (const auto& [first, firstHop] : hops) {
        // Walks forward to something known, then settles the walked URLs backwards, so each is walked once.
        std::vector<UrlId> walked;
        std::set<UrlId> seen;
        UrlId at = first;
        for (; hops.contains(at) && !chains.contains(at) && seen.insert(at).second; at = hops.at(at).target)
            walked.push_back(at);

        if (seen.contains(at)) {
            const auto cycle = std::ranges::find(walked, at);
            const bool temporary = std::any_of(cycle, walked.end(), [&](UrlId url) { return hops.at(url).temporary; });
            for (auto member = cycle; member != walked.end(); ++member)
                chains[*member] = {
                    .hops = static_cast<int>(walked.end() - cycle), .loop = true, .temporary = temporary};
            walked.erase(cycle, walked.end());
        }
        RedirectChain chain = chains.contains(at) ? chains.at(at) : RedirectChain{.end = at};
        for (auto url = walked.rbegin(); url != walked.rend(); ++url) {
            ++chain.hops;
            chain.temporary = chain.temporary || hops.at(*url).temporary;
            chains[*url] = chain;
        }
    }
    return chains;
}

} // namespace sitewalk
