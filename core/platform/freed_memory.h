#pragma once

namespace sitewalk {

// Gives the system the memory that has been freed. glibc keeps it for the thread that had it; the other systems'
// allocators give it back by themselves.
void returnFreedMemory();

// From now on, a large block grows without being copied. Left alone, glibc does that only from 32 MB, and a view with
// millions of rows stalls on the way there.
void growLargeBlocksInPlace();

} // namespace sitewalk
