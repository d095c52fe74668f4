#pragma once

#include "audit/audited_site.h"

namespace sitewalk {

// A file that a browser asks for when it opens a page.
struct LoadedFile {
    UrlId url = UrlId::None; // After any redirects.
    LinkKind kind = LinkKind::Image;
    bool isBlocking = false;

    // Fonts, frames and media are loaded in part or only if needed, so the markup does not tell their bytes.
    bool addsWeight() const
    {
        return kind == LinkKind::Image || kind == LinkKind::Script || kind == LinkKind::Stylesheet;
    }
};

struct PageWeight {
    qint64 bytes = 0; // As transferred, with the HTML.
    qint64 ofImages = 0;
    qint64 ofScripts = 0;
    qint64 ofStyleSheets = 0;
    int files = 0;
    int unknownFiles = 0; // Their size is not known, so the page weighs more.
    int blockingFiles = 0;
};

// Whether a browser that opens the page asks for the link's target.
bool isLoadedWithPage(const PackedLink& link);
bool blocksRendering(const PackedLink& link);

// With each of the page's files once, those that its style sheets import among them. False stops.
void forEachPageWithFiles(const AuditedSite& site,
                          const std::function<bool(UrlId, std::span<const LoadedFile>)>& visit);
PageWeight weigh(const AuditedSite& site, UrlId page, std::span<const LoadedFile> files);

} // namespace sitewalk
