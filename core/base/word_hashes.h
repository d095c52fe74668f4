#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace sitewalk {

// A run of ASCII letters, digits and bytes outside ASCII.
struct WordHash {
    std::uint64_t hash = 0;
    std::uint32_t start = 0;
    std::uint32_t size = 0;

    std::string_view in(std::string_view text) const { return text.substr(start, size); }
};

// It ignores ASCII case. Project files hold what is made of these, so the method can never change.
std::uint64_t hashOfWord(std::string_view word);
std::vector<WordHash> hashWords(std::string_view text);

} // namespace sitewalk
