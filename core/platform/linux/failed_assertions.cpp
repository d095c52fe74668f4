#include "platform/failed_assertions.h"

// The dynamic linker does it: the function below takes the place of the C library's in every library.
void sitewalk::catchFailedAssertions() {}

// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-*)
extern "C" [[gnu::noreturn]] void __assert_fail(const char* assertion, const char* file, unsigned line,
                                                const char*) noexcept
{
    sitewalk::onFailedAssertion(assertion, file, line);
}
