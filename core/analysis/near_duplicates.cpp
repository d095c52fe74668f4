#include "analysis/near_duplicates.h"

#include <algorithm>
#include <cstring>
#include <unordered_map>

namespace sitewalk {
namespace {

constexpr std::size_t bands = 16;
// Pages of one template may all share a band. Comparing each with all would take quadratic time.
constexpr std::size_t mostLeadersInBucket = 8;

std::uint64_t bandOf(const Signature& signature, std::size_t band)
{
    std::uint64_t value = 0;
    std::memcpy(&value, &signature[band * sizeof value], sizeof value);
    return value;
}

// For each text, a bit for each band that it shares with another.
std::vector<std::uint16_t> sharedBands(const std::deque<Signature>& texts, const Cancel& cancel)
{
    std::vector<std::uint16_t> shared(texts.size());
    std::vector<std::pair<std::uint64_t, std::size_t>> sorted(texts.size());
    for (std::size_t band = 0; band < bands && !cancel.requested(); ++band) {
        for (std::size_t index = 0; index < texts.size(); ++index)
            sorted[index] = {bandOf(texts[index], band), index};
        std::ranges::sort(sorted, {}, [](const auto& entry) { return entry.first; });
        for (std::size_t at = 1; at < sorted.size(); ++at) {
            if (sorted[at].first == sorted[at - 1].first) {
                shared[sorted[at].second] |= 1 << band;
                shared[sorted[at - 1].second] |= 1 << band;
            }
        }
    }
    return shared;
}

} // namespace

std::vector<NearDuplicate> findNearDuplicates(const std::deque<Signature>& texts, double threshold,
                                              const Cancel& cancel)
{
    const std::vector<std::uint16_t> shared = sharedBands(texts, cancel);
    std::unordered_map<std::uint64_t, std::vector<std::uint32_t>> leaders;
    std::vector<NearDuplicate> found;
    for (std::uint32_t index = 0; index < texts.size() && !cancel.requested(); ++index) {
        std::vector<std::vector<std::uint32_t>*> buckets;
        std::optional<std::size_t> best;
        double bestSimilarity = threshold;
        for (std::size_t band = 0; band < bands; ++band) {
            if ((shared[index] >> band & 1) == 0)
                continue;
            for (const std::uint32_t leader : *buckets.emplace_back(&leaders[bandOf(texts[index], band) + band])) {
                if (const double alike = similarity(texts[index], texts[leader]); alike >= bestSimilarity) {
                    best = leader;
                    bestSimilarity = alike;
                }
            }
        }
        if (best)
            found.push_back({index, *best});
        for (auto* bucket : buckets) {
            if (!best && bucket->size() < mostLeadersInBucket)
                bucket->push_back(index);
        }
    }
    return found;
}

} // namespace sitewalk
