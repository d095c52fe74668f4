#include "html/element_references.h"

#include "base/ascii.h"
#include "base/encoding.h"
#include "html/image_references.h"
#include "html/reference_syntax.h"

namespace sitewalk {
namespace {

LinkKind kindOfPreload(std::string_view as)
{
    const std::string destination = ascii::lowered(as);
    if (destination == "script")
        return LinkKind::Script;
    if (destination == "style")
        return LinkKind::Stylesheet;
    if (destination == "font")
        return LinkKind::Font;
    return destination == "image" ? LinkKind::Image : LinkKind::OtherResource;
}

// Nothing for connection hints, API endpoints and other relations that name no page or file.
std::optional<LinkKind> kindOfLinkElement(const Element& link)
{
    const auto has = [&](std::string_view relation) { return link.hasToken("rel", relation); };
    if (has("stylesheet"))
        return LinkKind::Stylesheet;
    if (has("canonical"))
        return LinkKind::Canonical;
    if (has("icon") || has("apple-touch-icon") || has("apple-touch-icon-precomposed") || has("mask-icon"))
        return LinkKind::Icon;
    if (has("next") || has("prev") || has("previous"))
        return LinkKind::Pagination;
    const bool isPage =
        ascii::lowered(link.attribute("type").value_or("html")).find("html") != std::string::npos; // And no feed.
    if (has("amphtml") || (has("alternate") && isPage && (link.attribute("hreflang") || link.attribute("media"))))
        return LinkKind::Alternate;
    if (has("modulepreload"))
        return LinkKind::Script;
    if (has("preload"))
        return kindOfPreload(link.attributeOrEmpty("as"));
    return has("manifest") ? std::optional(LinkKind::OtherResource) : std::nullopt;
}

bool seemsScripted(const Element& link)
{
    for (unsigned index = 0; index < link.attributes().length; ++index) {
        const std::string_view name = static_cast<const GumboAttribute*>(link.attributes().data[index])->name;
        if (name.starts_with("data-") || name.starts_with("on") ||
            ascii::isOneOf(name, {"aria-controls", "aria-expanded", "aria-haspopup"}))
            return true;
    }
    const std::string_view classes = link.attributeOrEmpty("class");
    return classes.starts_with("js-") || classes.find(" js-") != std::string_view::npos ||
           link.hasToken("role", "button") || link.hasToken("role", "tab") ||
           // No author keeps engines from a part of the same page.
           (link.attributeOrEmpty("href").starts_with('#') && link.hasToken("rel", "nofollow"));
}

std::string relOf(const Element& link)
{
    constexpr std::size_t longestRel = 200;
    std::string tokens;
    for (const std::string_view token :
         ascii::split(utf8Prefix(link.attributeOrEmpty("rel"), longestRel), " \t\n\f\r,"))
        tokens.append(tokens.empty() ? "" : " ").append(ascii::lowered(token));
    return tokens;
}

LinkFlags flagsOfLink(const Element& link, LinkKind kind, std::string_view href)
{
    LinkFlags flags;
    if (kind == LinkKind::Canonical)
        flags.setFlag(LinkFlag::Qualified, link.attribute("hreflang") || link.attribute("lang") ||
                                               link.attribute("media") || link.attribute("type"));
    if (kind == LinkKind::Canonical || kind == LinkKind::Alternate)
        flags.setFlag(LinkFlag::Relative, !ascii::startsWithIgnoringCase(ascii::trimmed(href), "http"));
    if (kind != LinkKind::Hyperlink)
        return flags;
    flags.setFlag(LinkFlag::Scripted, href.find('#') != std::string_view::npos && seemsScripted(link));
    flags.setFlag(LinkFlag::Nofollow, link.hasToken("rel", "nofollow"));
    flags.setFlag(LinkFlag::Sponsored, link.hasToken("rel", "sponsored"));
    flags.setFlag(LinkFlag::UserGenerated, link.hasToken("rel", "ugc"));
    return flags;
}

} // namespace

void appendReferences(const Element& element, ReferenceContext context, std::vector<WrittenLink>& out)
{
    // Browsers load nothing for an empty source, while an empty href leads to the page itself.
    const auto add = [&](const char* attribute, LinkKind kind, std::string_view anchor = {}) {
        const auto href = element.attribute(attribute);
        if (!href || (isResource(kind) && ascii::trimmed(*href).empty()))
            return;
        WrittenLink& link = out.emplace_back(
            WrittenLink{std::string(*href), kind, flagsOfLink(element, kind, *href), anchor, relOf(element)});
        if (kind == LinkKind::Image)
            link.image = ImageUse{.alt = anchor.empty() ? ImageAlt::NotNeeded : ImageAlt::Given};
    };
    const auto addCss = [&](std::string_view css, LinkFlags flags) {
        for (CssReference& reference : parseCssReferences(css)) {
            out.push_back({std::move(reference.url), reference.kind, flags | reference.flags});
            if (reference.kind == LinkKind::Image)
                out.back().image = ImageUse{ImageSource::Css};
        }
    };

    if (element.tag() == GUMBO_TAG_A)
        add("href", LinkKind::Hyperlink);
    else if (element.tag() == GUMBO_TAG_STYLE)
        addCss(element.ownText(), LinkFlag::InCssRule);
    else if (!element.isHtml() && !element.attributeOrEmpty("href").starts_with('#')) // SVG's <image> and <use>.
        add("href", element.tag() == GUMBO_TAG_SCRIPT ? LinkKind::Script : LinkKind::Image);

    switch (element.isHtml() ? element.tag() : GUMBO_TAG_UNKNOWN) {
    case GUMBO_TAG_AREA:
        add("href", LinkKind::Hyperlink, element.attributeOrEmpty("alt"));
        break;
    case GUMBO_TAG_IMG:
        appendImages(element, context, out);
        break;
    case GUMBO_TAG_INPUT:
        if (element.hasToken("type", "image"))
            add("src", LinkKind::Image, element.attributeOrEmpty("alt"));
        break;
    case GUMBO_TAG_SOURCE:
        if (context.parentIsMedia)
            add("src", LinkKind::Media);
        else
            appendImages(element, context, out);
        break;
    case GUMBO_TAG_VIDEO:
        add("poster", LinkKind::Image);
        [[fallthrough]];
    case GUMBO_TAG_AUDIO:
    case GUMBO_TAG_TRACK:
        add("src", LinkKind::Media);
        break;
    case GUMBO_TAG_SCRIPT:
        add("src", LinkKind::Script);
        break;
    case GUMBO_TAG_IFRAME:
    case GUMBO_TAG_FRAME:
        if (!element.attribute("srcdoc"))
            add("src", LinkKind::Frame);
        break;
    case GUMBO_TAG_META:
        if (ascii::isOneOf(element.metaName(), {"og:image", "og:image:url", "og:image:secure_url"}))
            add("content", LinkKind::SocialImage);
        break;
    case GUMBO_TAG_EMBED:
        add("src", LinkKind::OtherResource);
        break;
    case GUMBO_TAG_OBJECT:
        add("data", LinkKind::OtherResource);
        break;
    case GUMBO_TAG_LINK:
        if (const auto kind = kindOfLinkElement(element))
            add("href", *kind, element.attributeOrEmpty(kind == LinkKind::Icon ? "rel" : "hreflang"));
        break;
    default:
        break;
    }
    if (const auto style = element.attribute("style"))
        addCss(*style, {});
    appendLazyBackgrounds(element, out);
}

} // namespace sitewalk
