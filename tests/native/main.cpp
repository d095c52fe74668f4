#include "harness.h"
#include "platform/program_start.h"

#include <cstdio>
#include <map>
#include <random>
#include <stdexcept>
#include <thread>

namespace sitewalk::test {
namespace {

std::string programPath;

auto& cases()
{
    static std::map<std::string, void (*)()> all;
    return all;
}

auto& roles()
{
    static std::map<std::string, int (*)(const std::string&)> all;
    return all;
}

bool passes(const std::string& name, void (*run)())
{
    std::filesystem::create_directory(caseFolder());
    std::string failure;
    try {
        run();
    } catch (const std::exception& error) {
        failure = std::string(": ") + error.what();
    }
    std::filesystem::remove_all(caseFolder());
    std::printf("%s %s%s\n", failure.empty() ? "PASS" : "FAIL", name.c_str(), failure.c_str());
    std::fflush(stdout);
    return failure.empty();
}

} // namespace

Case::Case(const char* name, void (*run)())
{
    cases()[name] = run;
}

Role::Role(const char* name, int (*play)(const std::string&))
{
    roles()[name] = play;
}

void check(bool holds, const char* condition, const char* file, int line)
{
    if (!holds)
        throw std::runtime_error(std::string(file) + ':' + std::to_string(line) + ": " + condition);
}

const std::filesystem::path& caseFolder()
{
    static const auto folder =
        std::filesystem::temp_directory_path() / fromUtf8("native-žlutý-я-" + std::to_string(std::random_device()()));
    return folder;
}

std::filesystem::path fromUtf8(const std::string& text)
{
    return std::u8string(text.begin(), text.end());
}

std::string toUtf8(const std::filesystem::path& path)
{
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

const std::string& ownProgram()
{
    return programPath;
}

bool comesTrue(const std::function<bool()>& condition)
{
    for (int tries = 0; tries < 1000; ++tries) {
        if (condition())
            return true;
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    return false;
}

} // namespace sitewalk::test

int main(int argc, char** argv)
{
    using namespace sitewalk::test;
    sitewalk::prepareProgram();
    programPath = argv[0];
    if (argc == 3)
        return roles().at(argv[1])(argv[2]);
    int failures = 0;
    for (const auto& [name, run] : cases())
        failures += passes(name, run) ? 0 : 1;
    std::printf("%zu cases, %d failed\n", cases().size(), failures);
    return failures == 0 && !cases().empty() ? 0 : 1;
}
