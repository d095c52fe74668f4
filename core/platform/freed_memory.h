#pragma once

namespace sitewalk {

// Gives the system the memory that has been freed. glibc keeps it for the thread that had it; the other systems'
// allocators give it back by themselves.
void returnFreedMemory();

} // namespace sitewalk
