#pragma once

#include <cstdint>
#include <string_view>

namespace sitewalk {

// XXH3, 64 bits. Project files hold these values, so the function can never change.
enum class Hash : std::uint64_t { None };

Hash hashOf(std::string_view bytes, Hash seed = Hash::None);

} // namespace sitewalk
