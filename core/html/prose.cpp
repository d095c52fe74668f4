#include "html/prose.h"

#include "base/ascii.h"
#include "html/character_data.h"
#include "html/guarded_parse.h"
#include "html/markup_repair.h"
#include "html/surroundings.h"

namespace sitewalk {
namespace {

bool holdsNoProse(const Element& element)
{
    constexpr GumboTag tags[] = {GUMBO_TAG_H1,     GUMBO_TAG_H2,    GUMBO_TAG_H3,      GUMBO_TAG_H4,
                                 GUMBO_TAG_H5,     GUMBO_TAG_H6,    GUMBO_TAG_PRE,     GUMBO_TAG_BUTTON,
                                 GUMBO_TAG_SELECT, GUMBO_TAG_LABEL, GUMBO_TAG_SUMMARY, GUMBO_TAG_SVG};
    return isAmong(tags, element.tag()) || element.attribute("hidden");
}

void appendToProse(Prose& prose, std::string_view text, bool isLinkable)
{
    for (const char c : text) {
        if (ascii::isSpace(c) && (prose.text.empty() || ascii::isSpace(prose.text.back())))
            continue;
        prose.text += ascii::isSpace(c) ? ' ' : c;
        prose.linkable += isLinkable ? prose.text.back() : '\n';
    }
}

void endParagraph(Prose& prose)
{
    if (!prose.text.empty() && prose.text.back() != '\n') {
        prose.text += '\n';
        prose.linkable += '\n';
    }
}

// Takes the mark off too.
std::string_view takeUpTo(std::string_view& text, std::string_view mark)
{
    const std::string_view taken = text.substr(0, mark.size() == 1 ? text.find(mark.front()) : text.find(mark));
    text.remove_prefix(std::min(taken.size() + mark.size(), text.size()));
    return taken;
}

void appendSkimmed(std::string& out, std::string_view source, CharacterDecoder& characters)
{
    const std::size_t start = out.size();
    out += source.find('&') == std::string_view::npos
               ? source
               : characters.decode(source, CharacterPlace::Text).value_or(source);
    for (std::size_t at = out.find('\n', start); at != std::string::npos; at = out.find('\n', at))
        out[at] = ' ';
}

} // namespace

Prose readProse(std::string utf8Html)
{
    hideNoscriptInHead(utf8Html);
    const GuardedParse parse(utf8Html, GuardedParse::Shortcut::Taken);
    struct Waiting {
        const GumboNode* node; // Null for the end of a paragraph.
        Surroundings around;
        bool isLinkable;
    };
    std::array<Prose, 2> outsideAndInMain;
    int regions = 0;
    for (std::vector<Waiting> waiting{{parse.root(), {}, true}}; !waiting.empty();) {
        const auto [node, around, isLinkable] = waiting.back();
        waiting.pop_back();
        Prose& prose = outsideAndInMain[around.inMain ? 1 : 0];
        if (!node) {
            endParagraph(prose);
        } else if (node->type == GUMBO_NODE_ELEMENT) {
            const Element element(*node);
            const Surroundings inside = surroundingsInside(element, around, regions);
            if (element.breaksWords()) {
                endParagraph(prose);
                waiting.push_back({nullptr, inside, false});
            }
            const bool staysLinkable =
                isLinkable && !element.is(GUMBO_TAG_CODE) && !(element.is(GUMBO_TAG_A) && element.attribute("href"));
            for (unsigned index = inside.visible && !holdsNoProse(element) ? element.children().length : 0;
                 index-- > 0;)
                waiting.push_back(
                    {static_cast<const GumboNode*>(element.children().data[index]), inside, staysLinkable});
        } else if (node->type != GUMBO_NODE_COMMENT && node->type != GUMBO_NODE_TEMPLATE &&
                   around.position == LinkPosition::Content) {
            appendToProse(prose, node->v.text.text, isLinkable);
        }
    }
    return std::move(outsideAndInMain[outsideAndInMain[1].text.empty() ? 0 : 1]);
}

// TagScanner would take three times as long, to be right about a ">" within an attribute. Here that only adds text.
std::string skimText(std::string_view utf8Html)
{
    std::string text;
    text.reserve(utf8Html.size() / 2);
    CharacterDecoder characters;
    bool inLink = false;
    for (std::string_view rest = utf8Html; !rest.empty();) {
        const std::string_view before = takeUpTo(rest, "<");
        if (!inLink && !before.empty())
            appendSkimmed(text, before, characters);
        const std::string_view tag = takeUpTo(rest, rest.starts_with("!--") ? "-->" : ">");
        const bool isEnd = tag.starts_with('/');
        const std::string_view name(tag.begin() + (isEnd ? 1 : 0), std::ranges::find_if(tag, ascii::isSpace));
        if (name == "a" || name == "A")
            inLink =
                !isEnd && (tag.find("href") != std::string_view::npos || tag.find("HREF") != std::string_view::npos);
        else if (!isEnd && (name == "script" || name == "style"))
            takeUpTo(rest, name == "script" ? "</script" : "</style");
        if (!text.ends_with('\n') && (inLink || (!tag.starts_with('!') && breaksWords(name))))
            text += '\n';
    }
    return text;
}

} // namespace sitewalk
