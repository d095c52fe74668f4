#pragma once

#include <cstdint>
#include <cstdlib>
#include <string_view>

// Each target defines this. It aborts, through require, where a property does not hold.
void fuzzOne(std::string_view input);

inline void require(bool holds)
{
    if (!holds)
        std::abort();
}

// NOLINTNEXTLINE(misc-definitions-in-headers): each program includes this once.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    fuzzOne({reinterpret_cast<const char*>(data), size});
    return 0;
}
