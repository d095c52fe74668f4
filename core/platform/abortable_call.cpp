#include "platform/abortable_call.h"

#include "platform/failed_assertions.h"

#include <csetjmp>
#include <cstdio>
#include <cstdlib>
#include <mutex>

namespace sitewalk {
namespace {

// Set while this thread is inside such a call.
thread_local std::jmp_buf* wayOutOfCall = nullptr;

} // namespace

void callAbortably(const std::function<void()>& call)
{
    static std::once_flag isCatching;
    std::call_once(isCatching, catchFailedAssertions);
    std::jmp_buf wayOut;
    wayOutOfCall = &wayOut;
    if (setjmp(wayOut) == 0)
        call();
    wayOutOfCall = nullptr;
}

void abortCall()
{
    std::longjmp(*wayOutOfCall, 1);
}

void onFailedAssertion(const char* assertion, const char* file, unsigned line)
{
    if (wayOutOfCall)
        abortCall();
    std::fprintf(stderr, "%s:%u: Assertion `%s' failed.\n", file, line, assertion);
    std::fflush(stderr);
    std::abort();
}

} // namespace sitewalk
