#include "harness.h"
#include "platform/ipv6.h"
#include "platform/thread_clock.h"

#include <future>

namespace sitewalk::test {
namespace {

using namespace std::chrono_literals;
using namespace std::string_view_literals;

const Case addresses("IPv6 addresses are read as the URL Standard has them", [] {
    using Bytes = std::array<unsigned char, 16>;
    CHECK(parseIpv6("::") == Bytes{});
    CHECK(parseIpv6("2001:DB8::1") == Bytes{0x20, 1, 0x0d, 0xb8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1});
    CHECK(parseIpv6("::ffff:192.0.2.9") == Bytes{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff, 192, 0, 2, 9});
    for (const auto bad : {""sv, ":1"sv, "1::2::3"sv, "12345::"sv, "1:2:3:4:5:6:7"sv, "1:2:3:4:5:6:7:8:9"sv, "::1%1"sv,
                           "[::1]"sv, "::1 "sv, "::1\0"sv, "::1.2.3"sv, "::1.2.3.256"sv, "192.0.2.9"sv})
        check(!parseIpv6(bad), std::string(bad).c_str(), __FILE__, __LINE__);
});

const Case threadClock("the clock counts a thread's work, and not its waiting for another's", [] {
    const auto before = threadCpuTime();
    const auto wallBefore = std::chrono::steady_clock::now();
    std::async(std::launch::async, [] {
        for (const auto start = threadCpuTime(); threadCpuTime() - start < 300ms;) {
        }
    }).get();
    CHECK(std::chrono::steady_clock::now() - wallBefore > 250ms);
    CHECK(threadCpuTime() - before < 100ms);
});

} // namespace
} // namespace sitewalk::test
