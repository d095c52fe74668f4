#include "project/packed.h"

#include <QtEndian>

namespace sitewalk {
namespace {

constexpr std::uint64_t noTargetCode = 0;
constexpr std::uint64_t ownPageCode = 1;
constexpr std::size_t longestUncutContent = 48;

// Bits of the traits, above the flags, that announce what follows the link's texts.
constexpr std::uint64_t relFollows = 1 << 24;
constexpr std::uint64_t imageUseFollows = 1 << 25;

void packImageUse(std::string& out, const ImageUse& use)
{
    packNumber(out, raw(use.source) | raw(use.loading) << 4 | raw(use.alt) << 6 | int{use.hasOpenSize} << 8 |
                        int{use.opensContent} << 9);
    packNumber(out, use.width);
    packNumber(out, use.height);
}

ImageUse unpackImageUse(Unpacker& in)
{
    const std::uint64_t bits = in.number();
    return {.source = static_cast<ImageSource>(bits & 15),
            .loading = static_cast<ImageLoading>(bits >> 4 & 3),
            .alt = static_cast<ImageAlt>(bits >> 6 & 3),
            .hasOpenSize = (bits >> 8 & 1) != 0,
            .opensContent = (bits >> 9 & 1) != 0,
            .width = static_cast<std::uint16_t>(in.number()),
            .height = static_cast<std::uint16_t>(in.number())};
}

bool shareBlock(const Link& a, const Link& b)
{
    // In the head, style sheets and scripts are the template's, while the rest is the page's own.
    return a.region == b.region && (a.position != LinkPosition::Head || isResource(a.kind) == isResource(b.kind));
}

// A page without landmarks has its menu in one run with its content. Cutting after targets picked by their id
// cuts every page's copy of the menu in the same places.
bool cutsLongRun(UrlId target)
{
    return target != UrlId::None && (raw(target) * 2654435761U) >> 27 == 0;
}

} // namespace

std::vector<std::string> packLinkBlocks(UrlId page, std::span<const Link> links, std::span<const UrlId> targets)
{
    std::vector<std::string> blocks;
    for (std::size_t start = 0, end = 0; start < links.size(); start = end) {
        while (end < links.size() && shareBlock(links[start], links[end]))
            ++end;
        const bool isLongContent = links[start].position == LinkPosition::Content && end - start > longestUncutContent;
        blocks.emplace_back();
        for (std::size_t index = start, inBlock = 1; index < end; ++index, ++inBlock) {
            packLink(blocks.back(), packedLinkOf(links[index], targets[index], page));
            if (isLongContent && inBlock >= 8 && index + 1 < end && cutsLongRun(targets[index])) {
                blocks.emplace_back();
                inBlock = 0;
            }
        }
    }
    return blocks;
}

PackedLink packedLinkOf(const Link& link, UrlId target, UrlId page)
{
    // "#top" and a canonical to itself differ from page to page only in being that page.
    const bool toOwnPage = target == page && (!link.target.rest.empty() || link.kind == LinkKind::Canonical);
    return {toOwnPage ? UrlId::None : target,
            toOwnPage,
            link.kind,
            link.position,
            link.flags,
            link.anchor,
            link.target.rest,
            link.rel,
            link.image};
}

void packLink(std::string& block, const PackedLink& link)
{
    packNumber(block, link.toOwnPage               ? ownPageCode
                      : link.target == UrlId::None ? noTargetCode
                                                   : raw(link.target) + std::uint64_t{1});
    packNumber(block, raw(link.kind) | raw(link.position) << 5 | link.flags.toInt() << 8 |
                          (link.rel.empty() ? 0 : relFollows) | (link.image ? imageUseFollows : 0));
    packText(block, link.anchor);
    packText(block, link.rest);
    if (!link.rel.empty())
        packText(block, link.rel);
    if (link.image)
        packImageUse(block, *link.image);
}

PackedLink unpackLink(Unpacker& block)
{
    const std::uint64_t target = block.number();
    const std::uint64_t traits = block.number();
    return {.target = target > ownPageCode ? static_cast<UrlId>(target - 1) : UrlId::None,
            .toOwnPage = target == ownPageCode,
            .kind = static_cast<LinkKind>(traits & 0x1f),
            .position = static_cast<LinkPosition>(traits >> 5 & 0x07),
            .flags = LinkFlags::fromInt(static_cast<LinkFlags::Int>(traits >> 8 & 0xffff)),
            .anchor = block.text(),
            .rest = block.text(),
            .rel = (traits & relFollows) != 0 ? block.text() : std::string_view(),
            .image = (traits & imageUseFollows) != 0 ? std::optional(unpackImageUse(block)) : std::nullopt};
}

void appendUnpackedLinks(std::string_view block, UrlId page, std::vector<StoredLink>& out,
                         bool (*keeps)(const PackedLink&))
{
    for (Unpacker in(block); !in.atEnd();) {
        const PackedLink link = unpackLink(in);
        if (!keeps || keeps(link))
            out.push_back(
                {{link.kind, link.position, link.flags, std::string(link.anchor), std::string(link.rel), link.image},
                 link.toOwnPage ? page : link.target,
                 std::string(link.rest)});
    }
}

std::string packHeadings(const std::vector<Heading>& headings)
{
    std::string packed;
    for (const Heading& heading : headings) {
        packNumber(packed, heading.level);
        packText(packed, heading.text);
    }
    return packed;
}

std::vector<Heading> unpackHeadings(std::string_view packed)
{
    std::vector<Heading> headings;
    forEachHeading(packed, [&](int level, std::string_view text) { headings.push_back({level, std::string(text)}); });
    return headings;
}

QByteArray packHashes(const std::vector<std::uint32_t>& hashes)
{
    QByteArray packed(std::ssize(hashes) * 4, Qt::Uninitialized);
    for (std::size_t index = 0; index < hashes.size(); ++index)
        qToLittleEndian(hashes[index], packed.data() + index * 4);
    return packed;
}

std::vector<std::uint32_t> unpackHashes(const QByteArray& packed)
{
    std::vector<std::uint32_t> hashes(packed.size() / 4);
    for (std::size_t index = 0; index < hashes.size(); ++index)
        hashes[index] = qFromLittleEndian<std::uint32_t>(packed.constData() + index * 4);
    return hashes;
}

QByteArray packLayout(const std::optional<PageLayout>& layout)
{
    if (!layout)
        return {};
    QByteArray packed(1 + 2 * std::ssize(layout->parts), static_cast<char>(layout->kind));
    for (std::size_t index = 0; index < layout->parts.size(); ++index)
        qToLittleEndian<std::uint16_t>(layout->parts[index], packed.data() + 1 + 2 * index);
    return packed;
}

PageLayout unpackLayout(std::string_view packed)
{
    PageLayout layout{.kind = static_cast<PageKind>(packed.empty() ? 0 : packed.front())};
    for (std::size_t at = 1; at + 2 <= packed.size(); at += 2)
        layout.parts.push_back(qFromLittleEndian<std::uint16_t>(&packed[at]));
    return layout;
}

QByteArray packSignature(const std::optional<Signature>& signature)
{
    return signature ? QByteArray(reinterpret_cast<const char*>(signature->data()), std::ssize(*signature))
                     : QByteArray();
}

std::optional<Signature> unpackSignature(const QByteArray& packed)
{
    Signature signature;
    if (packed.size() != std::ssize(signature))
        return std::nullopt;
    std::ranges::copy(packed, signature.begin());
    return signature;
}

} // namespace sitewalk
