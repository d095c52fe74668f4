#include "platform/failed_assertions.h"

#include <windows.h>

#include <psapi.h>

#include <cstddef>
#include <cstdio>
#include <string_view>
#include <vector>

// A DLL calls the C runtime through a table of its own, which the program cannot override at link time. So the entries
// of that table are replaced. Catching SIGABRT would not do: a window's runtime first shows a dialog, and each signal
// resets the handler for all threads.
namespace sitewalk {
namespace {

void onFailedWideAssertion(const wchar_t* assertion, const wchar_t* file, unsigned line)
{
    // No destructor would run, so these are not strings.
    char narrowAssertion[300] = {};
    char narrowFile[300] = {};
    std::snprintf(narrowAssertion, sizeof narrowAssertion, "%ls", assertion);
    std::snprintf(narrowFile, sizeof narrowFile, "%ls", file);
    onFailedAssertion(narrowAssertion, narrowFile, line);
}

template <class T>
T* inModule(HMODULE module, ULONG_PTR offset)
{
    return reinterpret_cast<T*>(reinterpret_cast<char*>(module) + offset);
}

template <class Function>
void replaceImport(IMAGE_THUNK_DATA& entry, Function* function)
{
    DWORD protection = 0;
    // The page may also hold code that another thread is running.
    if (!VirtualProtect(&entry, sizeof entry, PAGE_EXECUTE_READWRITE, &protection))
        return;
    entry.u1.Function = reinterpret_cast<ULONG_PTR>(function);
    VirtualProtect(&entry, sizeof entry, protection, &protection);
}

void catchFailedAssertionsOf(HMODULE module)
{
    const auto* headers = inModule<IMAGE_NT_HEADERS>(module, inModule<IMAGE_DOS_HEADER>(module, 0)->e_lfanew);
    const DWORD imports = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress;
    if (imports == 0)
        return;
    for (const auto* library = inModule<IMAGE_IMPORT_DESCRIPTOR>(module, imports); library->Name != 0; ++library) {
        if (library->OriginalFirstThunk == 0) // Its names have not been kept.
            continue;
        const auto* named = inModule<IMAGE_THUNK_DATA>(module, library->OriginalFirstThunk);
        auto* bound = inModule<IMAGE_THUNK_DATA>(module, library->FirstThunk);
        for (; named->u1.AddressOfData != 0; ++named, ++bound) {
            if (IMAGE_SNAP_BY_ORDINAL(named->u1.Ordinal))
                continue;
            const std::string_view name =
                inModule<char>(module, named->u1.AddressOfData + offsetof(IMAGE_IMPORT_BY_NAME, Name));
            if (name == "_assert")
                replaceImport(*bound, onFailedAssertion);
            else if (name == "_wassert")
                replaceImport(*bound, onFailedWideAssertion);
        }
    }
}

std::vector<HMODULE> loadedModules()
{
    std::vector<HMODULE> modules;
    for (DWORD bytes = 1; bytes > modules.size() * sizeof(HMODULE);) {
        modules.resize(modules.size() + 256);
        if (!EnumProcessModules(GetCurrentProcess(), modules.data(),
                                static_cast<DWORD>(modules.size() * sizeof(HMODULE)), &bytes))
            return {};
    }
    std::erase(modules, nullptr);
    return modules;
}

} // namespace

void catchFailedAssertions()
{
    for (HMODULE module : loadedModules()) {
        // Another thread could unload it meanwhile.
        if (HMODULE held = nullptr;
            GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, reinterpret_cast<LPCWSTR>(module), &held)) {
            catchFailedAssertionsOf(held);
            FreeLibrary(held);
        }
    }
}

} // namespace sitewalk
