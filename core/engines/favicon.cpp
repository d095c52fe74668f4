#include "engines/favicon.h"

#include "base/ascii.h"
#include "engines/signal_verdicts.h"

namespace sitewalk {
namespace {

constexpr std::size_t mostDeclaredIcons = 12;
constexpr int seznamIconKilobytes = 128;

QString describeIcon(const ImageHeader& image)
{
    QStringList parts{enumEntry(image.format).label};
    for (const ImageSize size : image.sizes)
        parts << QString("%1×%2").arg(size.width).arg(size.height);
    parts.removeDuplicates();
    return parts.join(", ");
}

Note noteOnIconImage(Engine engine, const ImageHeader& image, qsizetype bytes)
{
    using enum ImageFormat;
    const auto hasSquare = [&](auto isFit) {
        return image.sizes.empty() || image.format == Svg || std::ranges::any_of(image.sizes, [&](ImageSize size) {
                   return size.width == size.height && isFit(size.width);
               });
    };
    const bool isModern = image.format == Webp || image.format == Avif;
    if ((engine == Engine::Google && (isModern || image.format == Svg)) ||
        (engine == Engine::Yandex && (isModern || image.format == Tiff || image.format == Ppm)))
        return {NoteCode::FaviconFormat, enumEntry(image.format).label};
    if (engine == Engine::Google && !hasSquare([](int side) { return side >= 8; }))
        return {NoteCode::FaviconNotSquare, describeIcon(image)};
    if (engine == Engine::Yandex && image.isAnimated)
        return {NoteCode::FaviconAnimated};
    if (engine == Engine::Yandex && !hasSquare([](int side) { return side == 120 || side == 32 || side == 16; }))
        return {NoteCode::FaviconOddSize, describeIcon(image)};
    if (engine == Engine::Seznam && bytes > seznamIconKilobytes * 1024)
        return {NoteCode::FaviconTooHeavy, QString::number(seznamIconKilobytes)};
    return {NoteCode::FaviconUsable, describeIcon(image)};
}

Note noteOnIcon(Engine engine, const IconCandidate& icon)
{
    // Unblocking a missing icon would not help.
    const bool isKnownMissing = icon.status == 404 || icon.status == 410;
    if (icon.isBlockedFor[indexOf(engine)] && !isKnownMissing)
        return {NoteCode::FaviconBlocked, faviconBotOf(engine).name};
    if (icon.failure)
        return *icon.failure;
    if (icon.status != 200)
        return {NoteCode::FaviconMissing, QString::number(icon.status.value_or(0))};
    return icon.image ? noteOnIconImage(engine, *icon.image, icon.bytes) : Note{NoteCode::FaviconNotImage};
}

} // namespace

std::vector<IconCandidate> iconCandidates(const Url& home, const std::vector<Link>& links)
{
    std::vector<IconCandidate> icons;
    for (const bool touch : {false, true}) {
        std::size_t room = touch ? 1 : mostDeclaredIcons;
        for (const Link& link : links) {
            const std::string rel = link.kind == LinkKind::Icon ? ascii::lowered(link.anchor) : "";
            const bool fits = touch ? rel.find("apple-touch-icon") != std::string::npos
                                    : ascii::isOneOf("icon", ascii::split(rel, " "));
            if (fits && room > 0 && !link.target.url.isEmpty() &&
                std::ranges::find(icons, link.target.url, &IconCandidate::url) == icons.end()) {
                icons.push_back({.url = link.target.url, .isDeclared = !touch, .isTouchIcon = touch});
                --room;
            }
        }
    }
    if (const Url root = *home.resolve("/favicon.ico");
        std::ranges::find(icons, root, &IconCandidate::url) == icons.end())
        icons.push_back({root});
    return icons;
}

const Bot& faviconBotOf(Engine engine)
{
    return engine == Engine::Google   ? builtInBot("googlebot-image")
           : engine == Engine::Yandex ? builtInBot("yandex-favicons")
                                      : mainBotOf(engine);
}

Probe verdictOnFavicon(Engine engine, const std::vector<IconCandidate>& candidates)
{
    using enum Basis;
    const auto isNamed = [&](const IconCandidate& icon) {
        return icon.isDeclared || (icon.isTouchIcon && engine == Engine::Google);
    };
    const bool hasNamed = std::ranges::any_of(candidates, isNamed);
    std::optional<Probe> best;
    for (const IconCandidate& icon : candidates) {
        const bool isAtRoot = icon.url.pathAndQuery() == "/favicon.ico";
        if (!isNamed(icon) && !(isAtRoot && (!hasNamed || engine == Engine::Yandex)))
            continue;
        Probe probe{ProbeKind::Favicon,
                    icon.url.text(),
                    icon.status,
                    noteOnIcon(engine, icon),
                    engine,
                    basisFor(engine, {isNamed(icon) ? Documented : Assumed, Assumed, Documented, Documented})};
        if (probe.result->code == NoteCode::FaviconBlocked && engine != Engine::Google)
            probe.basis = Assumed;
        // A named icon's fault says more than that the root has none.
        if (!best || (isGraver(*best->state(), *probe.state()) && (isNamed(icon) || icon.image)))
            best = std::move(probe);
    }
    return *best;
}

} // namespace sitewalk
