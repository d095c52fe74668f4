#pragma once

#include "base/packing.h"
#include "model/link.h"
#include "model/page.h"

#include <QByteArray>

#include <span>

// The BLOB columns of the project file; docs/project-format.md gives their layout.
namespace sitewalk {

// A page's links as blocks. A menu or a footer gives the same bytes on every page that repeats it.
// targets[i] is the id of links[i]'s URL.
std::vector<std::string> packLinkBlocks(UrlId page, std::span<const Link> links, std::span<const UrlId> targets);

// A link of a block, with views into it.
struct PackedLink {
    UrlId target = UrlId::None;
    bool toOwnPage = false; // Then target is None, for the block is not one page's.
    LinkKind kind = LinkKind::Hyperlink;
    LinkPosition position = LinkPosition::Content;
    LinkFlags flags;
    std::string_view anchor;
    std::string_view rest;
    std::string_view rel = {};
    std::optional<ImageUse> image = {};
};

PackedLink packedLinkOf(const Link& link, UrlId target, UrlId page);
void packLink(std::string& block, const PackedLink& link);
PackedLink unpackLink(Unpacker& block);
void appendUnpackedLinks(std::string_view block, UrlId page, std::vector<StoredLink>& out,
                         bool (*keeps)(const PackedLink&) = nullptr);

std::string packHeadings(const std::vector<Heading>& headings);
std::vector<Heading> unpackHeadings(std::string_view packed);

template <class Visit>
void forEachHeading(std::string_view packed, Visit visit)
{
    for (Unpacker in(packed); !in.atEnd();) {
        const auto level = static_cast<int>(in.number());
        visit(level, in.text());
    }
}

// Each id is stored as its distance from the one before, so ascending lists are smallest.
template <class Id>
std::string packIds(std::span<const Id> ids)
{
    std::string packed;
    std::int64_t previous = 0;
    for (const Id id : ids) {
        const std::int64_t step = raw(id) - std::exchange(previous, raw(id));
        packNumber(packed, step < 0 ? -2 * step - 1 : 2 * step);
    }
    return packed;
}

template <class Id>
std::vector<Id> unpackIds(std::string_view packed)
{
    std::vector<Id> ids;
    std::uint64_t previous = 0;
    for (Unpacker in(packed); !in.atEnd();) {
        const std::uint64_t step = in.number();
        previous += step % 2 == 0 ? step / 2 : ~(step / 2);
        ids.push_back(static_cast<Id>(previous));
    }
    return ids;
}

QByteArray packHashes(const std::vector<std::uint32_t>& hashes);
std::vector<std::uint32_t> unpackHashes(const QByteArray& packed);
QByteArray packSignature(const std::optional<Signature>& signature);
std::optional<Signature> unpackSignature(const QByteArray& packed);

QByteArray packLayout(const std::optional<PageLayout>& layout);
PageLayout unpackLayout(std::string_view packed);

} // namespace sitewalk
