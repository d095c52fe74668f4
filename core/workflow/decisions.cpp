#include "workflow/decisions.h"

#include "catalogue/catalogue.h"
#include "project/crawl_table.h"
#include "project/project_values.h"
#include "sources/import_undo.h"
#include "sources/imports.h"

namespace sitewalk {

ProjectChange ignoreFindings(std::vector<IgnoreRule> rules, const QString& reason)
{
    return [added = std::move(rules), reason](Database& database, const Progress&) {
        for (const IgnoreRule& rule : added)
            addIgnoreRule(database, rule, reason);
        markAuditsOutdated(database);
        return Status();
    };
}

ProjectChange stopIgnoring(std::vector<qint64> rules)
{
    return [removed = std::move(rules)](Database& database, const Progress&) {
        markAuditsOutdated(database);
        for (const qint64 rule : removed) {
            if (Status done = removeIgnoreRule(database, rule); !done)
                return done;
        }
        return Status();
    };
}

ProjectChange forgetImportedLogs()
{
    return [](Database& database, const Progress&) {
        forgetLogs(database);
        forgetUndo(database, ImportKind::Logs);
        markAnalysesOutdated(database);
        return Status();
    };
}

ProjectChange saveSegments(std::vector<Segment> segments)
{
    return [changes = std::move(segments)](Database& database, const Progress&) {
        for (const Segment& change : changes) {
            if (Status saved = saveSegment(database, change, reports::urls()); !saved)
                return saved;
        }
        return Status();
    };
}

ProjectChange keepDraft(UrlId page, const Draft& draft)
{
    return [page, draft](Database& database, const Progress&) {
        saveDraft(database, page, draft);
        return Status();
    };
}

ProjectChange keepRobotsDraft(const std::optional<RobotsDraft>& draft)
{
    return [draft](Database& database, const Progress&) {
        saveRobotsDraft(database, draft);
        return Status();
    };
}

ProjectChange keepPlannedChange(const PlannedChange& change)
{
    return [change](Database& database, const Progress&) {
        savePlannedChange(database, change);
        return Status();
    };
}

ProjectChange decideRedirects(CrawlId crawl, std::vector<RedirectChoice> choices)
{
    return [crawl, wanted = std::move(choices)](Database& database, const Progress&) -> Status {
        const auto checked = checkRedirectChoices(database, crawl, wanted);
        if (!checked)
            return checked.error();
        saveRedirectChoices(database, *checked);
        return {};
    };
}

ProjectChange labelCrawl(CrawlId crawl, const CrawlLabel& label)
{
    return [crawl, label](Database& database, const Progress&) {
        saveCrawlLabel(database, crawl, label);
        return Status();
    };
}

ProjectChange renameSite(const QString& name)
{
    return [name](Database& database, const Progress&) {
        saveProjectValue(database, siteNameKey, name);
        return Status();
    };
}

ProjectChange rememberReportOptions(const ReportOptions& options)
{
    return [options](Database& database, const Progress&) {
        saveReportOptions(database, options);
        return Status();
    };
}

ProjectChange annotateCause(const CauseIdentity& cause, const CauseNote& note)
{
    return [cause, note](Database& database, const Progress&) {
        saveCauseNote(database, cause, note);
        return Status();
    };
}

} // namespace sitewalk
