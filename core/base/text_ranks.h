#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace sitewalk {

// For each text, how many come before it in the order of their bytes. Equal texts get equal ranks, and zero bytes at
// the end of one do not count. Millions of texts are sorted on several threads.
std::vector<std::uint32_t> rankTexts(std::span<const std::string_view> texts);

} // namespace sitewalk
