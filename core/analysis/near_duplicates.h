#pragma once

#include "base/cancel.h"
#include "model/signature.h"

#include <deque>
#include <vector>

namespace sitewalk {

struct NearDuplicate {
    std::size_t index = 0;
    std::size_t leader = 0; // The earlier text that it is most like. Leaders are like no earlier leader.
};

// Groups texts round their first members, so that a chain of small differences makes no group. Sixteen bands of eight
// bins find a pair of similarity 0.9 almost surely, one of 0.8 nineteen times in twenty, and one of 0.7 three in five.
std::vector<NearDuplicate> findNearDuplicates(const std::deque<Signature>& texts, double threshold,
                                              const Cancel& cancel);

} // namespace sitewalk
