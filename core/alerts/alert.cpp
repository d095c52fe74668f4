#include "alerts/alert.h"

#include "audit/audit_summary.h"
#include "audit/cause_wording.h"
#include "catalogue/catalogue.h"
#include "compare/comparison.h"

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
    line.exampleUrl = breakage.exampleUrl;
    line.exampleEvidence = breakage.exampleEvidence;
    return line;
}

std::optional<int> healthOf(Database& project, const CrawlRecord& crawl)
{
    const auto summary = loadStoredSummary(project, crawl.id);
    return summary ? summary->health.score : std::nullopt;
}

} // namespace

Result<Alert> alertOfChanges(Database& project, const CrawlRecord& before, const CrawlRecord& after)
{
    const Transaction oneView(project);
    std::vector<CauseLine> lines = loadCauseLines(project, allChecks(), after.id);
    std::erase_if(lines, [](const CauseLine& line) { return line.severity == Severity::Notice; });
    std::ranges::stable_partition(lines, [](const CauseLine& line) { return line.severity == Severity::Error; });
    std::set<const Check*> checks;
    for (const CauseLine& line : lines)
        checks.insert(line.check);
    const auto breakages =
        Comparison({project, before}, {project, after}, false).breakages(allChecks(), checks, project.stop());

    Alert alert{after.startUrl, after.id, healthOf(project, after), healthOf(project, before)};
    const CauseWording wording(after.homeUrl);
    for (const CauseLine& whole : lines) {
        if (const auto breakage = breakages.find(whole.number); breakage != breakages.end()) {
            const CauseLine line = narrowedTo(whole, breakage->second);
            alert.faults.push_back(
                {line.check, line.severity, line.number, line.target, wording.where(line), line.pages, line.clicks});
        }
    }
    if (project.stop().requested())
        return Cancel::error();
    return project.failed() ? Result<Alert>(project.status().error()) : alert;
}

} // namespace sitewalk
