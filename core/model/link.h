#pragma once

#include "base/enum_labels.h"
#include "base/enum_sets.h"
#include "url/url.h"

#include <QFlags>

namespace sitewalk {

enum class LinkKind : std::uint8_t {
    Hyperlink = 0,
    Image = 1,
    Script = 2,
    Stylesheet = 3,
    Frame = 4,
    Media = 5,
    Font = 6,
    Icon = 7,
    OtherResource = 8,
    Canonical = 9,
    Alternate = 10,
    Pagination = 11,
    Redirect = 12,
    SocialImage = 13, // Of og:image.
};

enum class LinkPosition : std::uint8_t { Head = 0, Header = 1, Nav = 2, Content = 3, Aside = 4, Footer = 5 };

enum class LinkFlag : std::uint16_t {
    Nofollow = 1, // By its rel, or by the page's robots directives.
    Sponsored = 2,
    UserGenerated = 4,
    FromHttpHeader = 8,
    Qualified = 16, // A canonical with hreflang, lang, media or type.
    WithoutAlt = 32,
    WithoutSize = 64, // An image with neither a width and a height nor a style.
    Relative = 128,   // Noted only of canonicals and alternates.
    Scripted = 256,   // A hyperlink to a fragment that a script seems to handle.
    InCssRule = 512,  // Browsers load it only if the rule applies.
    RenderedOnly = 1024,
    Upgraded = 2048,   // Written with http, on a page that has browsers ask for it over https.
    InImageSet = 4096, // Written with http in a srcset or a <picture>, where browsers block it instead of trying https.
    FromSitemap = 8192, // Of an alternate. It is not stored, for those have a table of their own.
    Blocking = 16384,   // A script or a style sheet that the browser waits for before it shows anything.
    Fallback = 32768,   // A browser loads another file in its place, or none: another size, or one for old browsers.
};
using LinkFlags = QFlags<LinkFlag>;

template <>
const EnumLabels& enumLabels<LinkKind>();
template <>
const EnumLabels& enumLabels<LinkPosition>();

// What a page loads, as opposed to another page that it points to.
constexpr LinkKind resourceKinds[] = {LinkKind::Image, LinkKind::Script,        LinkKind::Stylesheet,
                                      LinkKind::Frame, LinkKind::Media,         LinkKind::Font,
                                      LinkKind::Icon,  LinkKind::OtherResource, LinkKind::SocialImage};

constexpr bool isResource(LinkKind kind)
{
    return isAmong(resourceKinds, kind);
}

// Where a page names an image.
enum class ImageSource : std::uint8_t {
    Src = 0,
    Srcset = 1,
    Picture = 2,
    LazyAttribute = 3, // Such as data-src, which a script puts in place.
    Css = 4,
    Noscript = 5,
    Other = 6,         // A video's poster, a preload, SVG.
    Repeat = 7,        // Its element has named it already.
    DataAttribute = 8, // A data-src with no sign of lazy loading. It may be the file that a zoom shows.
};
enum class ImageLoading : std::uint8_t { Unstated = 0, Eager = 1, Lazy = 2 };
enum class ImageAlt : std::uint8_t { NotNeeded = 0, Given = 1, Missing = 2 };

template <>
const EnumLabels& enumLabels<ImageSource>();
template <>
const EnumLabels& enumLabels<ImageLoading>();

// In pixels. Less is an icon or an avatar.
constexpr int narrowestPicture = 200;

// What the markup says of an image.
struct ImageUse {
    ImageSource source = ImageSource::Other;
    ImageLoading loading = ImageLoading::Unstated;
    ImageAlt alt = ImageAlt::NotNeeded;
    bool hasOpenSize = false;  // The browser chooses among several files, or a style overrides the declared size.
    bool opensContent = false; // It is the first picture of the main content, and little text stands above it.
    std::uint16_t width = 0;   // In pixels; 0 if none is declared.
    std::uint16_t height = 0;

    bool isLazy() const { return loading == ImageLoading::Lazy || source == ImageSource::LazyAttribute; }
    bool operator==(const ImageUse&) const = default;
};

// All that describes a link but its target.
struct LinkTraits {
    LinkKind kind = LinkKind::Hyperlink;
    LinkPosition position = LinkPosition::Content;
    LinkFlags flags;
    std::string anchor;   // The link's text, an image's alt text, an alternate's language or an icon's rel.
    std::string rel = {}; // Its tokens in lower case, separated by spaces.
    std::optional<ImageUse> image = {}; // Nothing for a style sheet's, and for one that release 0.1 read.
};

struct Link : LinkTraits {
    Reference target;
    // Neighbouring links of one menu, footer or stretch of content share a number. They are stored as one block.
    int region = 0;
    std::uint32_t offset = 0; // Of its element in the UTF-8 source. It is not stored.
};

// A link as the project file holds it.
struct StoredLink : LinkTraits {
    UrlId target = UrlId::None; // None for what is no http or https URL.
    std::string rest;           // As in Reference.
};

} // namespace sitewalk
