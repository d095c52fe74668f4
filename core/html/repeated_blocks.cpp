#include "html/repeated_blocks.h"

#include "base/hash.h"
#include "base/ids.h"
#include "html/parse_arena.h"

#include <gumbo.h>

#include <algorithm>
#include <array>
#include <span>
#include <string>

namespace sitewalk {
namespace {

// A shorter block is made about as quickly as it is found.
constexpr std::size_t shortestKeptBlock = 512;
// Nodes take about ten times the bytes of their source.
constexpr std::size_t mostBytesOfKeptBlocks = 256 << 10;
constexpr std::size_t mostKeptBlocks = 32;

Hash hashOfBeginning(std::string_view source)
{
    return hashOf(source.substr(0, shortestKeptBlock / 4));
}

} // namespace

struct RepeatedBlocks::Kept {
    explicit Kept(std::string_view written) : source(written), beginning(hashOfBeginning(source)), arena(source.size())
    {
        const std::vector<PlainBlock> blocks = findPlainBlocks(source, arena, nullptr);
        if (blocks.size() != 1 || blocks.front().node->v.element.start_pos.offset != 0)
            return;
        block = blocks.front();
        elements.push_back(block.node);
        for (std::size_t done = 0; done < elements.size(); ++done) {
            const GumboVector& children = elements[done]->v.element.children;
            for (void* child : std::span(children.data, children.length)) {
                if (static_cast<GumboNode*>(child)->type == GUMBO_NODE_ELEMENT)
                    elements.push_back(static_cast<GumboNode*>(child));
            }
        }
    }

    // It undoes all that the last page has changed.
    void moveTo(std::size_t offset)
    {
        GumboElement& root = block.node->v.element;
        if (const unsigned shift = static_cast<unsigned>(offset) - root.start_pos.offset; shift != 0) {
            for (GumboNode* element : elements)
                element->v.element.start_pos.offset += shift;
        }
        for (void* child : std::span(root.children.data, root.children.length))
            static_cast<GumboNode*>(child)->parent = block.node;
    }

    const std::string source;
    const Hash beginning;
    ParseArena arena;
    PlainBlock block;
    std::vector<GumboNode*> elements; // None if the nodes could not be made.
};

namespace {

class KeptBlocks {
public:
    using Block = std::unique_ptr<RepeatedBlocks::Kept>;

    static KeptBlocks& ofThread()
    {
        thread_local KeptBlocks blocks;
        return blocks;
    }

    // Null unless the text begins with one.
    Block take(std::string_view text)
    {
        const Hash beginning = hashOfBeginning(text);
        const auto found = std::ranges::find_if(m_blocks, [&](const Block& block) {
            return block->beginning == beginning && text.starts_with(block->source);
        });
        if (found == m_blocks.end())
            return nullptr;
        Block taken = std::move(*found);
        m_blocks.erase(found);
        m_bytes -= taken->source.size();
        return taken;
    }

    void put(Block block)
    {
        m_bytes += block->source.size();
        m_blocks.insert(m_blocks.begin(), std::move(block));
        for (; m_blocks.size() > mostKeptBlocks || m_bytes > mostBytesOfKeptBlocks; m_blocks.pop_back())
            m_bytes -= m_blocks.back()->source.size();
    }

    // True at the second meeting. A block that has been dropped since has to be met twice again.
    bool meet(std::string_view source)
    {
        const Hash hash = hashOf(source);
        Hash& last = m_metOnce[raw(hash) % m_metOnce.size()];
        last = last == hash ? Hash::None : hash;
        return last == Hash::None;
    }

private:
    std::vector<Block> m_blocks; // From the last used.
    std::size_t m_bytes = 0;
    std::array<Hash, 64> m_metOnce{};
};

} // namespace

RepeatedBlocks::RepeatedBlocks(std::string_view page) : m_page(page) {}

RepeatedBlocks::~RepeatedBlocks()
{
    for (auto& block : m_borrowed)
        KeptBlocks::ofThread().put(std::move(block));
}

std::optional<RepeatedBlocks::Borrowed> RepeatedBlocks::borrow(std::size_t offset)
{
    auto taken = KeptBlocks::ofThread().take(m_page.substr(offset));
    if (!taken)
        return std::nullopt;
    Kept& kept = *m_borrowed.emplace_back(std::move(taken));
    kept.moveTo(offset);
    PlainBlock block = kept.block;
    block.content = m_page.substr(offset + (block.content.data() - kept.source.data()), block.content.size());
    return Borrowed{block, offset + kept.source.size()};
}

void RepeatedBlocks::note(std::string_view source)
{
    KeptBlocks& blocks = KeptBlocks::ofThread();
    if (source.size() < shortestKeptBlock || source.size() > mostBytesOfKeptBlocks || !blocks.meet(source))
        return;
    if (auto kept = std::make_unique<Kept>(source); !kept->elements.empty())
        blocks.put(std::move(kept));
}

} // namespace sitewalk
