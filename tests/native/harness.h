#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace sitewalk::test {

// Each is a static object, which registers itself.
struct Case {
    Case(const char* name, void (*run)());
};
// What this program does when a case starts it again with that name. It returns the exit status.
struct Role {
    Role(const char* name, int (*play)(const std::string& argument));
};

// It ends the case.
void check(bool holds, const char* condition, const char* file, int line);
#define CHECK(...) check(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__)

struct Played {
    std::string output; // With its errors.
    bool succeeded = false;
};
Played play(const std::string& role, const std::string& argument = "-");

// It is empty at the start of each case, and its name goes beyond ASCII.
const std::filesystem::path& caseFolder();
// MinGW does not take the narrow name of a path for UTF-8.
std::filesystem::path fromUtf8(const std::string& text);
std::string toUtf8(const std::filesystem::path& path);
const std::string& ownProgram();
bool comesTrue(const std::function<bool()>& condition);

// A pipe of the C runtime.
struct Pipe {
    Pipe();
    int reading = -1;
    int writing = -1;
};

} // namespace sitewalk::test
