#pragma once

#include "base/word_hashes.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace sitewalk {

// A MinHash of a text's runs of three words: the lowest byte of the least hash in each of 128 bins.
// Project files hold these, so the method can never change.
using Signature = std::array<std::uint8_t, 128>;

// Nothing for a text of fewer than five words.
std::optional<Signature> signatureOf(std::string_view utf8);
// For a caller that has its words already.
std::optional<Signature> signatureOf(std::string_view utf8, const std::vector<WordHash>& words);

// An estimate of the share of runs that two texts have in common, good to about 0.03 near 0.9.
double similarity(const Signature& a, const Signature& b);

} // namespace sitewalk
