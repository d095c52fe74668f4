#pragma once

#include "audit/sampling.h"
#include "compare/comparison.h"

namespace sitewalk {

// Tells a change from noise, for a check that sees only measured pages. A page must have been measured in both crawls
// and on one device, and a figure must differ by more than two runs may. Pages are named by their ids in the later
// crawl.
class MeasuredChange {
public:
    MeasuredChange(const Comparison& comparison, const Sampling& sampling);

    bool mayBeWorse(UrlId page) const;
    bool mayBeBetter(UrlId page) const;
    // Its earlier finding could be noise itself, and so was never told. It must not hide a real worsening.
    bool wasBarelyPastLimit(UrlId page) const;

private:
    struct Pair {
        MeasuredPage before;
        MeasuredPage after;

        double noise() const { return before.noise + after.noise; }
    };

    std::optional<double> m_limit;
    std::map<UrlId, Pair> m_pages;
};

} // namespace sitewalk
