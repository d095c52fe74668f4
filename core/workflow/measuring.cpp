#include "workflow/measuring.h"

#include "audit/cause.h"
#include "base/tr.h"
#include "catalogue/catalogue.h"
#include "measure/page_choice.h"
#include "measure/page_measurer.h"
#include "project/measurements.h"
#include "project/url_table.h"
#include "workflow/analysis_step.h"
#include "workflow/single_requests.h"
#include "workflow/site_access.h"

#include <QElapsedTimer>

#include <set>

namespace sitewalk {
namespace {

std::vector<ChosenPage> pagesToMeasure(Database& database, const CrawlRecord& crawl, const MeasureRequest& request)
{
    std::vector<ChosenPage> pages;
    const MeasuredSet last = loadLatestMeasuredSet(database, crawl.id).value_or(MeasuredSet());
    if (request.options.perTemplate > 0)
        pages = chooseSamples(database, crawl, request.options.perTemplate, last.samples);
    std::set<UrlId> known;
    for (const ChosenPage& page : pages)
        known.insert(page.id);
    for (const UrlId url : request.pages) {
        if (auto page = measurablePage(database, crawl.id, url); page && known.insert(page->id).second) {
            page->isSample = isAmong(last.samples, page->id); // To measure a sample again leaves it one.
            pages.push_back(std::move(*page));
        }
    }
    return pages;
}

MeasurePlan planOf(Database& database, const MeasureRequest& request, const std::vector<ChosenPage>& pages)
{
    const std::vector<UrlId> others = pagesMeasuredOnOtherDevice(database, request.crawl, request.options);
    const auto isOther = [&](const ChosenPage& page) { return std::ranges::binary_search(others, page.id); };
    return {pages.size(), static_cast<int>(std::ranges::count_if(pages, isOther))};
}

using MeasuredFinding = std::tuple<const Check*, UrlId, std::string>;

// Those that are not ignored, of the pages that have a result on that device.
std::set<MeasuredFinding> measuredFindings(Database& database, CrawlId crawl, Device device)
{
    std::set<MeasuredFinding> found;
    for (const Check& check : allChecks()) {
        if (!check.sampling)
            continue;
        const std::vector<MeasuredPage> pages = check.sampling->pagesOf(database, crawl);
        for (const FindingSet& set : loadFindingSets(database, crawl, check)) {
            for (const UrlId url : set.urls) {
                if (const MeasuredPage* page = findMeasured(pages, url); page && page->device == device)
                    found.emplace(&check, url, check.groupsByValue ? set.evidence.value : std::string());
            }
        }
    }
    return found;
}

class MeasureRun {
public:
    MeasureRun(const MeasureRequest& request, const OpenedProject& opened, const Progress& progress)
        : m_request(request), m_opened(opened), m_progress(progress)
    {
    }

    Status run(const SiteAccess& access, const QString& browser, const std::vector<ChosenPage>& pages)
    {
        const auto lock =
            m_opened.project->lock(); // A crawl would spoil the figures, and this one must not be deleted.
        if (!lock)
            return lock.error();
        m_outcome.planned = static_cast<int>(pages.size());
        const MeasuredSite site(access.crawl.settings, access.crawl.scope, access.bot, access.access());
        PageMeasurer measurer(site, browser, m_request.options, m_request.stop.value_or(m_progress.cancel));
        if (site.access.session)
            m_progress.step(Tr::tr("Signing in"));
        if (Status signedIn = measurer.signIn(); !signedIn)
            return signedIn;
        const auto before = loadLatestMeasuredSet(*m_opened.database, static_cast<CrawlId>(raw(m_request.crawl) - 1));
        m_clock.start();
        for (std::size_t done = 0; done < pages.size(); ++done) {
            tellProgress(done, pages.size());
            const ChosenPage& page = pages[done];
            const auto measured = measurer.measure(
                page.url, before ? loadMeasurement(*m_opened.database, before->crawl, page.id) : PageMeasurement());
            if (Status kept = measured ? keep(page, *measured) : measured.error(); !kept)
                return kept;
        }
        return {};
    }

    // Once the crawl has been audited again.
    void tallyEarlierFindings(const std::set<MeasuredFinding>& before)
    {
        const auto after = measuredFindings(*m_opened.database, m_request.crawl, m_request.options.device);
        for (const MeasuredFinding& finding : before) {
            const auto& [check, page, value] = finding;
            const bool isOfSpeed = topicOf(*check).area == TopicArea::Speed;
            if ((isOfSpeed ? m_withNewSpeed : m_withNewAccessibility).contains(page))
                ++(after.contains(finding) ? m_outcome.findingsLeft : m_outcome.findingsGone);
        }
    }

    MeasureOutcome& outcome() { return m_outcome; }

private:
    void tellProgress(std::size_t done, std::size_t total) const
    {
        // The usual time counts as one more page, so that the first few do not swing the estimate.
        const std::chrono::milliseconds spent =
            std::chrono::milliseconds(m_clock.elapsed()) + usualTimeToMeasure(1, m_request.options);
        const auto left = std::chrono::duration_cast<std::chrono::seconds>(spent * (total - done) / (done + 1));
        m_progress.step(Tr::tr("Measuring page %1 of %2, %3 left")
                            .arg(QString::number(done + 1), QString::number(total), describeRoughly(left)),
                        static_cast<double>(done) / static_cast<double>(total));
    }

    Status keep(const ChosenPage& page, PageMeasurement measurement)
    {
        bool hasResult = false;
        bool hasWithheld = false;
        const auto take = [&](auto& part, std::set<UrlId>& renewed) {
            if (!part)
                return;
            part->isSample = page.isSample;
            hasResult = hasResult || part->result;
            hasWithheld = hasWithheld || part->withheldRequests > 0;
            if (part->result)
                renewed.insert(page.id);
            else
                m_outcome.failures << page.url.withoutUserInfo().toString() + ": " +
                                          part->note.value_or(Note()).sentence() + '.';
        };
        take(measurement.speed, m_withNewSpeed);
        take(measurement.accessibility, m_withNewAccessibility);
        m_outcome.failures.removeDuplicates();
        m_outcome.measured += hasResult ? 1 : 0;
        m_outcome.withWithheldRequests += hasWithheld ? 1 : 0;
        m_outcome.busy += measurement.speed && measurement.speed->result && measurement.speed->result->wasBusy ? 1 : 0;
        return m_opened.project->write([&](Database& database, const Progress&) {
            saveMeasurement(database, m_request.crawl, page.id, measurement);
            if (m_request.options.perTemplate > 0)
                saveSampleSize(database, m_request.crawl, m_request.options.perTemplate);
            markAuditOutdated(database, m_request.crawl);
            return database.status();
        });
    }

    const MeasureRequest& m_request;
    const OpenedProject& m_opened;
    const Progress& m_progress;
    QElapsedTimer m_clock;
    MeasureOutcome m_outcome;
    std::set<UrlId> m_withNewSpeed;
    std::set<UrlId> m_withNewAccessibility;
};

} // namespace

QString MeasurePlan::warning() const
{
    return ofOtherDevice > 0
               ? Tr::tr("This replaces the results that %Ln page(s) got on the other device.", nullptr, ofOtherDevice)
               : QString();
}

QStringList MeasureOutcome::sentences() const
{
    constexpr qsizetype mostFailuresNamed = 5;
    QStringList all{(wasCancelled ? Tr::tr("Measuring was cancelled. Pages measured: %1 of %2.")
                                  : Tr::tr("Pages measured: %1 of %2."))
                        .arg(measured)
                        .arg(planned)};
    if (findingsGone + findingsLeft > 0)
        all << Tr::tr("Earlier findings on them: gone %1, remaining %2.").arg(findingsGone).arg(findingsLeft);
    all << failures.first(std::min(failures.size(), mostFailuresNamed));
    if (busy > 0)
        all << Tr::tr(
            "This computer was too busy for the times of %Ln page(s) to be trusted. Close other programs and measure again.",
            nullptr, busy);
    if (withWithheldRequests > 0)
        all << Tr::tr(
            "On %Ln page(s), some requests were not sent, such as those to trackers, to other sites or for videos. Visitors may get a slower page.",
            nullptr, withWithheldRequests);
    all << whyNotAudited;
    all.removeAll({});
    return all;
}

Result<MeasureOutcome> measurePages(const MeasureRequest& request, const Progress& progress)
{
    const auto opened = openAnalysed(request.access.project, static_cast<int>(raw(request.crawl)), progress);
    const auto crawl = opened ? opened->crawl(raw(request.crawl)) : opened.error();
    const Status usable = crawl ? checkMeasurable(opened->crawls, *crawl) : crawl.error();
    const auto access = usable ? accessLike(*crawl, request.access) : usable.error();
    const auto browser = access ? findBrowser(access->crawl.settings.browser) : access.error();
    if (!browser)
        return browser.error();
    if (const auto& whyReadOnly = opened->project->whyNotUpgraded())
        return *whyReadOnly;
    const std::vector<ChosenPage> pages = pagesToMeasure(*opened->database, *crawl, request);
    if (pages.empty())
        return Error{Tr::tr("There is no HTML page of the site to measure."), Error::Kind::NothingToDo};
    QStringList remarks = access->warnings + QStringList{planOf(*opened->database, request, pages).warning()};
    remarks.removeAll({});
    if (request.remarked)
        std::ranges::for_each(remarks, request.remarked);

    const auto earlierFindings = measuredFindings(*opened->database, crawl->id, request.options.device);
    MeasureRun run(request, *opened, progress);
    const Status ran = run.run(*access, *browser, pages);
    MeasureOutcome& outcome = run.outcome();
    outcome.wasCancelled = !ran && ran.error().kind == Error::Kind::Cancelled;
    if (outcome.measured + outcome.failures.size() > 0 && !progress.cancel.requested()) {
        outcome.whyNotAudited = analyseAfterChange(*opened->project, crawl->id, progress);
        if (outcome.whyNotAudited.isEmpty())
            run.tallyEarlierFindings(earlierFindings);
    }
    return ran || outcome.wasCancelled ? Result<MeasureOutcome>(outcome) : ran.error();
}

Status checkMeasurable(const Crawls& crawls, const CrawlRecord& crawl)
{
    if (crawl.kind == CrawlKind::Import)
        return Error{Tr::tr("Crawl %1 was imported from a file, so its pages cannot be measured. Crawl the site first.")
                         .arg(raw(crawl.id))};
    if (crawl.state != CrawlState::Finished)
        return Error{Tr::tr("Crawl %1 has not finished, so its pages cannot be measured yet.").arg(raw(crawl.id))};
    // Today's figures would pass for those of that day.
    if (const CrawlRecord* latest = latestAudit(crawls);
        crawl.kind == CrawlKind::Site && latest && latest->id > crawl.id)
        return Error{Tr::tr("Crawl %1 is an earlier one. Only the latest audit can be measured.").arg(raw(crawl.id))};
    return {};
}

std::optional<MeasureOptions> lastMeasureOptions(Database& database, CrawlId crawl)
{
    auto last = loadLatestMeasuredSet(database, crawl);
    if (last && last->options.perTemplate == 0)
        last->options.perTemplate = MeasureOptions().perTemplate;
    return last ? std::optional(last->options) : std::nullopt;
}

MeasurePlan planMeasuring(Database& database, const CrawlRecord& crawl, const MeasureRequest& request)
{
    return planOf(database, request, pagesToMeasure(database, crawl, request));
}

std::chrono::seconds usualTimeToMeasure(std::size_t pages, const MeasureOptions& options)
{
    return std::chrono::seconds(pages * ((options.speed ? 8 : 1) + (options.accessibility ? 1 : 0)));
}

QString describeRoughly(std::chrono::seconds time)
{
    using namespace std::chrono;
    if (time < 1min)
        return Tr::tr("under a minute");
    if (time < 2h)
        return Tr::tr("about %Ln minute(s)", nullptr, static_cast<int>(round<minutes>(time).count()));
    return Tr::tr("about %Ln hour(s)", nullptr, static_cast<int>(round<hours>(time).count()));
}

Result<UrlId> pageToMeasure(Database& database, const CrawlRecord& crawl, const QString& typed)
{
    const auto url = urlOnSite(typed, crawl);
    if (!url)
        return url.error();
    const auto page = measurablePage(database, crawl.id, findUrl(database, url->text()));
    if (!page)
        return Error{
            Tr::tr(
                "Crawl %1 got no HTML page from %2, and only its pages can be measured. If the page is new, crawl again first.")
                .arg(QString::number(raw(crawl.id)), url->toString())};
    return page->id;
}

} // namespace sitewalk
