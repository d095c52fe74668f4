#include "workflow/crawl_plan.h"

#include "base/tr.h"
#include "html/extractor.h"
#include "model/options.h"
#include "store/crawl_table.h"
#include "url/typed_address.h"
#include "workflow/crawl_ending.h"

namespace sitewalk {
namespace {

Result<std::optional<TypedAddress>> addressOfRequest(const CrawlRequest& request)
{
    if (request.address.isEmpty())
        return std::optional<TypedAddress>();
    auto address = parseTypedAddress(request.address);
    if (!address)
        return address.error();
    if (!address->url.userInfo().empty())
        return Error{Tr::tr("Leave the name and password out of the address: it is stored in the project.")};
    return std::optional(std::move(*address));
}

Result<std::unique_ptr<Database>> openOrCreateProject(const QString& path)
{
    if (isUnusedPath(path)) {
        if (const Status created = createProject(path); !created)
            return created.error();
    }
    return openProject(path, Database::Access::Write);
}

// Fills in the crawl of the plan from the project's earlier ones.
Status chooseCrawl(CrawlPlan& plan, const CrawlRequest& request, const std::optional<TypedAddress>& address,
                   std::vector<CrawlRecord> crawls)
{
    // One that never reached its home page binds the project to nothing, and gives up its number.
    std::optional<CrawlRecord> falseStart;
    if (!crawls.empty() && crawls.back().homeUrl.isEmpty()) {
        falseStart = crawls.back();
        crawls.pop_back();
    }
    CrawlRecord* last = crawls.empty() ? nullptr : &crawls.back();
    const CrawlRecord* model = last ? last : falseStart ? &*falseStart : nullptr;
    if (!address && !model)
        return Error{Tr::tr("The project %1 holds no crawl yet, so an address is needed.").arg(request.project)};
    if (address && last && !last->scope.contains(address->url)) {
        return Error{Tr::tr("The project %1 holds the site %2. Use another project for %3.")
                         .arg(request.project, last->homeUrl.toString(), address->url.toString())};
    }

    plan.resumes = last && last->state == CrawlState::Unfinished && !request.restart;
    const auto settings = withChanges(plan.resumes ? last->settings
                                      : model      ? inheritedSettings(model->settings)
                                                   : Settings(),
                                      request.settingChanges);
    if (!settings)
        return settings.error();
    if (plan.resumes) {
        plan.crawl = *last;
    } else {
        plan.crawl = {.id = static_cast<CrawlId>(last ? raw(last->id) + 1 : 1),
                      .startUrl = address ? address->url : model->startUrl,
                      .extractorVersion = extractorVersion,
                      .startedAt = QDateTime::currentDateTimeUtc()};
        if (address && address->httpFallback && !last)
            plan.httpFallback = address->httpFallback;
        else if (address && address->httpFallback && !last->startUrl.isHttps())
            plan.crawl.startUrl = *address->httpFallback;
    }
    plan.crawl.settings = *settings;
    plan.crawl.analysed = false;

    if (falseStart)
        deleteCrawl(*plan.database, falseStart->id);
    if (last && last->state == CrawlState::Unfinished && !plan.resumes)
        return closeCrawl(*plan.database, *last);
    return {};
}

} // namespace

Result<CrawlPlan> planCrawl(const CrawlRequest& request)
{
    const auto address = addressOfRequest(request);
    if (!address)
        return address.error();
    if (const auto settings = withChanges({}, request.settingChanges); !settings)
        return settings.error();
    if (!*address && isUnusedPath(request.project))
        return Error{Tr::tr("There is no project %1 yet, so an address is needed.").arg(request.project)};

    auto lock = ProjectLock::acquire(request.project);
    if (!lock)
        return lock.error();
    auto database = openOrCreateProject(request.project);
    if (!database)
        return database.error();
    CrawlPlan plan{std::move(*lock), std::move(*database)};
    auto crawls = loadCrawls(*plan.database);
    if (!crawls)
        return crawls.error();

    Transaction transaction(*plan.database);
    if (const Status chosen = chooseCrawl(plan, request, *address, std::move(*crawls)); !chosen)
        return chosen.error();
    if (const Status committed = transaction.commit(); !committed)
        return committed.error();
    plan.bot = *findBot(plan.crawl.settings.bot);
    return plan;
}

} // namespace sitewalk
