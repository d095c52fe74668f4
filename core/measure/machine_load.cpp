#include "measure/machine_load.h"

#include "platform/thread_clock.h"

#include <QThread>

#include <future>

namespace sitewalk {
namespace {

// The share of the time for which a thread that wants to run has a processor.
double shareOfProcessor()
{
    using namespace std::chrono_literals;
    constexpr auto trial = 100ms;
    const auto start = std::chrono::steady_clock::now();
    const auto usedBefore = threadCpuTime();
    auto now = start;
    while (now - start < trial)
        now = std::chrono::steady_clock::now();
    return std::chrono::duration<double>(threadCpuTime() - usedBefore) / (now - start);
}

} // namespace

bool isMachineBusy()
{
    constexpr double leastShare = 0.72;
    if (QThread::idealThreadCount() < 2)
        return shareOfProcessor() < leastShare;
    std::future<double> other = std::async(std::launch::async, shareOfProcessor);
    const double own = shareOfProcessor();
    return (own + other.get()) / 2 < leastShare;
}

} // namespace sitewalk
