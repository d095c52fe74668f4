#include "topics/speed/page_files.h"

namespace sitewalk {
namespace {

FlatLists<LoadedFile> filesOfBlocks(const AuditedSite& site)
{
    FlatLists<LoadedFile> files;
    site.forEachBlock([&](BlockId block, std::span<const PackedLink> links) {
        files.startList(raw(block));
        for (const PackedLink& link : links) {
            if (!isLoadedWithPage(link) || raw(link.target) >= site.urlCount())
                continue;
            const UrlId end = site[link.target].end;
            files.add({end == UrlId::None ? link.target : end, link.kind, blocksRendering(link)});
        }
        return true;
    });
    return files;
}

} // namespace

bool isLoadedWithPage(const PackedLink& link)
{
    return isResource(link.kind) && link.kind != LinkKind::SocialImage && link.kind != LinkKind::Icon &&
           link.target != UrlId::None && !link.flags.testFlag(LinkFlag::Fallback) &&
           (link.kind != LinkKind::Image || !link.flags.testFlag(LinkFlag::InCssRule));
}

// What a script has added stands in the DOM like the rest, but the browser never waited for it.
bool blocksRendering(const PackedLink& link)
{
    return link.flags.testFlag(LinkFlag::Blocking) && !link.flags.testFlag(LinkFlag::RenderedOnly);
}

void forEachPageWithFiles(const AuditedSite& site, const std::function<bool(UrlId, std::span<const LoadedFile>)>& visit)
{
    const FlatLists<LoadedFile> ofBlock = filesOfBlocks(site);
    std::vector<LoadedFile> files;
    std::vector<std::uint32_t> placeOf(site.urlCount()); // In files, if that entry is the URL's.
    const auto add = [&](const LoadedFile& file) {
        std::uint32_t& place = placeOf[raw(file.url)];
        if (place < files.size() && files[place].url == file.url) {
            files[place].isBlocking = files[place].isBlocking || file.isBlocking;
        } else {
            place = static_cast<std::uint32_t>(files.size());
            files.push_back(file);
        }
    };
    const auto addNamedBy = [&](const LoadedFile& sheet) {
        for (const BlockId block : site.blocksOf(sheet.url)) {
            for (const LoadedFile& named : ofBlock[raw(block)]) {
                if (named.kind != LinkKind::Image)
                    add({named.url, named.kind, sheet.isBlocking && named.kind == LinkKind::Stylesheet});
            }
        }
    };
    for (std::uint32_t id = 1; id < site.urlCount(); ++id) {
        if (!site[UrlId{id}].isPage)
            continue;
        files.clear();
        for (const BlockId block : site.blocksOf(UrlId{id}))
            std::ranges::for_each(ofBlock[raw(block)], add);
        for (std::size_t next = 0; next < files.size();) {
            if (const LoadedFile file = files[next++];
                file.kind == LinkKind::Stylesheet && site[file.url].type == FileType::Css)
                addNamedBy(file);
        }
        if (!visit(UrlId{id}, files))
            return;
    }
}

PageWeight weigh(const AuditedSite& site, UrlId page, std::span<const LoadedFile> files)
{
    PageWeight weight{.bytes = site[page].transferredBytes};
    for (const LoadedFile& file : files) {
        if (!file.addsWeight())
            continue;
        const UrlFacts& facts = site[file.url];
        const qint64 bytes = isSuccess(facts.status) ? facts.transferredBytes : 0;
        weight.bytes += bytes;
        (file.kind == LinkKind::Image    ? weight.ofImages
         : file.kind == LinkKind::Script ? weight.ofScripts
                                         : weight.ofStyleSheets) += bytes;
        ++weight.files;
        weight.unknownFiles += facts.isError() || (isSuccess(facts.status) && facts.hasKnownSize) ? 0 : 1;
        weight.blockingFiles += file.isBlocking ? 1 : 0;
    }
    return weight;
}

} // namespace sitewalk
