#include "platform/stop_signals.h"

#include <windows.h>

#include <atomic>

namespace sitewalk {
namespace {

std::atomic<void (*)()> stopHandler;

BOOL WINAPI onConsoleEvent(DWORD event)
{
    static std::atomic_bool isStopping;
    if (isStopping.exchange(true))
        return FALSE; // The system's own handler ends the program.
    stopHandler.load()();
    // When the console closes, the program ends as soon as this returns, or else after five seconds.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

} // namespace

void handleStopSignals(void (*handler)())
{
    if (!stopHandler.exchange(handler))
        SetConsoleCtrlHandler(onConsoleEvent, TRUE);
}

} // namespace sitewalk
