#include "harness.h"
#include "platform/locked_file.h"
#include "platform/standard_streams.h"
#include "platform/stop_signals.h"
#include "platform/windows/child_job.h"

#include <fcntl.h>
#include <io.h>

#include <atomic>
#include <bit>
#include <cstdio>
#include <optional>

namespace sitewalk::test {
namespace {

// This program in a role. It is started as QProcess starts one, with a chance to change the arguments of that call.
class Child {
public:
    using Modifier = std::function<STARTUPINFOW*(std::wstring& commandLine, STARTUPINFOW& startup, DWORD& flags)>;

    Child(const std::string& role, const std::string& argument, const Modifier& modify = {})
    {
        std::wstring line = fromUtf8('"' + ownProgram() + "\" " + role).wstring();
        if (!argument.empty())
            line += L" \"" + fromUtf8(argument).wstring() + L'"';
        STARTUPINFOW startup{.cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES};
        startup.hStdInput = inheritable(m_input.reading);
        startup.hStdOutput = startup.hStdError = inheritable(m_output.writing);
        DWORD flags = CREATE_NO_WINDOW; // It gets a console of its own.
        STARTUPINFOW* modified = modify ? modify(line, startup, flags) : &startup;
        CHECK(CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, flags, nullptr, nullptr, modified, &m_ids));
        _close(m_input.reading);
        _close(m_output.writing);
    }
    ~Child()
    {
        _close(m_input.writing);
        _close(m_output.reading);
        CloseHandle(m_ids.hThread);
        CloseHandle(m_ids.hProcess);
    }

    void send(const std::string& bytes) const { _write(m_input.writing, bytes.data(), bytes.size()); }
    Played finish() const
    {
        Played played;
        for (char byte = 0; _read(m_output.reading, &byte, 1) == 1;)
            played.output += byte;
        DWORD status = 1;
        WaitForSingleObject(m_ids.hProcess, INFINITE);
        played.succeeded = GetExitCodeProcess(m_ids.hProcess, &status) && status == 0;
        return played;
    }

private:
    static HANDLE inheritable(int descriptor)
    {
        auto* handle = std::bit_cast<HANDLE>(_get_osfhandle(descriptor));
        SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
        return handle;
    }

    Pipe m_input;
    Pipe m_output;
    PROCESS_INFORMATION m_ids{};
};

Child::Modifier joining(ChildJob& job)
{
    return [&job](std::wstring&, STARTUPINFOW& startup, DWORD& flags) { return job.join(startup, flags); };
}

void say(const std::string& text)
{
    std::fputs(text.c_str(), stdout);
    std::fflush(stdout);
}

const Role stopTwice("stop-twice", [](const std::string& event) {
    static std::atomic_bool wasAsked;
    SetConsoleCtrlHandler(nullptr, FALSE); // A new process group begins with Ctrl-C turned off.
    handleStopSignals([] { wasAsked = true; });
    GenerateConsoleCtrlEvent(std::stoul(event), 0);
    say(comesTrue([] { return wasAsked.load(); }) ? "asked" : "not asked");
    GenerateConsoleCtrlEvent(std::stoul(event), 0);
    Sleep(20'000);
    say(" and still alive");
    return 0;
});

const Case stopSignals("the first Ctrl-C is handled, and the second ends the program", [] {
    const Played played =
        Child("stop-twice", std::to_string(CTRL_C_EVENT), [](std::wstring&, STARTUPINFOW& startup, DWORD& flags) {
            flags |= CREATE_NEW_PROCESS_GROUP;
            return &startup;
        }).finish();
    CHECK(played.output == "asked");
});

void type(HANDLE console, std::wstring_view keys)
{
    for (const wchar_t key : keys) {
        INPUT_RECORD press{.EventType = KEY_EVENT};
        press.Event.KeyEvent = {.bKeyDown = TRUE, .wRepeatCount = 1, .uChar = {.UnicodeChar = key}};
        press.Event.KeyEvent.wVirtualKeyCode = key == L'\r' ? VK_RETURN : 0;
        DWORD written = 0;
        WriteConsoleInputW(console, &press, 1, &written);
    }
}

// Its input and its errors are the console's, and its output is a pipe.
const Role atConsole("at-console", [](const std::string&) {
    say(GetConsoleOutputCP() == CP_UTF8 ? "UTF-8, " : "other, ");
    say(errorTerminalWidth().value_or(0) > 0 && canAskUser() && isTerminal(2) && !isTerminal(1) ? "terminal, "
                                                                                                : "none, ");
    type(GetStdHandle(STD_INPUT_HANDLE), L"ano, žluť\r");
    say(waitForInput([] { return false; }));
    return 0;
});

const Role startAtConsole("start-at-console", [](const std::string&) {
    const auto open = [](const wchar_t* name) {
        SECURITY_ATTRIBUTES inherited{.nLength = sizeof inherited, .bInheritHandle = TRUE};
        return CreateFileW(name, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited,
                           OPEN_EXISTING, 0, nullptr);
    };
    constexpr UINT oldCodePage = 437;
    SetConsoleOutputCP(oldCodePage);
    say(Child("at-console", "-",
              [&](std::wstring&, STARTUPINFOW& startup, DWORD& flags) {
                  flags = 0;
                  startup.hStdInput = open(L"CONIN$");
                  startup.hStdError = open(L"CONOUT$");
                  return &startup;
              })
            .finish()
            .output);
    say(GetConsoleOutputCP() == oldCodePage ? "restored" : "changed");
    return 0;
});

const Case console("a console speaks UTF-8 both ways, and is left as it was",
                   [] { CHECK(play("start-at-console").output == "UTF-8, terminal, ano, žluť\r\nrestored"); });

const Role holdLock("hold-lock", [](const std::string& path) {
    for (int tries = 0; tries < 100; ++tries) { // It may meet the test's look at the lock.
        if (const LockedFile lock(fromUtf8(path)); lock.state() == LockedFile::State::Held)
            Sleep(60'000);
    }
    return 0;
});

const Role startHelper("start-helper",
                       [](const std::string& path) { return play("hold-lock", path).succeeded ? 0 : 1; });

const Case helpers("a child's helpers end when it is killed, and when its job is let go", [] {
    for (const bool isKilled : {true, false}) {
        const auto lock = caseFolder() / "lock";
        std::optional<ChildJob> job(std::in_place);
        const Child child("start-helper", toUtf8(lock), joining(*job));
        CHECK(comesTrue([&] { return LockedFile::isHeld(lock); }));
        isKilled ? job->endAll() : job.reset();
        CHECK(comesTrue([&] { return !LockedFile::isHeld(lock); }));
    }
});

// Wine takes the limit, but does not apply it.
const Role allocate("allocate", [](const std::string& megabytes) {
    return VirtualAlloc(nullptr, std::stoull(megabytes) << 20, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE) ? 0 : 1;
});

const Case memory("a child runs within its limit of memory, and (unless under Wine) not beyond", [] {
    ChildJob job(200 << 20);
    CHECK(Child("allocate", "20", joining(job)).finish().succeeded);
    const bool isWine = GetProcAddress(GetModuleHandleW(L"ntdll"), "wine_get_version") != nullptr;
    CHECK(isWine || !Child("allocate", "400", joining(job)).finish().succeeded);
});

// It takes up the handles that the flag names, if they are pipes, as Chromium does.
const Role browser("browser", [](const std::string& flag) {
    const std::string name = "--remote-debugging-io-pipes=";
    const auto pipeAt = [&](std::size_t start) {
        auto* handle = ULongToHandle(std::stoul(flag.substr(start)));
        return GetFileType(handle) == FILE_TYPE_PIPE ? handle : nullptr;
    };
    char message[100] = {};
    DWORD size = 0;
    say("noise");
    return flag.starts_with(name) && ReadFile(pipeAt(name.size()), message, sizeof message, &size, nullptr) &&
                   WriteFile(pipeAt(flag.find(',') + 1), message, size, &size, nullptr)
               ? 0
               : 1;
});

const Case browserPipes("a browser gets the pipes, and its standard output stays out of them", [] {
    ChildJob job;
    const Child child("browser", "", [&job](std::wstring& line, STARTUPINFOW& startup, DWORD& flags) {
        line += L' ' + takeBrowserPipes(startup);
        return job.join(startup, flags);
    });
    const std::string message("{\"id\":1}\0", 9);
    child.send(message);
    const Played played = child.finish();
    CHECK(played.succeeded && played.output == message);
});

} // namespace

Played play(const std::string& role, const std::string& argument)
{
    return Child(role, argument).finish();
}

Pipe::Pipe()
{
    int ends[2] = {};
    CHECK(_pipe(ends, 1 << 16, _O_BINARY | _O_NOINHERIT) == 0);
    reading = ends[0];
    writing = ends[1];
}

} // namespace sitewalk::test
