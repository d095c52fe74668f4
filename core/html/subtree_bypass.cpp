#include "html/subtree_bypass.h"

#include <gumbo.h>

#include <algorithm>
#include <span>

namespace sitewalk {
namespace {

// Of a much larger page, Gumbo gets the end.
constexpr std::size_t largestBudgetedSize = 1 << 20;

const GumboNode* onlyChildOf(const GumboNode& element)
{
    const GumboVector& children = element.v.element.children;
    return children.length == 1 ? static_cast<const GumboNode*>(children.data[0]) : nullptr;
}

bool holdsJustItsStandIn(const GumboNode& element, const PlainBlock& block)
{
    if (element.v.element.tag != block.node->v.element.tag || element.v.element.tag_namespace != GUMBO_NAMESPACE_HTML)
        return false;
    const GumboNode* child = onlyChildOf(element);
    if (child && block.holdsAnchor)
        child = child->type == GUMBO_NODE_ELEMENT ? onlyChildOf(*child) : nullptr;
    return child && child->type == GUMBO_NODE_TEXT && std::string_view(child->v.text.text) == "x";
}

} // namespace

SubtreeBypass::SubtreeBypass(std::string_view utf8)
    : m_source(utf8), m_arena(std::min(utf8.size(), largestBudgetedSize)), m_repeated(utf8)
{
    const std::vector<PlainBlock> blocks = findPlainBlocks(utf8, m_arena, &m_repeated);
    m_lifted.reserve(blocks.size());
    std::size_t copied = 0;
    for (const PlainBlock& block : blocks) {
        const std::size_t start = block.content.data() - utf8.data();
        m_shortened += utf8.substr(copied, start - copied);
        const std::size_t tagStart = m_shortened.size() - block.node->v.element.original_tag.length;
        // An <a> closes any that is still open, far outside the block. That of the stand-in then does the same.
        m_shortened += block.holdsAnchor ? "<a>x</a>" : "x";
        m_lifted.push_back({block, tagStart, m_shortened.size()});
        copied = start + block.content.size();
    }
    m_shortened += utf8.substr(copied);
}

bool SubtreeBypass::restore(GumboNode& root)
{
    for (std::vector waiting{&root}; !waiting.empty();) {
        GumboNode& node = *waiting.back();
        waiting.pop_back();
        GumboElement& element = node.v.element;
        const std::size_t offset = element.start_pos.offset;
        const auto next = std::ranges::upper_bound(m_lifted, offset, {}, &Lifted::end);
        if (next != m_lifted.begin()) {
            const Lifted& before = next[-1];
            element.start_pos.offset =
                static_cast<unsigned>(before.block.content.end() - m_source.begin() + offset - before.end);
        }
        if (next != m_lifted.end() && next->tagStart == offset && holdsJustItsStandIn(node, next->block)) {
            next->isBack = true;
            element.children = next->block.node->v.element.children;
            for (void* child : std::span(element.children.data, element.children.length))
                static_cast<GumboNode*>(child)->parent = &node;
            continue;
        }
        for (void* each : std::span(element.children.data, element.children.length)) {
            auto* child = static_cast<GumboNode*>(each);
            if (child->type == GUMBO_NODE_ELEMENT || child->type == GUMBO_NODE_TEMPLATE)
                waiting.push_back(child);
        }
    }
    return std::ranges::all_of(m_lifted, &Lifted::isBack);
}

} // namespace sitewalk
