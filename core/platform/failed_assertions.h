#pragma once

namespace sitewalk {

// Leads the failed assertions of C libraries to onFailedAssertion. Each system has its own way.
void catchFailedAssertions();
// It leaves the abortable call that the thread is in, or else ends the program.
[[noreturn]] void onFailedAssertion(const char* assertion, const char* file, unsigned line);

} // namespace sitewalk
