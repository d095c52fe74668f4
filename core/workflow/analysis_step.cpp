#include "workflow/analysis_step.h"

#include "analysis/analyse.h"
#include "analysis/index_history.h"
#include "analysis/outdated_facts.h"
#include "audit/audit.h"
#include "audit/audit_summary.h"
#include "base/logging.h"
#include "base/tr.h"
#include "catalogue/catalogue.h"
#include "compare/migration.h"
#include "model/audits.h"
#include "overview/cause_list.h"
#include "platform/freed_memory.h"
#include "project/crawl_data.h"
#include "project/crawl_table.h"
#include "settings/options.h"

#include <set>

namespace sitewalk {
namespace {

bool hasOutdatedFacts(const CrawlRecord& crawl)
{
    return crawl.factsVersion < allFacts().version();
}

Status auditAgain(Database& database, const CrawlRecord& crawl, const Progress& progress)
{
    AuditedSite site(database, crawl);
    return auditCrawl(site, allChecks(), progress);
}

Status auditAndFillTables(Database& database, const CrawlRecord& crawl, const Progress& progress)
{
    Transaction transaction(database);
    AuditedSite site(database, crawl);
    if (Status audited = auditCrawl(site, allChecks(), progress); !audited)
        return audited;
    for (const Topic& topic : allTopics()) {
        if (topic.fillTables && progress.step(Tr::tr("Filling the tables")))
            topic.fillTables(site, progress);
    }
    return progress.cancel.requested() ? Cancel::error() : transaction.commit();
}

// For the list of sites, which has no time to compare crawls.
void storeNews(Database& database, const CrawlRecord& crawl, const Progress& progress)
{
    const auto crawls = loadCrawls(database);
    const CrawlRecord* before = crawls ? auditBefore(*crawls, crawl) : nullptr;
    const bool isComparable = (before && before->kind == CrawlKind::Site) || crawl.basedOn != CrawlId::None;
    if (!isComparable || crawl.kind != CrawlKind::Site || !progress.step(Tr::tr("Comparing findings")))
        return;
    const CauseList causes = loadCauseList(database, {.crawl = crawl.id}, before);
    storeAuditNews(
        database, crawl.id,
        {causes.countNew(Severity::Error), causes.countNew(Severity::Warning), static_cast<int>(causes.fixed.size())});
}

Status bringAnalysisUpToDate(Database& database, const CrawlRecord& crawl, const Progress& progress)
{
    const bool auditIsEnough = crawl.analysis == AnalysisState::AuditOutdated && !hasOutdatedFacts(crawl);
    const Status done =
        auditIsEnough ? auditAgain(database, crawl, progress) : deriveFromFacts(database, crawl, progress);
    if (done) {
        storeNews(database, crawl, progress);
        markAnalysed(database, crawl.id, allFacts().version());
    }
    return done && progress.cancel.requested() ? Cancel::error() : done;
}

Status refreshFactsOf(Project& project, CrawlId crawl, const Progress& progress)
{
    const auto reader = project.read();
    const auto record = loadCrawl(*reader, crawl);
    if (!record)
        return record.error();
    const auto write = [&](const ProjectChange& change) { return project.writeDerived(change, progress); };
    return hasOutdatedFacts(*record) ? extractOutdatedFacts(*reader, *record, allFacts(), write, progress) : Status();
}

// Those that it is compared with. What is ignored since must not count against them.
std::set<CrawlId> outdatedCrawlsBefore(const Crawls& crawls, const CrawlRecord& crawl)
{
    std::set<CrawlId> outdated;
    if (const CrawlRecord* before = crawlBefore(crawls, crawl); before && hasOutdatedFacts(*before))
        outdated.insert(before->id);
    if (const CrawlRecord* baseline = baselineOf(crawls, crawl);
        baseline && (hasOutdatedFacts(*baseline) || baseline->analysis == AnalysisState::AuditOutdated))
        outdated.insert(baseline->id);
    return outdated;
}

} // namespace

bool needsAnalysis(const CrawlRecord& crawl)
{
    return crawl.analysis != AnalysisState::Current || hasOutdatedFacts(crawl);
}

Status deriveFromFacts(Database& database, const CrawlRecord& crawl, const Progress& progress)
{
    // The index history goes on from the crawl before, whose analysis may have been cancelled.
    const auto crawls = loadCrawls(database);
    const CrawlRecord* before = crawls ? crawlBefore(*crawls, crawl) : nullptr;
    if (before && !hasIndexHistory(database, before->id)) {
        if (Status done = deriveFromFacts(database, *before, progress); !done)
            return done;
    }
    qCInfo(logAnalysis) << "analysing crawl" << raw(crawl.id);
    deleteAnalysis(database, projectSchema(), crawl.id);
    if (Status analysed = analyseCrawl(database, crawl, progress); !analysed)
        return analysed;
    returnFreedMemory();
    qCInfo(logAudit) << "auditing crawl" << raw(crawl.id);
    if (Status audited = auditAndFillTables(database, crawl, progress); !audited)
        return audited;
    if (crawl.kind == CrawlKind::Migration)
        analyseMigration(database, crawl);
    return database.status();
}

Status finishAndAnalyse(Database& database, CrawlRecord& crawl, Ending ending, const Progress& progress)
{
    finishCrawl(database, crawl, ending);
    // It may have kept pages of earlier crawls, or have been begun by an earlier version.
    const auto write = [&](const ProjectChange& change) { return change(database, progress); };
    if (Status refreshed = extractOutdatedFacts(database, crawl, allFacts(), write, progress); !refreshed)
        return refreshed;
    return bringAnalysisUpToDate(database, crawl, progress);
}

Status analyseIfNeeded(Project& project, CrawlId crawl, const Progress& progress)
{
    const auto analyse = [crawl](Database& database, const Progress& attempt) -> Status {
        const auto record = loadCrawl(database, crawl);
        if (!record)
            return record.error();
        return needsAnalysis(*record) ? bringAnalysisUpToDate(database, *record, attempt) : Status();
    };
    const Status refreshed = refreshFactsOf(project, crawl, progress);
    return refreshed ? project.writeDerived(analyse, progress) : refreshed;
}

QString analyseAfterChange(Project& project, CrawlId crawl, const Progress& progress)
{
    // The change bears on the latest audit as well, and on what that is compared with.
    if (const auto crawls = loadCrawls(*project.read())) {
        const auto changed = std::ranges::find(*crawls, crawl, &CrawlRecord::id);
        const CrawlRecord* audit =
            changed != crawls->end() && changed->kind == CrawlKind::Site ? &*changed : latestAudit(*crawls);
        for (const CrawlRecord* other : {audit ? baselineOf(*crawls, *audit) : nullptr, audit}) {
            if (other && other->id != crawl)
                (void)analyseIfNeeded(project, other->id, progress);
        }
    }
    const Status analysed = analyseIfNeeded(project, crawl, progress);
    if (analysed)
        return {};
    if (analysed.error().kind == Error::Kind::Busy)
        return Tr::tr("The project is being crawled, so the findings will show it after the next analysis.");
    return Tr::tr("It is saved, but the findings will show it only after the next analysis.") + ' ' +
           analysed.error().message;
}

Status analyseWithThresholds(Project& project, CrawlId crawl, const Settings& thresholds, const Progress& progress)
{
    const auto analyse = [&](Database& database, const Progress& attempt) -> Status {
        auto record = loadCrawl(database, crawl);
        if (!record)
            return record.error();
        record->settings = withThresholdsOf(record->settings, thresholds);
        record->analysis = AnalysisState::Outdated;
        saveCrawl(database, *record);
        return bringAnalysisUpToDate(database, *record, attempt);
    };
    const auto stored = loadCrawl(*project.read(), crawl);
    if (!stored)
        return stored.error();
    const bool changesThresholds = withThresholdsOf(stored->settings, thresholds) != stored->settings;
    if (project.whyNotUpgraded() && changesThresholds) // They would be lost with the copy.
        return *project.whyNotUpgraded();
    const Status refreshed = refreshFactsOf(project, crawl, progress);
    const Status analysed = refreshed ? project.writeDerived(analyse, progress) : refreshed;
    // A project that cannot be written now may already hold the very audit that is asked for.
    const bool isUnwritable =
        !analysed && (analysed.error().kind == Error::Kind::CannotWrite || analysed.error().kind == Error::Kind::Busy);
    return isUnwritable && !changesThresholds && !needsAnalysis(*stored) ? Status() : analysed;
}

bool needsAnalysisForReading(const std::vector<CrawlRecord>& crawls, const CrawlRecord& crawl)
{
    return needsAnalysis(crawl) || !outdatedCrawlsBefore(crawls, crawl).empty();
}

Result<QString> analyseForReading(Project& project, const std::vector<CrawlRecord>& crawls, const CrawlRecord& crawl,
                                  const Progress& progress)
{
    // If this fails, a comparison leaves out the checks whose facts it lacks.
    for (const CrawlId before : outdatedCrawlsBefore(crawls, crawl))
        (void)analyseIfNeeded(project, before, progress);
    const Status analysed = needsAnalysis(crawl) ? analyseIfNeeded(project, crawl.id, progress) : Status();
    if (progress.cancel.requested())
        return Cancel::error();
    if (analysed)
        return QString();
    return QString(
        Tr::tr("Crawl %1 cannot be analysed now, so its depths, duplicates and findings may be missing or outdated.")
            .arg(raw(crawl.id)) +
        ' ' + analysed.error().message);
}

Result<AnalysedProject> openAnalysed(const QString& path, std::optional<int> number, const Progress& progress)
{
    auto opened = openForReading(path, progress);
    const auto crawl = opened ? opened->crawl(number) : opened.error();
    if (!crawl)
        return crawl.error();
    AnalysedProject result{std::move(*opened)};
    if (!needsAnalysisForReading(result.crawls, *crawl))
        return result;
    const auto whyNot = analyseForReading(*result.project, result.crawls, *crawl, progress);
    if (!whyNot)
        return whyNot.error();
    result.whyNotAnalysed = *whyNot;
    auto crawls = loadCrawls(*result.database);
    if (!crawls)
        return crawls.error();
    result.crawls = std::move(*crawls);
    return result;
}

} // namespace sitewalk
