#include "base/text_measure.h"
#include "base/tr.h"
#include "topics/images/images.h"
#include "topics/needs.h"

namespace sitewalk {

namespace {

Found heavierThan(const SeenLink& link, std::int64_t kilobytes)
{
    return link.when(link.end.type == FileType::Image && link.end.kilobytes > kilobytes, link.end.kilobytes);
}

Found largerThanShown(const SeenLink& link)
{
    constexpr int fewestKilobytes = 10;
    constexpr int largestRatio = 16 + 9; // Such small numbers state a shape, or belong to a placeholder.
    if (!link.image || link.image->hasOpenSize || link.image->source == ImageSource::DataAttribute ||
        link.image->source == ImageSource::Noscript || link.end.imageWidth == 0 || link.end.kilobytes < fewestKilobytes)
        return std::nullopt;
    const ImageUse& use = *link.image;
    const bool isTooLarge = use.width + use.height > largestRatio && link.end.imageWidth > densestScreen * use.width &&
                            link.end.imageHeight > densestScreen * use.height;
    const int shownWidth =
        use.width > 0 ? use.width : use.height * link.end.imageWidth / std::max<int>(link.end.imageHeight, 1);
    return link.when(isTooLarge, std::to_string(link.end.imageWidth) + " px → " + std::to_string(shownWidth) + " px");
}

Found lazyOpeningImage(const SeenLink& link)
{
    return link.when(link.image && link.image->opensContent && link.image->isLazy() &&
                     (link.image->width > 0 || link.end.imageWidth >= narrowestPicture));
}

bool hasReadImageHeaders(const AuditedSite& site)
{
    return site.hasRow("visits", "image_format") ||
           !site.hasRow("visits", "content_type LIKE 'image/%' AND status = 200");
}

} // namespace

CheckList imageChecks()
{
    using enum Severity;
    CheckList checks;
    checks
        .add(
            "image-alt-missing", Warning,
            {Tr::tr("Missing image alt text"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln pages show the image %1 without an alt attribute."),
             Tr::tr(
                 "People who use screen readers cannot tell what the image shows, and search engines have less to go on in image search."),
             Tr::tr(
                 "Describe the image in its alt attribute: <img src=\"boots.jpg\" alt=\"Brown leather hiking boots\">. If it is a link, say where it leads; if it is purely decorative, use alt=\"\".")})
        .on({LinkRule::Images,
             [](const SeenLink& link) -> Found { return link.when(link.flags.testFlag(LinkFlag::WithoutAlt)); }})
        .byValue(Blame::Markup);

    checks
        .add(
            "image-alt-too-long", Notice,
            {Tr::tr("Image alt text too long"),
             QT_TRANSLATE_N_NOOP("Tr", "On %Ln pages, the alt text of %1 is longer than the limit set for this crawl."),
             Tr::tr(
                 "Length alone does not hurt rankings, but long alt text is tiring to listen to in a screen reader. A list of keywords there can be treated as spam."),
             Tr::tr(
                 "Say what the image shows in one short sentence. Put longer explanations in a <figcaption> or the surrounding text."),
             Tr::tr("%1, characters: %2")})
        .on({LinkRule::Images,
             [](const SeenLink& link) -> Found {
                 const int length =
                     std::ssize(link.anchor) > link.site.settings().maxAltLength ? countCharacters(link.anchor) : 0;
                 return link.when(length > link.site.settings().maxAltLength, length);
             }})
        .byValue(Blame::Markup);

    checks
        .add(
            "image-oversized", Warning,
            {Tr::tr("Extremely large image file"),
             QT_TRANSLATE_N_NOOP(
                 "Tr",
                 "%Ln pages use the image %1, which at %2 kB is at least ten times the size limit set for this crawl."),
             Tr::tr(
                 "A file this large slows the page for every visitor who loads it and uses up mobile data. As the main image, it can add seconds to Largest Contentful Paint (LCP)."),
             Tr::tr(
                 "Replace it with a copy resized to the dimensions at which it is shown and compressed as WebP or AVIF; such files are often unedited camera originals. Turn a large animated GIF into a video."),
             Tr::tr("%1: %2 kB")})
        .on({LinkRule::Images,
             [](const SeenLink& link) -> Found {
                 return heavierThan(link, std::int64_t{10} * link.site.settings().maxImageKilobytes);
             }})
        .costing(Impact::Visitors);

    checks
        .add(
            "image-too-large", Notice,
            {Tr::tr("Large image file"),
             QT_TRANSLATE_N_NOOP(
                 "Tr", "%Ln pages use the image %1, which at %2 kB is over the size limit set for this crawl."),
             Tr::tr(
                 "Large images take longer to load, especially on mobile connections. If this is the page’s main image, it can delay Largest Contentful Paint (LCP)."),
             Tr::tr(
                 "Resize the image to the dimensions at which it is shown, and compress it as WebP or AVIF. Use srcset to send smaller versions to small screens."),
             Tr::tr("%1: %2 kB")})
        .on({LinkRule::Images,
             [](const SeenLink& link) -> Found { return heavierThan(link, link.site.settings().maxImageKilobytes); }})
        .symptomOf({"image-oversized"}, Via::SameTarget)
        .costing(Impact::Listing);

    checks
        .add(
            "image-size-missing", Notice,
            {Tr::tr("Missing image width and height"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln pages show the image %1 with its width or height attribute missing."),
             Tr::tr(
                 "The browser cannot reserve space for the image, so content may jump as it loads and worsen Cumulative Layout Shift (CLS). This is harmless if a style sheet already reserves the space."),
             Tr::tr(
                 "Add the image’s dimensions in pixels: <img src=\"boots.jpg\" width=\"800\" height=\"600\" alt=\"Hiking boots\">. To keep it responsive, set height: auto in your CSS.")})
        .on({LinkRule::Images,
             [](const SeenLink& link) -> Found { return link.when(link.flags.testFlag(LinkFlag::WithoutSize)); }})
        .byValue(Blame::Markup);
    checks
        .add(
            "image-larger-than-shown", Notice,
            {Tr::tr("Image much larger than shown"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln pages shrink the image %1 to less than a third of its width (%2)."),
             Tr::tr(
                 "Visitors download pixels that even the sharpest screens cannot show, which slows the page. The comparison is with the width and height attributes, so it does not apply if a style sheet shows the image larger."),
             Tr::tr(
                 "Use a copy that is at most twice as wide as the image is shown, or let the browser choose: <img src=\"mug-400.jpg\" srcset=\"mug-400.jpg 1x, mug-800.jpg 2x\" width=\"400\" height=\"300\" alt=\"Blue mug\">."),
             "%1: %2"})
        .on({LinkRule::Images, largerThanShown})
        .byValue(Blame::Markup)
        .needing(needs::linkDetails())
        .needing({hasReadImageHeaders})
        .symptomOf({"image-oversized"}, Via::SameTarget)
        .costing(Impact::Listing);
    checks
        .add(
            "image-lazy-first", Notice,
            {Tr::tr("First image is lazy-loaded"),
             QT_TRANSLATE_N_NOOP("Tr", "%Ln pages lazy-load %1, the first large image of their content."),
             Tr::tr(
                 "The browser requests a lazy-loaded image late. If it is visible without scrolling, that delays Largest Contentful Paint (LCP)."),
             Tr::tr(
                 "In the template, load the first image at once, and keep lazy loading for those further down: <img src=\"hero.jpg\" fetchpriority=\"high\" width=\"1200\" height=\"600\" alt=\"Our workshop\">.")})
        .on({LinkRule::Images, lazyOpeningImage})
        .byValue(Blame::Markup)
        .needing(needs::linkDetails())
        .costing(Impact::Listing);
    return checks;
}

} // namespace sitewalk
