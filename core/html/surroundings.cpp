#include "html/surroundings.h"

namespace sitewalk {

Surroundings surroundingsInside(const Element& element, Surroundings around, int& regions)
{
    const auto enter = [&](LinkPosition position) {
        around.position = position;
        around.region = ++regions;
    };
    if (element.is(GUMBO_TAG_HEAD)) {
        enter(LinkPosition::Head);
    } else if (element.isMain()) {
        enter(LinkPosition::Content);
        around.inMain = true;
    } else if (const auto landmark = element.landmark(around.inMain || around.inArticle)) {
        // A menu in the footer is still the footer.
        enter(around.position == LinkPosition::Footer ? LinkPosition::Footer : *landmark);
    }
    around.inArticle = around.inArticle || element.is(GUMBO_TAG_ARTICLE);
    around.isHidden = around.isHidden || element.attribute("hidden") ||
                      ((element.is(GUMBO_TAG_DETAILS) || element.isNamed("dialog")) && !element.attribute("open"));
    around.inNoscript = around.inNoscript || element.is(GUMBO_TAG_NOSCRIPT);
    constexpr GumboTag unseen[] = {GUMBO_TAG_HEAD,   GUMBO_TAG_SCRIPT,   GUMBO_TAG_STYLE,    GUMBO_TAG_TITLE,
                                   GUMBO_TAG_DESC,   GUMBO_TAG_NOSCRIPT, GUMBO_TAG_NOFRAMES, GUMBO_TAG_NOEMBED,
                                   GUMBO_TAG_IFRAME, GUMBO_TAG_VIDEO,    GUMBO_TAG_AUDIO,    GUMBO_TAG_TEXTAREA};
    around.visible = around.visible && std::ranges::find(unseen, element.tag()) == std::end(unseen);
    return around;
}

} // namespace sitewalk
