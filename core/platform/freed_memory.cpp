#include "platform/freed_memory.h"

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace sitewalk {

void returnFreedMemory()
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void growLargeBlocksInPlace()
{
#ifdef __GLIBC__
    constexpr int largeBlock = 2 << 20;
    // NOLINTBEGIN(concurrency-mt-unsafe): it is unsafe only before the first allocation.
    mallopt(M_MMAP_THRESHOLD, largeBlock);
    mallopt(M_TRIM_THRESHOLD, 8 * largeBlock); // It would no longer follow the other.
    // NOLINTEND(concurrency-mt-unsafe)
#endif
}

} // namespace sitewalk
