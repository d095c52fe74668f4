#include "html/plain_blocks.h"

#include "base/ascii.h"
#include "html/node_factory.h"
#include "html/plain_nesting.h"
#include "html/repeated_blocks.h"

namespace sitewalk {
namespace {

GumboTag tagNamed(std::string_view name)
{
    return gumbo_tagn_enum(name.data(), // NOLINT(bugprone-suspicious-stringview-data-usage)
                           static_cast<unsigned>(name.size()));
}

bool mayBeOfTemplate(GumboTag tag)
{
    return tag == GUMBO_TAG_UL || tag == GUMBO_TAG_NAV || tag == GUMBO_TAG_HEADER || tag == GUMBO_TAG_FOOTER ||
           tag == GUMBO_TAG_ASIDE;
}

// Builds the elements that are open for as long as all goes plainly. At any other token it forgets them, since none of
// them can be plain any more, and so it never has to know what Gumbo makes of that token.
class PlainBlockFinder {
public:
    PlainBlockFinder(std::string_view utf8, ParseArena& arena, RepeatedBlocks* repeated)
        : m_source(utf8), m_scanner(utf8), m_nodes(arena), m_repeated(repeated)
    {
    }

    std::vector<PlainBlock> find()
    {
        while (const auto token = m_scanner.next()) {
            const std::size_t offset = token->source.data() - m_source.data();
            if (offset > m_done)
                addComments(m_source.substr(m_done, offset - m_done));
            m_done = offset + token->source.size();
            if (token->kind == ScannedToken::Kind::StartTag)
                start(*token, offset);
            else if (token->kind == ScannedToken::Kind::EndTag)
                end(*token, offset);
            else if (!m_open.empty())
                addText(token->source);
        }
        // Whether a <frameset> counts depends on the text before it.
        return m_hasFrameset ? std::vector<PlainBlock>() : std::move(m_blocks);
    }

private:
    struct OpenNode {
        GumboNode* node;
        std::string_view name;
        std::size_t contentStart;
        std::size_t firstChild; // In m_children.
        bool isInParagraph;     // Or is one.
    };

    void forgetOpen()
    {
        m_open.clear();
        m_children.clear();
    }

    void add(GumboNode* child)
    {
        if (!child)
            forgetOpen();
        else if (!m_open.empty())
            m_children.push_back(child);
    }

    void addText(std::string_view source)
    {
        // The line break right after <pre> is dropped, however it is written.
        const bool opensPre = m_open.back().node->v.element.tag == GUMBO_TAG_PRE &&
                              source.data() == m_source.data() + m_open.back().contentStart;
        const bool mayBeDropped = opensPre && (source.front() == '&' || ascii::isSpace(source.front()));
        add(source.front() == '<' || mayBeDropped ? nullptr : m_nodes.text(source));
    }

    // The scanner passes over these, and over doctypes and broken tags.
    void addComments(std::string_view source)
    {
        while (!source.empty() && !m_open.empty()) {
            const std::size_t end = source.starts_with("<!--") ? source.find("-->", 4) : std::string_view::npos;
            add(end == std::string_view::npos ? nullptr : m_nodes.comment(source.substr(4, end - 4)));
            source.remove_prefix(m_open.empty() ? 0 : end + 3);
        }
    }

    void start(const ScannedToken& token, std::size_t offset)
    {
        constexpr std::size_t deepest = 200; // A page that nests without end is one for Gumbo's budget.
        const GumboTag tag = tagNamed(token.name);
        const Nesting nesting = nestingOf(tag);
        const bool meetsItsKind = nesting == Nesting::Formatting && m_unclosed[tag]++ > 0;
        m_allUnclosed += nesting == Nesting::Formatting ? 1 : 0;
        m_lastAnchor = tag == GUMBO_TAG_A ? offset : m_lastAnchor;
        m_hasFrameset = m_hasFrameset || tag == GUMBO_TAG_FRAMESET;
        if (!m_open.empty() && (meetsItsKind || m_open.size() == deepest ||
                                !nestsIn(tag, m_open.back().node->v.element.tag, m_open.back().isInParagraph)))
            forgetOpen();
        // Outside any block there is nothing to gain. An unclosed formatting element may be opened again in one.
        if (m_open.empty() && ((nesting != Nesting::Block && nesting != Nesting::Cell) || m_allUnclosed > 0))
            return;
        if (m_repeated && mayBeOfTemplate(tag) && m_allUnclosed == 0 && addRepeated(offset))
            return;

        const auto attributes = m_scanner.attributesOfTag();
        GumboNode* node = attributes ? m_nodes.element(tag, token.source, *attributes, offset) : nullptr;
        add(node);
        if (node && nesting != Nesting::Void) {
            m_open.push_back({node, token.name, offset + token.source.size(), m_children.size(),
                              tag == GUMBO_TAG_P || (!m_open.empty() && m_open.back().isInParagraph)});
        }
    }

    bool addRepeated(std::size_t offset)
    {
        const auto borrowed = m_repeated->borrow(offset);
        if (!borrowed)
            return false;
        add(borrowed->block.node);
        addBlock(borrowed->block);
        m_lastAnchor = borrowed->block.holdsAnchor ? offset : m_lastAnchor;
        m_done = borrowed->end;
        m_scanner = TagScanner(m_source.substr(m_done));
        return true;
    }

    void end(const ScannedToken& token, std::size_t offset)
    {
        const bool closesInnermost = !m_open.empty() && token.source.size() == token.name.size() + 3 &&
                                     ascii::equalsIgnoringCase(token.name, m_open.back().name);
        const GumboTag tag = closesInnermost ? m_open.back().node->v.element.tag : tagNamed(token.name);
        if (m_unclosed[tag] > 0) {
            --m_unclosed[tag];
            --m_allUnclosed;
        }
        if (!closesInnermost ||
            !m_nodes.setChildren(*m_open.back().node, std::span(m_children).subspan(m_open.back().firstChild))) {
            forgetOpen();
            return;
        }
        const OpenNode closed = m_open.back();
        m_open.pop_back();
        m_children.resize(closed.firstChild);
        if ((nestingOf(tag) != Nesting::Block && nestingOf(tag) != Nesting::Cell) || m_allUnclosed > 0)
            return;
        addBlock({closed.node, m_source.substr(closed.contentStart, offset - closed.contentStart),
                  m_lastAnchor >= closed.contentStart});
        if (const std::size_t start = closed.node->v.element.start_pos.offset; m_repeated && mayBeOfTemplate(tag))
            RepeatedBlocks::note(m_source.substr(start, m_done - start));
    }

    void addBlock(const PlainBlock& block)
    {
        while (!m_blocks.empty() && m_blocks.back().content.data() > block.content.data())
            m_blocks.pop_back();
        if (!block.content.empty())
            m_blocks.push_back(block);
    }

    std::string_view m_source;
    TagScanner m_scanner;
    NodeFactory m_nodes;
    RepeatedBlocks* m_repeated;
    std::size_t m_done = 0; // Where the last token ends.
    std::vector<OpenNode> m_open;
    std::vector<GumboNode*> m_children; // Of all that are open.
    std::vector<PlainBlock> m_blocks;
    std::array<int, GUMBO_TAG_LAST + 1> m_unclosed{}; // Formatting elements, in the whole page so far.
    int m_allUnclosed = 0;
    std::size_t m_lastAnchor = 0;
    bool m_hasFrameset = false;
};

} // namespace

std::vector<PlainBlock> findPlainBlocks(std::string_view utf8, ParseArena& arena, RepeatedBlocks* repeated)
{
    return PlainBlockFinder(utf8, arena, repeated).find();
}

} // namespace sitewalk
