#include "harness.h"
#include "platform/program_start.h"
#include "platform/stop_signals.h"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <tuple>

namespace sitewalk::test {

Played play(const std::string& role, const std::string& argument)
{
    // NOLINTNEXTLINE(bugprone-command-processor): all its words are the tests' own.
    std::FILE* output = popen(("exec '" + ownProgram() + "' " + role + " '" + argument + "' 2>&1").c_str(), "r");
    CHECK(output);
    std::string bytes(1 << 16, '\0');
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), output));
    return {bytes, pclose(output) == 0};
}

Pipe::Pipe()
{
    int ends[2] = {};
    CHECK(pipe(ends) == 0);
    reading = ends[0];
    writing = ends[1];
}

namespace {

const Role stopTwice("stop-twice", [](const std::string& number) {
    std::signal(SIGHUP, SIG_DFL);
    handleStopSignals([] { std::ignore = write(STDOUT_FILENO, "asked ", 6); });
    std::raise(std::stoi(number));
    std::ignore = write(STDOUT_FILENO, "alive", 5);
    std::raise(std::stoi(number));
    return 0;
});

const Case stopSignals("the first request to stop is handled, and the second ends the program", [] {
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        const Played played = play("stop-twice", std::to_string(number));
        CHECK(played.output == "asked alive" && !played.succeeded);
    }
});

const Case openFiles("a low limit of open files is raised", [] {
    rlimit files{};
    CHECK(getrlimit(RLIMIT_NOFILE, &files) == 0);
    files.rlim_cur = 256;
    CHECK(setrlimit(RLIMIT_NOFILE, &files) == 0);
    prepareProgram();
    CHECK(getrlimit(RLIMIT_NOFILE, &files) == 0 && files.rlim_cur >= std::min<rlim_t>(4096, files.rlim_max));
});

} // namespace
} // namespace sitewalk::test
