#include "html/parse_arena.h"

#include "platform/abortable_call.h"
#include "platform/thread_clock.h"

#include <algorithm>
#include <cstring>

namespace sitewalk {

using namespace std::chrono_literals;

// Ordinary pages need at most a quarter of the time and half of the memory. It is CPU time, so that a busy machine
// does not change what a page yields.
ParseArena::ParseArena(std::size_t inputSize)
    : m_bytesLeft(std::min((std::size_t{32} << 20) + 48 * inputSize, std::size_t{600} << 20)),
      m_deadline(threadCpuTime() + 500ms + 600ns * static_cast<std::int64_t>(inputSize))
{
    m_chunks.reserve(16);
}

void* ParseArena::allocate(std::size_t size)
{
    if (++m_calls % 2048 == 0 && threadCpuTime() > m_deadline)
        abortCall();
    size = std::max((size + 7) & ~std::size_t{7}, sizeof(void*));
    // Gumbo frees most of its small buffers at once, and reusing them keeps the arena in the cache.
    if (size <= largestReused && m_free[size / 8]) {
        void* block = m_free[size / 8];
        std::memcpy(static_cast<void*>(&m_free[size / 8]), block, sizeof(void*));
        return block;
    }
    auto* block = static_cast<char*>(take(sizeof size + size));
    if (!block)
        abortCall();
    std::memcpy(block, &size, sizeof size);
    return block + sizeof size;
}

void ParseArena::release(void* block)
{
    if (!block)
        return;
    std::size_t size = 0;
    std::memcpy(&size, static_cast<char*>(block) - sizeof size, sizeof size);
    if (size <= largestReused) {
        std::memcpy(block, static_cast<const void*>(&m_free[size / 8]), sizeof(void*));
        m_free[size / 8] = block;
    }
}

bool ParseArena::grow(std::size_t atLeast)
{
    constexpr std::size_t chunkSize = 96 << 10; // Under the size from which malloc asks the kernel each time.
    const std::size_t size = std::max(atLeast, chunkSize);
    if (size > m_bytesLeft)
        return false;
    m_bytesLeft -= size;
    m_next = m_chunks.emplace_back(new (std::nothrow) char[size]).get();
    m_room = m_next ? size : 0;
    return m_next != nullptr;
}

} // namespace sitewalk
