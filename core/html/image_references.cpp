#include "html/image_references.h"

#include "base/ascii.h"
#include "html/reference_syntax.h"

#include <span>

namespace sitewalk {
namespace {

// About what a phone shows of a heading and an introduction before the reader scrolls.
constexpr std::size_t mostTextAboveOpeningImage = 400;

// In pixels. Less is a logo or a strip.
constexpr int lowestPicture = 120;

std::string styleWithoutSpaces(const Element& element)
{
    std::string style = ascii::lowered(element.attributeOrEmpty("style"));
    std::erase_if(style, ascii::isSpace);
    return style;
}

// Empty if its style sets none.
std::string widthInStyle(const Element& image)
{
    const std::string style = ';' + styleWithoutSpaces(image) + ';';
    const std::size_t start = style.find(";width:");
    const std::size_t value = style.find(':', start) + 1;
    return start == std::string::npos ? std::string() : style.substr(value, style.find(';', value) - value);
}

// Such as "lazyload" or "owl-lazy", but not "skip-lazy" or "no-lazyload".
bool isLazyClass(std::string_view name)
{
    const auto has = [name](std::string_view part) {
        return ascii::findIgnoringCase(name, part) != std::string_view::npos;
    };
    return has("lazy") && !has("no") && !has("skip") && !has("disable");
}

// Without one of these signs, src is the picture itself and no placeholder.
bool waitsForScript(const Element& image)
{
    const std::string_view shown = ascii::trimmed(image.attributeOrEmpty("src"));
    return shown.empty() || shown.starts_with("data:") || image.attribute("data-srcset") ||
           std::ranges::any_of(ascii::split(image.attributeOrEmpty("class"), " \t\n\f\r"), isLazyClass);
}

// Such as a counting pixel.
bool isUnseen(const Element& image)
{
    const std::string style = styleWithoutSpaces(image);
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

// Themes also keep colours, and names to which a script adds a folder, in the attributes of lazy backgrounds.
bool isPathOfImage(std::string_view value)
{
    const std::string_view path = value.substr(0, value.find_first_of("?#"));
    return namesLazyFile(value) && path.find('/') != std::string_view::npos &&
           ascii::isOneOf(ascii::lowered(path.substr(path.rfind('.') + 1)),
                          {"jpg", "jpeg", "png", "gif", "webp", "avif", "svg"});
}

// Browsers read the digits at the start, and take them for a share if a percent sign follows.
std::uint16_t declaredPixels(std::string_view value)
{
    value = ascii::trimmed(value);
    const std::string_view digits = value.substr(0, value.find_first_not_of("0123456789"));
    return value.find('%') == std::string_view::npos ? ascii::toNumber<std::uint16_t>(digits).value_or(0) : 0;
}

// The <img> ends a <picture>, and says for all of its sources what they show.
Element shownElement(const Element& element, const GumboNode* picture)
{
    constexpr unsigned mostNodesAfterImage = 8;
    const GumboVector* siblings = picture && !element.is(GUMBO_TAG_IMG) ? &picture->v.element.children : nullptr;
    for (unsigned back = 1; siblings && back <= std::min(siblings->length, mostNodesAfterImage); ++back) {
        const auto& node = *static_cast<const GumboNode*>(siblings->data[siblings->length - back]);
        if (node.type == GUMBO_NODE_ELEMENT && node.v.element.tag == GUMBO_TAG_IMG)
            return Element(node);
    }
    return element;
}

ImageUse useOf(const Element& element, const Element& shown, ReferenceContext context, LinkFlags faults)
{
    const Element& sized = element.attribute("width") || element.attribute("height") ? element : shown;
    return {.loading = shown.hasToken("loading", "lazy")    ? ImageLoading::Lazy
                       : shown.hasToken("loading", "eager") ? ImageLoading::Eager
                                                            : ImageLoading::Unstated,
            .alt = shown.attribute("alt")                  ? ImageAlt::Given
                   : faults.testFlag(LinkFlag::WithoutAlt) ? ImageAlt::Missing
                                                           : ImageAlt::NotNeeded,
            .hasOpenSize = context.picture || element.attribute("srcset") || element.attribute("data-srcset") ||
                           element.attribute("data-lazy-srcset") || !widthInStyle(shown).empty(),
            .width = declaredPixels(sized.attributeOrEmpty("width")),
            .height = declaredPixels(sized.attributeOrEmpty("height"))};
}

} // namespace

void appendImages(const Element& element, ReferenceContext context, std::vector<WrittenLink>& out)
{
    constexpr std::size_t mostFilesCompared = 30;
    const std::size_t first = out.size();
    const Element shown = shownElement(element, context.picture);
    // Few visitors ever see what is in <noscript>.
    const LinkFlags faults = shown.is(GUMBO_TAG_IMG) && !context.inNoscript ? faultsOfImage(shown) : LinkFlags();
    ImageUse use = useOf(element, shown, context, faults);
    const auto add = [&](std::string_view href, ImageSource source, bool isOfSet) {
        if (href = ascii::trimmed(href); href.empty() || href.starts_with("data:"))
            return;
        const auto named = std::span(out).subspan(first, std::min(out.size() - first, mostFilesCompared));
        use.source = std::ranges::count(named, href, &WrittenLink::href) > 0 ? ImageSource::Repeat
                     : context.inNoscript                                    ? ImageSource::Noscript
                                                                             : source;
        const bool isBlocked = (isOfSet || context.picture) && ascii::startsWithIgnoringCase(href, "http:");
        out.push_back({std::string(href),
                       LinkKind::Image,
                       isBlocked ? LinkFlag::InImageSet : LinkFlags(),
                       shown.attributeOrEmpty("alt"),
                       {},
                       use});
    };
    const bool isImg = element.tag() == GUMBO_TAG_IMG;
    if (isImg) {
        for (const char* name : {"data-src", "data-lazy-src", "data-original"}) {
            if (const std::string_view href = element.attributeOrEmpty(name);
                namesLazyFile(href) && href != element.attribute("src"))
                add(href,
                    name != std::string_view("data-src") || waitsForScript(element) ? ImageSource::LazyAttribute
                                                                                    : ImageSource::DataAttribute,
                    false);
        }
        add(element.attributeOrEmpty("src"), ImageSource::Src, false);
    }
    for (const std::string_view href : parseSrcset(element.attributeOrEmpty("srcset")))
        add(href, isImg ? ImageSource::Srcset : ImageSource::Picture, true);
    for (const char* name : {"data-srcset", "data-lazy-srcset"}) {
        for (const std::string_view href : parseSrcset(element.attributeOrEmpty(name))) {
            if (namesLazyFile(href))
                add(href, ImageSource::LazyAttribute, true);
        }
    }
    // Of the files that one picture names, a browser loads one.
    bool hasShownFile = !isImg;
    for (WrittenLink& link : std::span(out).subspan(first)) {
        if (link.image->source == ImageSource::DataAttribute || std::exchange(hasShownFile, true))
            link.flags |= LinkFlag::Fallback;
    }
    // One element has one fault, however many files it names.
    if (isImg && out.size() > first)
        out[first].flags |= faults;
}

void appendLazyBackgrounds(const Element& element, std::vector<WrittenLink>& out)
{
    const auto add = [&out](std::string_view href) {
        out.push_back({std::string(href), LinkKind::Image, {}, {}, {}, ImageUse{ImageSource::LazyAttribute}});
    };
    for (const char* name : {"data-bg", "data-bg-multi", "data-poster"}) {
        const auto written = element.attribute(name);
        if (!written)
            continue;
        const std::string_view value = ascii::trimmed(*written);
        const std::vector<CssReference> references = parseCssReferences(value);
        if (references.empty() && isPathOfImage(value))
            add(value);
        for (const CssReference& reference : references) {
            if (namesLazyFile(reference.url) && !reference.url.starts_with("data:"))
                add(reference.url);
        }
    }
}

void OpeningImage::offer(const Element& image, std::optional<std::size_t> link, const Surroundings& inside,
                         std::size_t textBytes)
{
    std::optional<Candidate>& first = inside.inMain ? m_inMain : m_elsewhere;
    if (first || inside.inNoscript || inside.isHidden || isUnseen(image))
        return;
    const std::string styled = widthInStyle(image);
    const int width =
        declaredPixels(styled.ends_with("px") ? std::string_view(styled) : image.attributeOrEmpty("width"));
    const int height = declaredPixels(image.attributeOrEmpty("height"));
    if ((width > 0 && width < narrowestPicture) || (height > 0 && height < lowestPicture))
        return;
    // A large picture above <main>, or in a header, may well push the next one out of sight.
    const bool isOfContent = link && inside.position == LinkPosition::Content;
    if (isOfContent || (width > 0 && height > 0))
        first = {isOfContent && textBytes <= mostTextAboveOpeningImage ? link : std::nullopt};
    m_hasBanner = m_hasBanner || (first && width > 0 && !inside.inMain && !m_inMain);
}

void OpeningImage::mark(std::vector<Link>& links, bool hasMain) const
{
    if (const auto& first = hasMain && !m_hasBanner ? m_inMain : m_elsewhere; first && first->linkNearTop)
        links[*first->linkNearTop].image->opensContent = true;
}

} // namespace sitewalk
