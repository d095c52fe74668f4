#include "html/guarded_parse.h"

#include "html/text_bypass.h"
#include "platform/abortable_call.h"
#include "platform/thread_clock.h"

#include <gumbo.h>

#include <algorithm>
#include <chrono>
#include <cstring>
#include <utility>
#include <vector>

namespace sitewalk {

using namespace std::chrono_literals;

// The tree is dropped by freeing the arena, because gumbo_destroy_output recurses and overflows the stack.
class GuardedParse::Arena {
public:
    // Ordinary pages need at most a quarter of the time and half of the memory. It is CPU time, so that a busy machine
    // does not change what a page yields.
    explicit Arena(std::size_t inputSize)
        : m_bytesLeft(std::min(32 * megabyte + 48 * inputSize, 600 * megabyte)),
          m_deadline(threadCpuTime() + 500ms + 600ns * static_cast<std::int64_t>(inputSize))
    {
        m_chunks.reserve(16);
    }

    void* allocate(std::size_t size)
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
        if (sizeof size + size > m_room && !grow(sizeof size + size))
            abortCall();
        std::memcpy(m_next, &size, sizeof size);
        char* block = m_next + sizeof size;
        m_next = block + size;
        m_room -= sizeof size + size;
        return block;
    }

    // For use outside Gumbo. Null once the budget is spent.
    char* take(std::size_t size)
    {
        if (size > m_room && !grow(size))
            return nullptr;
        m_room -= size;
        return std::exchange(m_next, m_next + size);
    }

    void release(void* block)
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

private:
    static constexpr std::size_t megabyte = 1 << 20;
    static constexpr std::size_t chunkSize = 96 << 10; // Under the size from which malloc asks the kernel each time.
    static constexpr std::size_t largestReused = 2560;

    bool grow(std::size_t atLeast)
    {
        const std::size_t size = std::max(atLeast, chunkSize);
        if (size > m_bytesLeft)
            return false;
        m_bytesLeft -= size;
        m_next = m_chunks.emplace_back(new (std::nothrow) char[size]).get();
        m_room = m_next ? size : 0;
        return m_next != nullptr;
    }

    std::vector<std::unique_ptr<char[]>> m_chunks;
    void* m_free[largestReused / 8 + 1] = {};
    char* m_next = nullptr;
    std::size_t m_room = 0;
    std::size_t m_bytesLeft;
    unsigned m_calls = 0;
    std::chrono::nanoseconds m_deadline;
};

GuardedParse::GuardedParse(std::string_view utf8, Shortcut shortcut)
{
    if (shortcut == Shortcut::Taken && TextBypass::suits(utf8)) {
        m_bypass = std::make_unique<TextBypass>(utf8);
        const GumboOutput* output = parse(m_bypass->shortened(), utf8.size());
        if (!output)
            return;
        if (m_bypass->restore(*output->document, [this](std::size_t size) { return m_arena->take(size); })) {
            m_root = output->root;
            return;
        }
        m_bypass.reset();
    }
    const GumboOutput* output = parse(utf8, utf8.size());
    m_root = output ? output->root : nullptr;
}

GumboOutput* GuardedParse::parse(std::string_view utf8, std::size_t sourceSize)
{
    m_arena = std::make_unique<Arena>(sourceSize);
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0; // Each recorded error holds a copy of the stack of open elements.
    options.userdata = m_arena.get();
    options.allocator = [](void* arena, std::size_t size) { return static_cast<Arena*>(arena)->allocate(size); };
    options.deallocator = [](void* arena, void* block) { static_cast<Arena*>(arena)->release(block); };

    GumboOutput* output = nullptr;
    // Debian builds Gumbo with its assertions on, and some markup trips them.
    callAbortably([&] { output = gumbo_parse_with_options(&options, utf8.data(), utf8.size()); });
    return output;
}

GuardedParse::~GuardedParse() = default;

} // namespace sitewalk
