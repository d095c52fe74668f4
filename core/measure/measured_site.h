#pragma once

#include "crawl/admission.h"
#include "net/fetcher.h"
#include "url/scope.h"

namespace sitewalk {

// How the browser's requests reach the site, and what the crawl's settings allow them.
struct MeasuredSite {
    MeasuredSite(Settings crawlSettings, Scope crawlScope, Bot crawlBot, Access siteAccess)
        : settings(std::move(crawlSettings)),
          scope(std::move(crawlScope)),
          bot(std::move(crawlBot)),
          access(std::move(siteAccess))
    {
    }
    ~MeasuredSite() = default;
    Q_DISABLE_COPY_MOVE(MeasuredSite)

    const Settings settings;
    const Scope scope;
    const Bot bot;
    const Access access;
    const TrapWatch noTraps = {};
    const Admission admission{settings, noTraps, access.signsIn()};
};

} // namespace sitewalk
