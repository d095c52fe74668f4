#include "workflow/single_requests.h"

#include "analysis/soft_404.h"
#include "base/await_result.h"
#include "base/tr.h"
#include "catalogue/catalogue.h"
#include "crawl/url_explainer.h"
#include "engines/image_header.h"
#include "inspect/fetched_row.h"
#include "net/redirect_follower.h"
#include "project/url_table.h"
#include "url/typed_address.h"
#include "workflow/project.h"
#include "workflow/site_access.h"

namespace sitewalk {
namespace {

constexpr int mostMegabytesOfThumbnail = 30;

Result<UrlExplanation> fetchForExplanation(const Url& url, const SiteAccess& site, const Progress& progress)
{
    const ExtractionContext extraction{site.crawl.settings, site.bot, allFacts(), site.crawl.standIn(),
                                       progress.cancel};
    progress.step(Tr::tr("Fetching the URL"));
    return awaitResult<UrlExplanation>(progress.cancel, [&](const auto& done) {
        return std::make_unique<UrlExplainer>(url, extraction, site.access(), done);
    });
}

} // namespace

Result<Url> urlOnSite(const QString& typed, const CrawlRecord& crawl)
{
    const auto resolved = resolveTypedReference(typed, crawl.homeUrl.isEmpty() ? crawl.startUrl : crawl.homeUrl);
    if (!resolved || typed.trimmed().isEmpty())
        return Error{Tr::tr("“%1” is not a URL or a path.").arg(withoutPassword(typed))};
    const Url url = crawl.standIn().onPreview(resolved->withoutUserInfo());
    if (!crawl.scope.contains(url))
        return Error{Tr::tr("%1 is not a URL of this project’s site, %2.")
                         .arg(url.toString(), toQString(crawl.startUrl.origin()))};
    return url;
}

Result<Explanation> explainUrl(const CrawlRequest& request, const CrawlRecord& crawl, const Progress& progress)
{
    const auto url = urlOnSite(request.address, crawl);
    const auto site = url ? accessLike(crawl, request) : url.error();
    const auto opened = site ? openForReading(request.project, progress) : site.error();
    auto fetched = opened ? fetchForExplanation(*url, *site, progress) : opened.error();
    if (!fetched)
        return fetched.error();

    Database& project = *opened->database;
    const Report& urls = reports::urls();
    const UrlId id = findUrl(project, url->text());
    const RowKey key = raw(id);
    const std::vector<Row> crawled = urls.open(project, urls, {.crawl = crawl.id})->rows(std::span(&key, 1));

    // These two only a crawl can tell.
    Visit& visit = fetched->reply.visit;
    const auto missing =
        visit.page && isSuccess(visit.status.value_or(0)) && visit.reason.value_or(Reason::Noindex) == Reason::Noindex
            ? loadMissingPage(project, crawl.id)
            : std::nullopt;
    fetched->page.isSoft404 = missing && isSoft404(*url, *visit.page, *missing, crawl.homeUrl);
    if (fetched->page.isSoft404 && !visit.reason)
        visit.reason = Reason::Soft404;
    fetched->page.isOrphan =
        sawWholeSite(crawl) && (crawled.empty() || crawled.front().cells[*urls.columnIndex(u"depth")] == Cell());

    const auto row =
        rowOfFetchedUrl(project, crawl.id, id, {*url, visit, fetched->reply.redirectTo, fetched->reply.canonical}, urls,
                        projectSchema());
    if (!row)
        return row.error();
    Explanation explanation{.row = *row,
                            .crawled = crawled.empty() ? std::nullopt : std::optional(crawled.front()),
                            .verdicts = verdictsOnPage(fetched->page, fetched->robots, site->crawl.settings),
                            .target = fetched->target,
                            .warnings = site->warnings};
    if (request.credentials.signsIn())
        explanation.warnings << Tr::tr(
            "It was fetched with your login. Search engines have none, and may get the login page instead.");
    putIntoWords(explanation, urls, crawl);
    return explanation;
}

Result<QImage> fetchThumbnail(const CrawlRequest& request, const CrawlRecord& crawl, QSize bounds,
                              const Progress& progress)
{
    const auto site = accessLike(crawl, request);
    if (!site)
        return site.error();
    const Settings& settings = site->crawl.settings;
    const auto isWanted = [&](const Url& url) {
        return !url.isEmpty() && (settings.checkExternal || crawl.scope.contains(url));
    };
    const Url image = Url::parse(request.address.toStdString()).value_or(Url());
    if (!isWanted(image))
        return Error{Tr::tr("The image is on another site, and the settings turn requests to other sites off.")};

    progress.step(Tr::tr("Fetching the URL"));
    const auto response = awaitResult<Response>(progress.cancel, [&](const auto& done) {
        auto fetcher = std::make_unique<Fetcher>(site->access());
        const auto send = [&, sender = fetcher.get()](const Url& url, const CookieTrail& cookies,
                                                      const Fetcher::Done& answered) {
            Request hop{.url = url,
                        .headers = headersOf(site->bot),
                        .timeout = settings.timeout,
                        .maxBodyBytes = bytesInMegabytes(mostMegabytesOfThumbnail),
                        .isInternal = crawl.scope.contains(url)};
            cookies.addTo(hop);
            sender->fetch(std::move(hop), answered);
        };
        fetchFollowingRedirects(image, {send, [done](const Url&, const Response& last) { done(last); },
                                        [&](const Url& target, const auto& answer) { answer(isWanted(target)); }});
        return fetcher;
    });
    if (!response)
        return response.error();
    if (response->failure || response->status != 200)
        return Error{Tr::tr("The image could not be fetched: %1.").arg(describeOutcome(*response))};
    const DecodedBody body = decodeBody(*response, bytesInMegabytes(mostMegabytesOfThumbnail));
    const QImage picture = body.tooLarge ? QImage() : decodeImage(body.bytes, bounds);
    if (picture.isNull())
        return Error{
            Tr::tr(
                "No thumbnail can be made of SVG, of AVIF, or of a file that is damaged or over %1 MB. Open it in the browser instead.")
                .arg(mostMegabytesOfThumbnail)};
    return picture;
}

} // namespace sitewalk
