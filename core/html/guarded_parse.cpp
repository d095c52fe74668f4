#include "html/guarded_parse.h"

#include "html/parse_arena.h"
#include "html/subtree_bypass.h"
#include "html/text_bypass.h"
#include "platform/abortable_call.h"

#include <gumbo.h>

namespace sitewalk {

GuardedParse::GuardedParse(std::string_view utf8, Shortcut shortcut)
{
    if (shortcut == Shortcut::Taken && (tryShortcuts(utf8, true) || tryShortcuts(utf8, false)))
        return;
    m_arena = std::make_unique<ParseArena>(utf8.size());
    const GumboOutput* output = parse(utf8);
    m_root = output ? output->root : nullptr;
}

bool GuardedParse::tryShortcuts(std::string_view utf8, bool liftsSubtrees)
{
    m_arena = std::make_unique<ParseArena>(utf8.size());
    m_subtrees = liftsSubtrees ? std::make_unique<SubtreeBypass>(utf8) : nullptr;
    const std::string_view rest = m_subtrees ? m_subtrees->shortened() : utf8;
    m_texts = TextBypass::suits(rest) ? std::make_unique<TextBypass>(rest) : nullptr;
    const GumboOutput* output = parse(m_texts ? m_texts->shortened() : rest);
    if (!output)
        return true;
    if ((m_texts && !m_texts->restore(*output->document, *m_arena)) ||
        (m_subtrees && !m_subtrees->restore(*output->root)))
        return false;
    m_root = output->root;
    return true;
}

GumboOutput* GuardedParse::parse(std::string_view utf8)
{
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0; // Each recorded error holds a copy of the stack of open elements.
    options.userdata = m_arena.get();
    options.allocator = [](void* arena, std::size_t size) { return static_cast<ParseArena*>(arena)->allocate(size); };
    options.deallocator = [](void* arena, void* block) { static_cast<ParseArena*>(arena)->release(block); };

    GumboOutput* output = nullptr;
    // Debian builds Gumbo with its assertions on, and some markup trips them.
    callAbortably([&] { output = gumbo_parse_with_options(&options, utf8.data(), utf8.size()); });
    return output;
}

GuardedParse::~GuardedParse() = default;

} // namespace sitewalk
