#include "html/streamed_content.h"

namespace sitewalk {

namespace {

const GumboNode& childAt(const GumboNode& parent, unsigned index)
{
    return *static_cast<const GumboNode*>(parent.v.element.children.data[index]);
}

// "S:1f" and "appS:2", with the letter that is given.
bool isStreamId(std::string_view id, char letter)
{
    const std::size_t colon = id.rfind(':');
    return colon != std::string_view::npos && colon > 0 && id[colon - 1] == letter;
}

// Comments mark the boundaries, and those can nest. All are found in one pass from the end, for a search from each
// placeholder would go through all the others if none is closed.
std::vector<unsigned> endsOfFallbacksIn(const GumboNode& parent)
{
    std::vector<unsigned> ends(parent.v.element.children.length);
    std::vector<unsigned> closings;
    for (unsigned index = parent.v.element.children.length; index-- > 0;) {
        const GumboNode& node = childAt(parent, index);
        const std::string_view comment = node.type == GUMBO_NODE_COMMENT ? node.v.text.text : "";
        if (comment == "/$")
            closings.push_back(index + 1);
        else if (comment.starts_with('$') && !closings.empty())
            closings.pop_back();
        ends[index] = closings.empty() ? index : closings.back();
    }
    return ends;
}

} // namespace

StreamedContent::StreamedContent(const GumboNode& root)
{
    const GumboNode* body = &root;
    for (unsigned index = 0; index < root.v.element.children.length; ++index)
        body = childAt(root, index).type == GUMBO_NODE_ELEMENT ? &childAt(root, index) : body;
    for (unsigned index = 0; index < body->v.element.children.length; ++index) {
        const GumboNode& child = childAt(*body, index);
        if (child.type != GUMBO_NODE_ELEMENT)
            continue;
        if (const Element element(child);
            element.attribute("hidden") && isStreamId(element.attributeOrEmpty("id"), 'S'))
            m_holders.emplace(element.attributeOrEmpty("id"), &child);
    }
}

StreamedContent::Part StreamedContent::takePartFor(const GumboNode& placeholder)
{
    std::string id(m_holders.empty() ? "" : Element(placeholder).attributeOrEmpty("id"));
    const bool isBoundary = isStreamId(id, 'B');
    if (!isBoundary && !isStreamId(id, 'P'))
        return {};
    id[id.rfind(':') - 1] = 'S';
    const auto holder = m_holders.find(id);
    return holder == m_holders.end() ? Part() : Part{std::exchange(holder->second, nullptr), isBoundary};
}

bool StreamedContent::hasBeenTaken(const GumboNode& element)
{
    const auto holder = m_holders.empty() ? m_holders.end() : m_holders.find(Element(element).attributeOrEmpty("id"));
    return holder != m_holders.end() && !std::exchange(holder->second, nullptr);
}

unsigned StreamedContent::endOfFallback(const GumboNode& parent, unsigned child)
{
    auto [ends, isNew] = m_fallbackEnds.try_emplace(&parent);
    if (isNew)
        ends->second = endsOfFallbacksIn(parent);
    return child < ends->second.size() ? ends->second[child] : child;
}

} // namespace sitewalk
