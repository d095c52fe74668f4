#include "harness.h"
#include "platform/standard_streams.h"

#include <unistd.h>

#include <chrono>
#include <cstdio>

namespace sitewalk::test {
namespace {

using namespace std::chrono_literals;
using namespace std::string_literals;

// What a stream in text mode would spoil.
const std::string awkwardBytes = "a\nb\r\n\x1a\0\xff"s;

const Role echoArgument("echo", [](const std::string& argument) {
    const std::string bytes = argument + awkwardBytes;
    return write(STDOUT_FILENO, bytes.data(), bytes.size()) > 0 ? 0 : 1;
});

const Case binaryOutput("arguments are UTF-8, and the output is not translated",
                        [] { CHECK(play("echo", "žluťoučký кот 猫").output == "žluťoučký кот 猫" + awkwardBytes); });

const Case pipedInput("input is awaited until it comes, ends or is cancelled", [] {
    const Pipe pipe;
    CHECK(dup2(pipe.reading, STDIN_FILENO) >= 0);
    const auto never = [] { return false; };
    CHECK(write(pipe.writing, awkwardBytes.data(), awkwardBytes.size()) > 0);
    CHECK(waitForInput(never) == awkwardBytes);

    const auto later = std::chrono::steady_clock::now() + 300ms;
    const auto isLater = [later] { return std::chrono::steady_clock::now() > later; };
    CHECK(waitForInput(isLater).empty() && isLater());
    CHECK(write(pipe.writing, "more", 4) == 4);
    CHECK(waitForInput(never) == "more");

    close(pipe.writing);
    CHECK(waitForInput(never).empty());
    CHECK(!canAskUser());
});

const Case lostReader("a pipe is no terminal, and tells when its reader has gone", [] {
    const Pipe pipe;
    CHECK(!isTerminal(pipe.writing) && !isTerminal(-1));
    CHECK(!isPipeWithoutReader(pipe.writing));
    close(pipe.reading);
    CHECK(isPipeWithoutReader(pipe.writing));
    close(pipe.writing);
});

const Case plainFile("a file has no reader to lose", [] {
    std::FILE* file = std::fopen(toUtf8(caseFolder() / "file").c_str(), "wb");
    CHECK(file);
    const bool isTakenForPipe = isPipeWithoutReader(fileno(file));
    std::fclose(file);
    CHECK(!isTakenForPipe && exists(caseFolder() / "file"));
});

} // namespace
} // namespace sitewalk::test
