#include "platform/failed_assertions.h"

// The linker does it, but only for a static library: a dynamic one has the system's function bound by name and library.
// That is why cmake/libraries.cmake asks for libgumbo.a.
void sitewalk::catchFailedAssertions() {}

// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-*)
extern "C" [[gnu::noreturn]] void __assert_rtn(const char*, const char* file, int line, const char* assertion)
{
    sitewalk::onFailedAssertion(assertion, file, static_cast<unsigned>(line));
}
