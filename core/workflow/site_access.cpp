#include "workflow/site_access.h"

#include "base/ascii.h"
#include "base/tr.h"
#include "net/session.h"
#include "net/system_proxy.h"
#include "settings/options.h"
#include "url/host.h"

namespace sitewalk {
namespace {

Status settleTrust(const CrawlRequest& request, SiteAccess& access)
{
    const Settings& settings = access.crawl.settings;
    if (const Status usable = checkSystemProxy(settings, access.crawl.startUrl); !usable)
        return usable;
    if (const QStringList direct = hostsBypassingSystemProxy(settings, access.crawl.startUrl); !direct.isEmpty())
        access.warnings
            << Tr::tr(
                   "Hosts with an IP address of your choosing are reached directly, and not through the system's proxy: %1. To use a proxy for them, set it for this crawl.")
                   .arg(direct.join(", "));
    const QString host = toQString(withoutWww(access.secretsAreFor.value_or(access.crawl.startUrl).hostAndPort()));
    OptionList inherited;
    OptionList foreign;
    for (const Option* option : optionsNeedingTrust(settings)) {
        const bool isGiven =
            request.settingChanges.contains(option->key) && !request.uneditedSettings.contains(option->key);
        const bool isOwn = isGiven || request.trustsProject || isTrusted(settings, *option, host);
        (isOwn ? access.trustedOptions : foreign).push_back(option);
        if (!isGiven)
            inherited.push_back(option);
    }
    const bool hasSecrets = request.credentials != Credentials();
    if (!foreign.empty()) {
        const QString warning =
            Tr::tr(
                "The project has settings that reroute requests or turn off a safety check, and you have not chosen them on this computer: %1.")
                .arg(request.live ? describeByLabels(settings, foreign) : describeAsFlags(settings, foreign));
        if (hasSecrets || request.live || request.unattended)
            return Error{warning, Error::Kind::NeedsConsent};
        access.warnings << warning;
    } else if (hasSecrets && !inherited.empty() && !request.live) {
        access.warnings << Tr::tr("The credentials are sent under these settings of the project: %1.")
                               .arg(describeAsFlags(settings, inherited));
    }
    trustSettings(settings, access.trustedOptions, {host});
    return {};
}

// Without them, every page would look as if it had become a login form.
Status settleCredentials(const CrawlRequest& request, const QStringList& earlierCredentials, SiteAccess& access)
{
    const Credentials& given = request.credentials;
    QStringList missing = request.dropsCredentials ? QStringList() : earlierCredentials;
    access.crawl.credentials = given.kinds();
    missing.removeIf([&](const QString& kind) { return access.crawl.credentials.contains(kind); });
    if (!missing.isEmpty()) {
        return Error{
            Tr::tr(
                "The last crawl had credentials, which are never stored (%1). Give them again, or add --no-credentials.")
                .arg(missing.join(", ")),
            Error::Kind::NeedsCredentials};
    }
    if (const auto& meant = access.secretsAreFor; meant && given.signsIn() &&
                                                  meant->origin() != access.crawl.startUrl.origin() &&
                                                  meant->origin() != access.crawl.homeUrl.origin())
        access.warnings << Tr::tr("The credentials are for %1, so the crawl of %2 goes on without them.")
                               .arg(toQString(meant->origin()), toQString(access.crawl.startUrl.origin()));
    access.secretHeaders = *given.toHeaders();
    access.proxyUser = given.proxyUser;
    access.login = given.form;
    if (given.form.isWanted())
        access.session = request.session ? request.session : std::make_shared<Session>();
    return {};
}

} // namespace

Access SiteAccess::access() const
{
    const Settings& settings = crawl.settings;
    return {crawl.startUrl,
            *Routing::of(settings),
            secretHeaders,
            proxyUser,
            settings.acceptBadCertificate,
            settings.allowPrivateAddresses,
            crawl.standIn(),
            secretsAreFor,
            login,
            session};
}

Status settleSiteAccess(const CrawlRequest& request, const QStringList& earlierCredentials, SiteAccess& access)
{
    const Status trusted = settleTrust(request, access);
    return trusted ? settleCredentials(request, earlierCredentials, access) : trusted;
}

Result<SiteAccess> accessLike(const CrawlRecord& crawl, const CrawlRequest& request)
{
    const auto settings = withChanges(inheritedSettings(crawl.settings), request.settingChanges);
    const auto headers = settings ? request.credentials.toHeaders() : settings.error();
    if (!headers)
        return headers.error();
    SiteAccess access{.crawl = crawl, .bot = *findBot(settings->bot)};
    access.crawl.settings = *settings;
    const Status settled = settleSiteAccess(request, crawl.credentials, access);
    return settled ? Result<SiteAccess>(std::move(access)) : settled.error();
}

} // namespace sitewalk
