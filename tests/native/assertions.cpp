#include "asserting_library.h"
#include "harness.h"
#include "platform/abortable_call.h"

#include <future>
#include <vector>

namespace sitewalk::test {
namespace {

// -1 if the call was cut short.
int resultOf(int (*function)(int), int number)
{
    int result = -1;
    callAbortably([&] { result = function(number); });
    return result;
}

const Case failedAssertion("a failed assertion in a library ends only the call", [] {
    for (const auto half : {halfOfEven, halfOfEvenWide}) {
        CHECK(resultOf(half, 7) == -1);
        CHECK(resultOf(half, 8) == 4);
    }
});

const Case manyThreads("threads fail assertions at the same time", [] {
    const auto countFailures = [] {
        int failures = 0;
        for (int number = 0; number < 2000; ++number)
            failures += resultOf(halfOfEven, number) < 0 ? 1 : 0;
        return failures;
    };
    std::vector<std::future<int>> threads(4);
    for (auto& thread : threads)
        thread = std::async(std::launch::async, countFailures);
    for (auto& thread : threads)
        CHECK(thread.get() == 1000);
});

const Case aborted("a call can be left from inside", [] { CHECK(resultOf([](int) -> int { abortCall(); }, 0) == -1); });

const Role failOutside("fail-outside", [](const std::string& width) {
    resultOf(halfOfEven, 1);
    (width == "wide" ? halfOfEvenWide : halfOfEven)(1);
    return 0;
});

const Case outside("any other failed assertion ends the program, and is named", [] {
    for (const char* width : {"narrow", "wide"}) {
        const Played played = play("fail-outside", width);
        CHECK(!played.succeeded);
        CHECK(played.output.find("Assertion `number % 2 == 0' failed") != std::string::npos);
    }
});

} // namespace
} // namespace sitewalk::test
