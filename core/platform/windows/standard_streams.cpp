#include "platform/standard_streams.h"

#include <windows.h>

#include <io.h>

#include <bit>
#include <future>

namespace sitewalk {
namespace {

using namespace std::chrono_literals;

HANDLE handleOfDescriptor(int descriptor)
{
    return descriptor < 0 ? INVALID_HANDLE_VALUE : std::bit_cast<HANDLE>(_get_osfhandle(descriptor));
}

// Nothing for what is no console. _isatty would take NUL for one.
std::optional<DWORD> consoleModeOf(HANDLE handle)
{
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) ? std::optional(mode) : std::nullopt;
}

// As UTF-16, because older consoles give zeros for the letters beyond ASCII when they are asked for UTF-8.
std::string readTypedLine(HANDLE console)
{
    std::wstring typed(1 << 12, L'\0');
    DWORD size = 0;
    constexpr wchar_t endOfInput = 26; // Ctrl-Z
    if (!ReadConsoleW(console, typed.data(), static_cast<DWORD>(typed.size()), &size, nullptr) ||
        typed.front() == endOfInput)
        return {};
    std::string bytes(3 * typed.size(), '\0');
    bytes.resize(WideCharToMultiByte(CP_UTF8, 0, typed.data(), static_cast<int>(size), bytes.data(),
                                     static_cast<int>(bytes.size()), nullptr, nullptr));
    return bytes;
}

std::string readArrivedBytes(HANDLE input)
{
    std::string bytes(1 << 16, '\0');
    DWORD size = 0;
    // Writing nothing to a pipe wakes its reader, and is not the end.
    for (bool goesOn = true; goesOn && size == 0;) {
        goesOn = ReadFile(input, bytes.data(), static_cast<DWORD>(bytes.size()), &size, nullptr) &&
                 GetFileType(input) == FILE_TYPE_PIPE;
    }
    bytes.resize(size);
    return bytes;
}

} // namespace

std::optional<int> errorTerminalWidth()
{
    HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    if (!(consoleModeOf(errors).value_or(0) & ENABLE_VIRTUAL_TERMINAL_PROCESSING) ||
        !GetConsoleScreenBufferInfo(errors, &screen))
        return std::nullopt;
    return screen.srWindow.Right - screen.srWindow.Left + 1;
}

bool canAskUser()
{
    return consoleModeOf(GetStdHandle(STD_ERROR_HANDLE)) && consoleModeOf(GetStdHandle(STD_INPUT_HANDLE));
}

bool isTerminal(int descriptor)
{
    return consoleModeOf(handleOfDescriptor(descriptor)).has_value();
}

bool isPipeWithoutReader(int descriptor)
{
    HANDLE output = handleOfDescriptor(descriptor);
    DWORD written = 0;
    return GetFileType(output) == FILE_TYPE_PIPE && !WriteFile(output, "", 0, &written, nullptr);
}

// No one call waits for a console, a pipe and a file alike, so another thread reads.
std::string waitForInput(const std::function<bool()>& isCancelled)
{
    if (isCancelled())
        return {};
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    auto reading = std::async(std::launch::async, consoleModeOf(input) ? readTypedLine : readArrivedBytes, input);
    while (reading.wait_for(100ms) == std::future_status::timeout) {
        if (isCancelled())
            CancelIoEx(input, nullptr);
    }
    return isCancelled() ? std::string() : reading.get();
}

} // namespace sitewalk
