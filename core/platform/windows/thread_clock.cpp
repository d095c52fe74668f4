#include "platform/thread_clock.h"

#include <windows.h>

#include <algorithm>
#include <cstdint>

namespace sitewalk {
namespace {

using namespace std::chrono_literals;

// 0 where the system does not count them.
ULONG64 cyclesOfThread()
{
    ULONG64 cycles = 0;
    return QueryThreadCycleTime(GetCurrentThread(), &cycles) ? cycles : 0;
}

// Windows does not tell it. The best trial counts, for losing the processor can only lower the figure.
double measureCyclesPerNanosecond()
{
    double best = 0;
    for (int trial = 0; trial < 5; ++trial) {
        const auto start = std::chrono::steady_clock::now();
        const ULONG64 before = cyclesOfThread();
        while (std::chrono::steady_clock::now() - start < 200us)
            YieldProcessor();
        const auto cycles = static_cast<double>(cyclesOfThread() - before);
        best = std::max(best, cycles / static_cast<double>((std::chrono::steady_clock::now() - start) / 1ns));
    }
    return best;
}

std::chrono::nanoseconds durationOf(const FILETIME& time)
{
    return (std::int64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime) * 100ns;
}

} // namespace

std::chrono::nanoseconds threadCpuTime()
{
    // GetThreadTimes moves in steps of 16 ms, and would charge a whole step to a match that took a microsecond.
    if (static const double rate = measureCyclesPerNanosecond(); rate > 0)
        return std::chrono::nanoseconds(static_cast<std::int64_t>(static_cast<double>(cyclesOfThread()) / rate));
    FILETIME unused{};
    FILETIME kernel{};
    FILETIME user{};
    GetThreadTimes(GetCurrentThread(), &unused, &unused, &kernel, &user);
    return durationOf(kernel) + durationOf(user);
}

} // namespace sitewalk
