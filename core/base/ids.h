#pragma once

#include <cstdint>
#include <type_traits>

namespace sitewalk {

// Row ids of the project file. They start at 1 and are dense, so they also index arrays.
enum class UrlId : std::uint32_t { None };
enum class CrawlId : std::uint32_t { None };
enum class BlockId : std::uint32_t { None };

template <class Enum>
    requires std::is_enum_v<Enum>
constexpr auto raw(Enum value)
{
    return static_cast<std::underlying_type_t<Enum>>(value);
}

} // namespace sitewalk
