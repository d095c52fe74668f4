#include "html/plain_nesting.h"

#include <array>
#include <initializer_list>

namespace sitewalk {
namespace {

// A tag that only a later Gumbo knows is in none of the lists, so that version decides about it.
constexpr auto nestingOfTag = [] {
    std::array<Nesting, GUMBO_TAG_LAST + 1> table{};
    const auto set = [&](Nesting nesting, std::initializer_list<GumboTag> tags) {
        for (const GumboTag tag : tags)
            table[tag] = nesting;
    };
    set(Nesting::Inline, {GUMBO_TAG_SPAN, GUMBO_TAG_ABBR,  GUMBO_TAG_ACRONYM, GUMBO_TAG_BDI, GUMBO_TAG_BDO,
                          GUMBO_TAG_CITE, GUMBO_TAG_DATA,  GUMBO_TAG_DEL,     GUMBO_TAG_DFN, GUMBO_TAG_INS,
                          GUMBO_TAG_KBD,  GUMBO_TAG_LABEL, GUMBO_TAG_MARK,    GUMBO_TAG_Q,   GUMBO_TAG_SAMP,
                          GUMBO_TAG_SUB,  GUMBO_TAG_SUP,   GUMBO_TAG_TIME,    GUMBO_TAG_VAR, GUMBO_TAG_UNKNOWN});
    set(Nesting::Formatting,
        {GUMBO_TAG_A, GUMBO_TAG_B, GUMBO_TAG_BIG, GUMBO_TAG_CODE, GUMBO_TAG_EM, GUMBO_TAG_FONT, GUMBO_TAG_I,
         GUMBO_TAG_NOBR, GUMBO_TAG_S, GUMBO_TAG_SMALL, GUMBO_TAG_STRIKE, GUMBO_TAG_STRONG, GUMBO_TAG_TT, GUMBO_TAG_U});
    set(Nesting::Void, {GUMBO_TAG_BR, GUMBO_TAG_HR, GUMBO_TAG_IMG, GUMBO_TAG_SOURCE, GUMBO_TAG_WBR});
    set(Nesting::Block,
        {GUMBO_TAG_ADDRESS,    GUMBO_TAG_ARTICLE, GUMBO_TAG_ASIDE,   GUMBO_TAG_BLOCKQUOTE, GUMBO_TAG_CENTER,
         GUMBO_TAG_DD,         GUMBO_TAG_DETAILS, GUMBO_TAG_DIV,     GUMBO_TAG_DL,         GUMBO_TAG_DT,
         GUMBO_TAG_FIGCAPTION, GUMBO_TAG_FIGURE,  GUMBO_TAG_FOOTER,  GUMBO_TAG_H1,         GUMBO_TAG_H2,
         GUMBO_TAG_H3,         GUMBO_TAG_H4,      GUMBO_TAG_H5,      GUMBO_TAG_H6,         GUMBO_TAG_HEADER,
         GUMBO_TAG_LI,         GUMBO_TAG_MAIN,    GUMBO_TAG_NAV,     GUMBO_TAG_OL,         GUMBO_TAG_P,
         GUMBO_TAG_PRE,        GUMBO_TAG_SECTION, GUMBO_TAG_SUMMARY, GUMBO_TAG_UL});
    set(Nesting::Cell, {GUMBO_TAG_TD, GUMBO_TAG_TH});
    return table;
}();

bool isHeadingTag(GumboTag tag)
{
    return tag >= GUMBO_TAG_H1 && tag <= GUMBO_TAG_H6;
}

} // namespace

Nesting nestingOf(GumboTag tag)
{
    return nestingOfTag[tag];
}

bool nestsIn(GumboTag tag, GumboTag parent, bool isInParagraph)
{
    const Nesting nesting = nestingOf(tag);
    if (nesting == Nesting::Irregular || nesting == Nesting::Cell || tag == GUMBO_TAG_NOBR)
        return false;
    if (isInParagraph && (nesting == Nesting::Block || tag == GUMBO_TAG_HR))
        return false;
    if (tag == GUMBO_TAG_LI)
        return parent == GUMBO_TAG_UL || parent == GUMBO_TAG_OL;
    if (tag == GUMBO_TAG_DD || tag == GUMBO_TAG_DT)
        return parent == GUMBO_TAG_DL;
    return !isHeadingTag(tag) || !isHeadingTag(parent);
}

} // namespace sitewalk
