#pragma once

#include "bots/bot.h"
#include "model/crawl_record.h"
#include "net/fetcher.h"
#include "workflow/crawl_request.h"
#include "workflow/trusted_settings.h"

namespace sitewalk {

// How the requests of a crawl, or single ones in its manner, reach the site.
struct SiteAccess {
    CrawlRecord crawl = {};
    Bot bot = {};
    Headers secretHeaders = {};
    std::optional<Url> secretsAreFor = {}; // The address given, if the crawl began at another.
    QString proxyUser = {};
    FormLogin login = {};
    std::shared_ptr<Session> session = {};
    OptionList trustedOptions = {};
    QStringList warnings = {}; // To be said before the first request.

    Access access() const;
};

// For a crawl whose settings are chosen. It fails if the user has to accept one of the project's settings first, or to
// give the kinds of credentials that the earlier crawl had.
Status settleSiteAccess(const CrawlRequest& request, const QStringList& earlierCredentials, SiteAccess& access);

// For single requests under the settings of that crawl, with the changes and the credentials of the request.
Result<SiteAccess> accessLike(const CrawlRecord& crawl, const CrawlRequest& request);

} // namespace sitewalk
