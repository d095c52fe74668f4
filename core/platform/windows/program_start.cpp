#include "platform/program_start.h"

#include <windows.h>

#include <fcntl.h>
#include <io.h>

#include <cstdio>

namespace sitewalk {
namespace {

// The console outlives the program, so it is left as it was found.
class ConsoleSettings {
public:
    ConsoleSettings() : m_codePage(GetConsoleOutputCP())
    {
        SetConsoleOutputCP(CP_UTF8);
        if (GetConsoleMode(m_errors, &m_mode))
            SetConsoleMode(m_errors, m_mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    ~ConsoleSettings()
    {
        SetConsoleMode(m_errors, m_mode);
        SetConsoleOutputCP(m_codePage);
    }
    ConsoleSettings(const ConsoleSettings&) = delete;
    ConsoleSettings& operator=(const ConsoleSettings&) = delete;

private:
    HANDLE m_errors = GetStdHandle(STD_ERROR_HANDLE);
    UINT m_codePage;
    DWORD m_mode = 0;
};

} // namespace

// Arguments, variables and paths are UTF-8 by the manifest in packaging/windows.
void prepareProgram()
{
    static const ConsoleSettings console;
    // Or a carriage return would be put before each line feed, even inside a workbook.
    if (const int output = _fileno(stdout); output >= 0)
        _setmode(output, _O_BINARY);
}

const char* platformPluginForFonts()
{
    return "windows"; // "offscreen" finds no fonts there.
}

} // namespace sitewalk
