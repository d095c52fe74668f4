#include "platform/stop_signals.h"

#include <atomic>
#include <csignal>

namespace sitewalk {

void handleStopSignals(void (*handler)())
{
    static std::atomic<void (*)()> stop;
    stop = handler;
    struct sigaction action{};
    action.sa_handler = [](int) { stop.load()(); };
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
    if (struct sigaction before{}; sigaction(SIGHUP, nullptr, &before) == 0 && before.sa_handler != SIG_IGN)
        sigaction(SIGHUP, &action, nullptr); // Unless under nohup.
    // These two become failed writes, which are reported and let the project close properly.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

} // namespace sitewalk
