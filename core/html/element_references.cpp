#include "html/element_references.h"

#include "base/ascii.h"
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

// Such as a counting pixel.
bool isUnseen(const Element& image)
{
    std::string style = ascii::lowered(image.attributeOrEmpty("style"));
    std::erase_if(style, ascii::isSpace);
    return image.attribute("hidden") || ascii::isOneOf(image.attributeOrEmpty("width"), {"0", "1", "1px"}) ||
           ascii::isOneOf(image.attributeOrEmpty("height"), {"0", "1", "1px"}) ||
           style.find("display:none") != std::string::npos || style.find("visibility:hidden") != std::string::npos;
}

LinkFlags faultsOfImage(const Element& image)
{
    const auto has = [&](const char* name) { return image.attribute(name).has_value(); };
    LinkFlags flags;
    flags.setFlag(LinkFlag::WithoutAlt,
                  !has("alt") && !has("aria-label") && !has("aria-labelledby") && !has("aria-hidden") && !has("role"));
    flags.setFlag(LinkFlag::WithoutSize, !(has("width") && has("height")) && !has("style"));
    return flags && !isUnseen(image) ? flags : LinkFlags();
}

// Scripts keep other things in the same attributes, such as a pattern for several widths.
bool namesLazyFile(std::string_view value)
{
    return value.find_first_of("./") != std::string_view::npos && value.find_first_of("{<") == std::string_view::npos;
}

// Of an <img> or a <source>, with those that a script puts in place when the image comes into sight.
void appendImages(const Element& image, ReferenceContext context, std::vector<WrittenLink>& out)
{
    const std::size_t first = out.size();
    const std::string_view alt = image.attributeOrEmpty("alt");
    const auto add = [&](std::string_view href, bool isOfSet) {
        if (href = ascii::trimmed(href); href.empty() || href.starts_with("data:"))
            return;
        const bool isBlocked = (isOfSet || context.parentIsPicture) && ascii::startsWithIgnoringCase(href, "http:");
        out.push_back({std::string(href), LinkKind::Image, isBlocked ? LinkFlag::InImageSet : LinkFlags(), alt});
    };
    if (image.tag() == GUMBO_TAG_IMG) {
        for (const char* name : {"data-src", "data-lazy-src", "data-original"}) {
            if (const std::string_view href = image.attributeOrEmpty(name);
                namesLazyFile(href) && href != image.attribute("src"))
                add(href, false);
        }
        add(image.attributeOrEmpty("src"), false);
    }
    for (const std::string_view href : parseSrcset(image.attributeOrEmpty("srcset")))
        add(href, true);
    for (const char* name : {"data-srcset", "data-lazy-srcset"}) {
        for (const std::string_view href : parseSrcset(image.attributeOrEmpty(name))) {
            if (namesLazyFile(href))
                add(href, true);
        }
    }
    // One element has one fault, however many files it names. Few visitors ever see what is in <noscript>.
    if (image.tag() == GUMBO_TAG_IMG && out.size() > first && !context.inNoscript)
        out[first].flags |= faultsOfImage(image);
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
        if (href && (!isResource(kind) || !ascii::trimmed(*href).empty()))
            out.push_back({std::string(*href), kind, flagsOfLink(element, kind, *href), anchor});
    };
    const auto addCss = [&](std::string_view css, LinkFlags flags) {
        for (CssReference& reference : parseCssReferences(css))
            out.push_back({std::move(reference.url), reference.kind, flags});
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
}

} // namespace sitewalk
