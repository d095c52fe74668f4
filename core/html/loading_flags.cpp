#include "html/loading_flags.h"

#include "base/ascii.h"

namespace sitewalk {
namespace {

// https://html.spec.whatwg.org/multipage/scripting.html#prepare-the-script-element
LinkFlags loadingOfScript(const Element& script, bool isInHead)
{
    const std::string type = ascii::lowered(ascii::trimmed(script.attributeOrEmpty("type")));
    const bool isClassic =
        type.empty() || ascii::isOneOf(type, {"text/javascript", "application/javascript", "application/x-javascript",
                                              "text/ecmascript", "application/ecmascript", "text/jscript"});
    if (isClassic ? script.attribute("nomodule").has_value() : type != "module")
        return LinkFlag::Fallback;
    const bool stopsParser = isClassic && !script.attribute("async") && !script.attribute("defer");
    return isInHead && (stopsParser || script.hasToken("blocking", "render")) ? LinkFlag::Blocking : LinkFlags();
}

// A query with a condition holds on some screens only, and the crawl has none to try it on.
bool holdsOnEveryScreen(std::string_view media)
{
    const std::string queries = ascii::lowered(ascii::trimmed(media));
    return queries.empty() || std::ranges::any_of(ascii::split(queries, ","), [](std::string_view query) {
               return ascii::isOneOf(ascii::trimmed(query), {"all", "screen", "only screen", "not print"});
           });
}

LinkFlags loadingOfStyleSheet(const Element& link, bool isInHead)
{
    if (link.attribute("disabled"))
        return LinkFlag::Fallback;
    return isInHead && !link.hasToken("rel", "alternate") && holdsOnEveryScreen(link.attributeOrEmpty("media"))
               ? LinkFlag::Blocking
               : LinkFlags();
}

} // namespace

LinkFlags loadingFlagsOf(const Element& element, LinkKind kind, const Surroundings& inside)
{
    const bool isInHead = inside.position == LinkPosition::Head;
    if (isResource(kind) && inside.inNoscript)
        return LinkFlag::Fallback;
    if (kind == LinkKind::Script && element.is(GUMBO_TAG_SCRIPT))
        return loadingOfScript(element, isInHead);
    if (kind == LinkKind::Stylesheet && (element.is(GUMBO_TAG_STYLE) || element.hasToken("rel", "stylesheet")))
        return loadingOfStyleSheet(element, isInHead);
    return {};
}

} // namespace sitewalk
