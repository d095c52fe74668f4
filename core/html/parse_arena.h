#pragma once

#include <chrono>
#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

namespace sitewalk {

// The memory of one page's tree, and its budget. The tree is dropped by freeing the arena, because
// gumbo_destroy_output recurses and overflows the stack.
class ParseArena {
public:
    explicit ParseArena(std::size_t inputSize);

    // For Gumbo, within callAbortably: the call ends once the time or the memory is spent.
    void* allocate(std::size_t size);
    void release(void* block);

    // For use outside Gumbo. Null once the memory is spent.
    void* take(std::size_t size)
    {
        size = (size + 7) & ~std::size_t{7};
        if (size > m_room && !grow(size))
            return nullptr;
        m_room -= size;
        return std::exchange(m_next, m_next + size);
    }

private:
    static constexpr std::size_t largestReused = 2560;

    bool grow(std::size_t atLeast);

    std::vector<std::unique_ptr<char[]>> m_chunks;
    void* m_free[largestReused / 8 + 1] = {};
    char* m_next = nullptr;
    std::size_t m_room = 0;
    std::size_t m_bytesLeft;
    unsigned m_calls = 0;
    std::chrono::nanoseconds m_deadline;
};

} // namespace sitewalk
