#include "alerts/alert.h"

#include "audit/audit_summary.h"
#include "audit/cause_wording.h"
#include "catalogue/catalogue.h"
#include "compare/comparison.h"
#include "url/typed_address.h"

namespace sitewalk {
namespace {

// The line as it would read if it held only the new findings.
CauseLine narrowedTo(CauseLine line, const Breakage& breakage)
{
    if (breakage.isWholeCause)
        return line;
    const bool namesValue = line.check->blame != Blame::Page;
    line.scope = namesValue && breakage.values == 1 ? CauseScope::Value : CauseScope::Rest;
    line.target = namesValue ? toQString(breakage.exampleEvidence.value) : breakage.exampleUrl;
    line.pages = breakage.pages;
    line.values = breakage.values;
    line.clicks = 0;
    line.standsFor.reset();
    line.exampleUrl = breakage.exampleUrl;
    line.exampleEvidence = breakage.exampleEvidence;
    return line;
}

// Fix first names one page of a cause that has no template or pattern, which would make a site-wide fault look local.
CauseLine withExtent(CauseLine line, const Breakage& breakage, qint64 pagesOfSite)
{
    if (line.scope != CauseScope::Rest || line.check->blame != Blame::Page || line.pages < 2)
        return line;
    const QString folder = breakage.commonStart.section('?', 0, 0).section('/', 0, -2) + '/';
    if (folder.count('/') > 3) {
        line.scope = CauseScope::Pattern;
        line.target = folder + '*';
    } else if (2 * qint64{line.pages} > pagesOfSite) {
        line.scope = CauseScope::Check;
    }
    return line;
}

NewFault faultOf(const CauseLine& line, const Url& home)
{
    const QString where = CauseWording(home).where(line);
    const QString detail = line.exampleEvidence.value.empty()
                               ? QString()
                               : withLettersDecoded(line.check->describe(line.exampleEvidence))
                                     .replace(toQString(home.origin()) + '/', "/");
    const QString example = line.check->blame == Blame::Page ? line.exampleUrl : toQString(line.exampleEvidence.value);
    return {line.check,
            line.severity,
            line.number,
            line.target.isEmpty() && line.scope == CauseScope::Rest ? example : line.target,
            detail.startsWith(where + ' ') ? QString() : where,
            where.contains(detail) ? QString() : detail,
            line.pages,
            line.clicks,
            line.standsFor > line.pages ? line.standsFor : std::nullopt};
}

} // namespace

Result<Alert> alertOfChanges(Database& project, const std::vector<CrawlRecord>& earlier, const CrawlRecord& after)
{
    const Transaction oneView(project);
    std::vector<CauseLine> lines = loadCauseLines(project, allChecks(), after.id);
    std::erase_if(lines, [](const CauseLine& line) { return line.severity == Severity::Notice; });
    std::ranges::stable_partition(lines, [](const CauseLine& line) { return line.severity == Severity::Error; });
    std::set<const Check*> checks;
    for (const CauseLine& line : lines)
        checks.insert(line.check);
    std::map<int, Breakage> breakages;
    for (const CrawlRecord& before : earlier)
        breakages.merge(
            Comparison({project, before}, {project, after}, false).breakages(allChecks(), checks, project.stop()));

    const AuditSummary now = loadStoredSummary(project, after.id).value_or(AuditSummary());
    const AuditSummary then = loadStoredSummary(project, earlier.front().id).value_or(AuditSummary());
    Alert alert{after.startUrl, after.id, now.health.score, then.health.score};
    for (const CauseLine& line : lines) {
        if (const auto found = breakages.find(line.number); found != breakages.end())
            alert.faults.push_back(
                faultOf(withExtent(narrowedTo(line, found->second), found->second, std::max(now.pages, then.pages)),
                        after.homeUrl));
    }
    if (project.stop().requested())
        return Cancel::error();
    return project.failed() ? Result<Alert>(project.status().error()) : alert;
}

} // namespace sitewalk
