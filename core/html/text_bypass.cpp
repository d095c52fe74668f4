#include "html/text_bypass.h"

#include "base/ascii.h"
#include "html/parse_arena.h"
#include "html/tag_scanner.h"

#include <gumbo.h>

#include <array>
#include <cstring>

namespace sitewalk {
namespace {

constexpr std::size_t shortestRun = 8;
constexpr std::size_t mostRuns = 0xfffe; // The stand-ins are the characters of plane 15.

constexpr auto isAlwaysInert = [] {
    std::array<bool, 256> table{};
    for (int byte = 0; byte < 0xef; ++byte)
        table[byte] = (byte >= ' ' || byte == '\n' || byte == '\t') && byte != '<' && byte != '>' && byte != '&' &&
                      byte != 0x7f && byte != 0xc2;
    return table;
}();

// "-->" and "]]>" end something. Gumbo replaces control characters and noncharacters.
bool isInert(std::string_view text, std::size_t at)
{
    const auto byte = static_cast<unsigned char>(text[at]);
    if (isAlwaysInert[byte])
        return true;
    const auto next = static_cast<unsigned char>(at + 1 < text.size() ? text[at + 1] : 0);
    return (byte == '>' && at > 0 && text[at - 1] != '-' && text[at - 1] != ']') || (byte == 0xc2 && next >= 0xa0) ||
           (byte == 0xef && next != 0xb7 && next != 0xbf);
}

// After it no tag, comment or character reference is half read.
bool settlesTokenizer(char c)
{
    return ascii::isSpace(c) || std::string_view("\"'(){},.:=").find(c) != std::string_view::npos;
}

// The parser compares the attributes of these, or drops them.
bool attributesShapeTree(std::string_view tag)
{
    return ascii::isOneOf(ascii::lowered(tag),
                          {"b", "big", "code", "em", "font", "i", "nobr", "s", "small", "strike", "strong", "tt", "u",
                           "input", "annotation-xml", "isindex", "html", "body"});
}

} // namespace

TextBypass::TextBypass(std::string_view utf8) : m_source(utf8)
{
    m_shortened.reserve(utf8.size());
    for (TagScanner scanner(utf8); const auto token = scanner.next();) {
        if (token->kind == ScannedToken::Kind::Text || token->kind == ScannedToken::Kind::RawText) {
            liftFrom(token->source);
        } else if (token->kind == ScannedToken::Kind::StartTag && token->source.size() > 2 * shortestRun &&
                   !attributesShapeTree(token->name)) {
            for (const ScannedAttribute& attribute :
                 scanner.attributesOfTag().value_or(std::span<ScannedAttribute>())) {
                if (attribute.value.size() >= shortestRun &&
                    (attribute.value.begin()[-1] == '"' || attribute.value.begin()[-1] == '\''))
                    liftFrom(attribute.value);
            }
        }
    }
    m_shortened += utf8.substr(m_copied);
}

void TextBypass::liftFrom(std::string_view text)
{
    for (std::size_t start = 0; start + shortestRun <= text.size() && m_runs.size() < mostRuns; ++start) {
        if (ascii::isSpace(text[start]) || (start > 0 && !settlesTokenizer(text[start - 1])))
            continue;
        std::size_t end = start;
        while (end < text.size() && isInert(text, end))
            ++end;
        std::string_view run = text.substr(start, end - start);
        run = run.substr(0, run.find_last_not_of(" \t\n-]") + 1);
        start = end;
        if (run.size() < shortestRun)
            continue;

        const std::size_t index = m_runs.size();
        const std::size_t offset = run.data() - m_source.data();
        m_shortened += m_source.substr(m_copied, offset - m_copied);
        m_shortened += {'\xf3', static_cast<char>(0xb0 | index >> 12), static_cast<char>(0x80 | (index >> 6 & 63)),
                        static_cast<char>(0x80 | (index & 63))};
        m_copied = offset + run.size();
        m_runs.push_back({run, m_shortened.size()});
    }
}

// quote is what encloses a value, or 0 for a text.
bool TextBypass::expand(const char*& text, char quote, ParseArena& arena)
{
    const char* rest = text;
    m_expanded.clear();
    for (const char* lead = rest; (lead = std::strchr(lead, '\xf3')) != nullptr; ++lead) {
        if ((lead[1] & 0xf0) != 0xb0)
            continue;
        const std::size_t index = (lead[1] & 15) << 12 | (lead[2] & 63) << 6 | (lead[3] & 63);
        if (index >= m_runs.size() || (quote != 0 && ((quote != '"' && quote != '\'') ||
                                                      m_runs[index].text.find(quote) != std::string_view::npos)))
            return false;
        m_runs[index].isBack = true;
        m_expanded.append(rest, lead).append(m_runs[index].text);
        rest = lead + 4;
    }
    if (rest == text)
        return true;
    m_expanded += rest;
    void* copy = arena.take(m_expanded.size() + 1);
    text = copy ? static_cast<char*>(std::memcpy(copy, m_expanded.c_str(), m_expanded.size() + 1)) : text;
    return copy != nullptr;
}

unsigned TextBypass::sourceOffsetOf(unsigned shortenedOffset)
{
    // Elements mostly come in the order of the source, a few runs after the one before.
    constexpr std::ptrdiff_t runsNearby = 4;
    auto first = m_runs.begin() + m_runsPassed;
    auto last = first + std::min(runsNearby, m_runs.end() - first);
    if (first != m_runs.begin() && first[-1].end > shortenedOffset)
        first = m_runs.begin();
    if (last != m_runs.end() && last->end <= shortenedOffset)
        last = m_runs.end();
    const auto after = std::ranges::upper_bound(first, last, shortenedOffset, {}, &Run::end);
    m_runsPassed = after - m_runs.begin();
    return after == m_runs.begin()
               ? shortenedOffset
               : static_cast<unsigned>(after[-1].text.end() - m_source.begin() + shortenedOffset - after[-1].end);
}

bool TextBypass::restore(GumboNode& document, ParseArena& arena)
{
    for (std::vector waiting{&document}; !waiting.empty();) {
        GumboNode& node = *waiting.back();
        waiting.pop_back();
        const bool isElement = node.type == GUMBO_NODE_ELEMENT || node.type == GUMBO_NODE_TEMPLATE;
        if (!isElement && node.type != GUMBO_NODE_DOCUMENT) {
            if (node.type != GUMBO_NODE_COMMENT && !expand(node.v.text.text, 0, arena))
                return false;
            continue;
        }
        const GumboVector& children = isElement ? node.v.element.children : node.v.document.children;
        for (unsigned index = children.length; index > 0; --index)
            waiting.push_back(static_cast<GumboNode*>(children.data[index - 1]));
        for (unsigned index = 0; isElement && index < node.v.element.attributes.length; ++index) {
            auto& attribute = *static_cast<GumboAttribute*>(node.v.element.attributes.data[index]);
            if (!expand(attribute.value, attribute.original_value.length > 0 ? attribute.original_value.data[0] : ' ',
                        arena))
                return false;
        }
        if (isElement)
            node.v.element.start_pos.offset = sourceOffsetOf(node.v.element.start_pos.offset);
    }
    return std::ranges::all_of(m_runs, &Run::isBack);
}

bool TextBypass::suits(std::string_view utf8)
{
    // A page may use plane 15 itself, for an icon font: as bytes, or as "&#xF0000;" to "&#1048575;".
    for (std::size_t at = utf8.find("&#"); at != std::string_view::npos; at = utf8.find("&#", at + 2)) {
        if (utf8.substr(at + 2, 6).find_first_not_of("0123456789abcdefxABCDEFX") == std::string_view::npos)
            return false;
    }
    return utf8.find('\xf3') == std::string_view::npos;
}

} // namespace sitewalk
