#include "workflow/crawl_plan.h"

#include "audit/results.h"
#include "base/tr.h"
#include "browser/browser.h"
#include "catalogue/catalogue.h"
#include "compare/migration.h"
#include "html/extractor.h"
#include "net/system_proxy.h"
#include "project/batch.h"
#include "project/crawl_data.h"
#include "project/crawl_table.h"
#include "project/project_file.h"
#include "settings/options.h"
#include "topics/logs/logs.h"
#include "url/pattern_doubts.h"
#include "url/percent.h"
#include "url/typed_address.h"
#include "workflow/analysis_step.h"
#include "workflow/migration_plan.h"

namespace sitewalk {
namespace {

class Planner {
public:
    Planner(CrawlRequest request, const Progress& progress) : m_request(std::move(request)), m_progress(progress) {}

    Result<CrawlPlan> plan()
    {
        if (const Status checked = checkWithoutProject(); !checked)
            return checked.error();
        const auto project = openOrCreateProject(m_request.project, m_progress);
        auto lock = project ? (*project)->lock() : project.error();
        if (!lock)
            return lock.error();

        CrawlPlan plan{{}, std::move(*lock), (*project)->read()};
        const auto runSteps = [&](Database& database, const Progress&) -> Status {
            m_database = &database;
            for (const auto step : {&Planner::readHistory, &Planner::readList, &Planner::chooseCrawl,
                                    &Planner::settleAccess, &Planner::prepareProject}) {
                if (Status done = (this->*step)(plan); !done)
                    return done;
            }
            return {};
        };
        if (const Status written = (*project)->write(runSteps, m_progress); !written)
            return written.error();
        return plan;
    }

private:
    // So that a mistake leaves no new project behind.
    Status checkWithoutProject()
    {
        if (!m_request.address.isEmpty()) {
            const auto typed = parseTypedAddress(m_request.address);
            if (!typed)
                return typed.error();
            // The address is stored, so a login in it moves to the credentials.
            if (const std::string_view login = typed->url.userInfo();
                !login.empty() && m_request.credentials.user.isEmpty())
                m_request.credentials.user =
                    toQString(percentDecoded(login)) + (login.find(':') == std::string_view::npos ? ":" : "");
            m_address = {typed->url.withoutUserInfo(),
                         typed->httpFallback ? std::optional(typed->httpFallback->withoutUserInfo()) : std::nullopt};
        }
        const auto settings = withChanges({}, m_request.settingChanges);
        if (!settings)
            return settings.error();
        if (const auto browser = settings->render ? findBrowser(settings->browser) : QString(); !browser)
            return browser.error();
        if (Status usable =
                m_address && isUnusedPath(m_request.project) ? checkSystemProxy(*settings, m_address->url) : Status();
            !usable)
            return usable;
        if (const auto headers = m_request.credentials.toHeaders(); !headers)
            return headers.error();
        if (m_request.as<MigrationSource>() && !m_address)
            return Error{Tr::tr("A migration needs the URL of the new site.")};
        if (const auto map = m_request.as<MigrationSource>() && isUnusedPath(m_request.project)
                                 ? readMigration(*m_request.as<MigrationSource>(), nullptr, m_address->url, m_progress)
                                 : ReadMap();
            !map)
            return map.error();
        if (!isUnusedPath(m_request.project))
            return {};
        if (m_request.copiesLastCrawl())
            return Error{Tr::tr("There is no project %1, so there is nothing to retry.").arg(m_request.project)};
        if (m_request.as<ListSource>())
            return loadList(m_address ? m_address->url : Url());
        return m_address ? Status()
                         : Error{Tr::tr("There is no project %1 yet, so a URL is needed.").arg(m_request.project)};
    }

    Status loadList(const Url& base)
    {
        auto list = readUrlList(*m_request.as<ListSource>(), base, m_progress.cancel);
        if (!list)
            return list.error();
        m_list = std::move(*list);
        if (m_request.isSideResult)
            m_list->readings.clear();
        return {};
    }

    Status readHistory(CrawlPlan&)
    {
        auto crawls = loadCrawls(*m_database);
        if (!crawls)
            return crawls.error();
        m_crawls = std::move(*crawls);
        m_nextId =
            CrawlId{m_crawls.empty() ? 1 : raw(m_crawls.back().id) + (m_crawls.back().homeUrl.isEmpty() ? 0 : 1)};
        // An import has no settings to hand on, and nothing to resume.
        std::ranges::stable_partition(m_crawls,
                                      [](const CrawlRecord& crawl) { return crawl.kind == CrawlKind::Import; });
        // One that never reached its home page binds the project to nothing, and gives up its number.
        if (!m_crawls.empty() && m_crawls.back().homeUrl.isEmpty()) {
            m_falseStart = m_crawls.back();
            m_crawls.pop_back();
        }
        if (!m_address && !m_request.as<ListSource>() && !model())
            return Error{Tr::tr("The project %1 holds no crawl yet, so a URL is needed.").arg(m_request.project)};
        if (!m_address || m_crawls.empty())
            return {};
        if (std::ranges::none_of(m_crawls,
                                 [&](const CrawlRecord& crawl) { return crawl.scope.contains(m_address->url); })) {
            return Error{Tr::tr("The project %1 holds the site %2. Use another project for %3.")
                             .arg(m_request.project, last()->homeUrl.toString(), m_address->url.toString())};
        }
        if (m_address->httpFallback)
            m_address = TypedAddress{last()->startUrl.isHttps() ? m_address->url : *m_address->httpFallback};
        return {};
    }

    Status readList(CrawlPlan& plan)
    {
        // Or they would go to whichever host the list happens to begin with.
        if (m_request.as<ListSource>() && m_request.credentials.signsIn() && !m_address && !last())
            return Error{Tr::tr("Give the URL of the site that the credentials are for, beside the list.")};
        if (Status loaded = m_request.as<ListSource>() && !m_list ? loadList(startUrl()) : Status(); !loaded)
            return loaded;
        const auto settings = withChanges(model() ? model()->settings : Settings(), m_request.settingChanges);
        const StandIn standIn(settings ? settings->standsFor : QString(), startUrl());
        plan.list = m_list.value_or(UrlList());
        for (Url& url : plan.list.urls)
            url = standIn.onPreview(url);
        if (!m_request.as<MigrationSource>())
            return {};
        auto map = readMigration(*m_request.as<MigrationSource>(), m_database, startUrl(), m_progress);
        if (!map)
            return map.error();
        m_map = std::move(*map);
        moveToPreview(m_map, standIn);
        plan.list = {urlsToFetch(m_map), m_map.readings};
        plan.remarks = m_map.remarks;
        return {};
    }

    Status chooseCrawl(CrawlPlan& plan)
    {
        const bool isInterrupted = last() && last()->state == CrawlState::Unfinished;
        plan.resumes =
            isInterrupted && !m_request.restart && (!m_request.as<MigrationSource>() || repeatsLastMigration());
        if (plan.resumes && m_request.as<ListSource>() && last()->kind != CrawlKind::List)
            return Error{
                Tr::tr("The last crawl of %1 was interrupted. Resume it without a list, or add --restart to end it.")
                    .arg(m_request.project)};
        if (m_request.copiesLastCrawl() && !last())
            return Error{Tr::tr("The project %1 holds no crawl, so there is nothing to retry.").arg(m_request.project)};
        const bool continuesLast = plan.resumes || m_request.copiesLastCrawl();
        const CrawlRecord* continued = plan.resumes ? last() : copied();
        if (continuesLast && !continued)
            return Error{Tr::tr("The project has no crawl %1.").arg(raw(m_request.copied))};
        const auto settings = withChanges(continuesLast ? continued->settings
                                          : model()     ? inheritedSettings(model()->settings)
                                                        : Settings(),
                                          m_request.settingChanges);
        if (!settings)
            return settings.error();

        if (const auto browser = settings->render ? findBrowser(settings->browser) : QString(); !browser)
            return browser.error();
        CrawlRecord& crawl = plan.crawl;
        if (continuesLast) {
            crawl = *continued;
        } else {
            crawl = {.kind = m_request.as<MigrationSource>() ? CrawlKind::Migration
                             : m_request.as<ListSource>()    ? CrawlKind::List
                                                             : CrawlKind::Site,
                     .startUrl = startUrl(),
                     .extractorVersion = extractorVersion};
            plan.httpFallback = m_address ? m_address->httpFallback : std::nullopt;
        }
        if (!plan.resumes) {
            crawl.id = m_nextId;
            crawl.state = CrawlState::Unfinished;
            crawl.basedOn = continuesLast ? continued->id : CrawlId::None;
            crawl.label = {};
            crawl.startedAt = QDateTime::currentDateTimeUtc();
            crawl.finishedAt = {};
        }
        if (continuesLast && m_address)
            plan.secretsAreFor = m_address->url;
        plan.warnings << doubtsAboutPatterns(settings->include + settings->exclude);
        crawl.settings = *settings;
        crawl.analysis = AnalysisState::Outdated;
        plan.bot = *findBot(settings->bot);
        return {};
    }

    bool repeatsLastMigration() const
    {
        return last()->kind == CrawlKind::Migration && last()->startUrl == startUrl() &&
               loadMapLines(*m_database, last()->id) == m_map.lines;
    }

    Status settleAccess(CrawlPlan& plan)
    {
        return settleSiteAccess(m_request, last() ? last()->credentials : QStringList(), plan);
    }

    Status prepareProject(CrawlPlan& plan)
    {
        Database& database = *m_database;
        if (m_falseStart)
            deleteCrawl(database, projectSchema(), m_falseStart->id);
        if (m_request.as<MigrationSource>() && !plan.resumes) {
            deleteCrawl(database, projectSchema(), plan.crawl.id);
            saveMapLines(database, plan.crawl.id, m_map.lines);
        }
        if (plan.resumes || !last())
            return {};
        if (Status closed = last()->state == CrawlState::Unfinished
                                ? finishAndAnalyse(database, m_crawls.back(), Ending::Stopped, m_progress)
                                : Status();
            !closed || !m_request.copiesLastCrawl())
            return closed;
        copyCrawl(database, projectSchema(), copied()->id, plan.crawl.id);
        saveCrawl(database, plan.crawl);
        if (const auto* cause = m_request.as<RecheckCause>())
            return prepareRecheck(plan, cause->numbers);
        if (m_request.as<AddUncrawled>())
            return prepareAdditions(plan);
        const qint64 failed = queueFailedAgain(database, plan.crawl.id);
        if (failed == 0 && !database.failed())
            return Error{Tr::tr("No URL has failed, so there is nothing to retry."), Error::Kind::NothingToDo};
        plan.remarks << Tr::tr("URLs to retry: %1. The other results are kept.").arg(failed);
        return {};
    }

    Status prepareRecheck(CrawlPlan& plan, const std::vector<int>& causes)
    {
        Database& database = *m_database;
        std::vector<UrlId> urls;
        for (const int cause : causes) {
            const Check* check = checkOfCause(database, allChecks(), copied()->id, cause);
            if (!check)
                return Error{Tr::tr("Crawl %1 has no cause number %2.").arg(raw(copied()->id)).arg(cause)};
            if (check->sampling)
                return Error{
                    Tr::tr(
                        "Cause %1 was found in a browser, so fetching its pages proves nothing. Measure them again instead.")
                        .arg(cause)};
            saveRecheckedCause(database, plan.crawl, cause);
            std::ranges::copy(urlsConcernedBy(database, copied()->id, cause), std::back_inserter(urls));
            if (const auto reset = topicOf(*check).resetForRecheck)
                reset(database, plan.crawl.id);
        }
        const qint64 queued = queueAgain(database, plan.crawl.id, urls);
        for (const Topic& topic : allTopics()) {
            if (topic.forgetOfQueuedUrls)
                topic.forgetOfQueuedUrls(database, copied()->id, plan.crawl.id);
        }
        plan.remarks << Tr::tr("URLs to recheck: %1. The other results are kept.").arg(queued);
        return {};
    }

    Status prepareAdditions(CrawlPlan& plan)
    {
        const Report& report = reports::uncrawled();
        const std::vector<RowKey> urls = report.open(*m_database, report, {.crawl = plan.crawl.id})->orderedKeys({});
        if (urls.empty())
            return Error{report.whenEmpty, Error::Kind::NothingToDo};
        Batch batch;
        for (const RowKey url : urls)
            batch.visits.push_back({.url = static_cast<UrlId>(url), .internal = true});
        BatchWriter(*m_database, plan.crawl.id).write(batch);
        plan.remarks << Tr::tr("URLs to add: %1. The other results are kept.").arg(urls.size());
        return {};
    }

    const CrawlRecord* last() const { return m_crawls.empty() ? nullptr : &m_crawls.back(); }
    const CrawlRecord* copied() const
    {
        const auto chosen = std::ranges::find(m_crawls, m_request.copied, &CrawlRecord::id);
        return m_request.copied == CrawlId::None ? last() : chosen == m_crawls.end() ? nullptr : &*chosen;
    }
    const CrawlRecord* model() const { return last() ? last() : m_falseStart ? &*m_falseStart : nullptr; }

    // Empty only while a list that has to supply it is being read.
    Url startUrl() const
    {
        if (m_address)
            return m_address->url;
        const auto siteCrawl = std::find_if(m_crawls.rbegin(), m_crawls.rend(),
                                            [](const CrawlRecord& crawl) { return crawl.kind == CrawlKind::Site; });
        if (siteCrawl != m_crawls.rend())
            return m_request.as<ListSource>() ? siteCrawl->homeUrl : siteCrawl->startUrl;
        if (last() || (model() && !m_request.as<ListSource>()))
            return model()->startUrl;
        return m_list ? *m_list->urls.front().resolve("/") : Url();
    }

    CrawlRequest m_request;
    const Progress& m_progress;
    Database* m_database = nullptr; // The writer's, while the steps run on its thread.
    std::optional<TypedAddress> m_address;
    std::optional<UrlList> m_list;
    std::vector<CrawlRecord> m_crawls;
    std::optional<CrawlRecord> m_falseStart;
    CrawlId m_nextId = CrawlId::None;
    ReadMap m_map;
};

} // namespace

Result<CrawlPlan> planCrawl(const CrawlRequest& request, const Progress& progress)
{
    return Planner(request, progress).plan();
}

} // namespace sitewalk
