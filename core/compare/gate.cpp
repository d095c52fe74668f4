#include "compare/gate.h"

#include "audit/cause.h"
#include "audit/results.h"
#include "compare/comparison.h"
#include "project/crawl_table.h"

#include <map>

namespace sitewalk {
namespace {

constexpr qsizetype findingsInFailure = 50;

struct NewFindings {
    struct OfCheck {
        qint64 count = 0;
        qint64 repeated = 0;
        QStringList first;
    };

    std::map<const Check*, OfCheck> byCheck;
    std::set<const Check*> notCompared;
};

// An import has no findings, so against one all are new.
std::optional<NewFindings> newFindings(Database& project, const CheckList& checks, CrawlId id)
{
    const auto comparison = Comparison::withCrawlBefore(project, id);
    if (!comparison)
        return std::nullopt;
    NewFindings found{.notCompared = comparison->checksWithoutEarlierFacts(checks)};
    const auto count = [&](const Comparison::OfFinding& finding) {
        if (finding.change != FindingChange::New && finding.change != FindingChange::Returned)
            return;
        if (NewFindings::OfCheck& tally = found.byCheck[finding.check]; ++tally.count <= findingsInFailure)
            tally.first << finding.address + ' ' + finding.detail;
    };
    comparison->visitFindings(checks, count, {project.stop()});
    return found;
}

std::optional<NewFindings> regressions(Database& project, const CheckList& checks, CrawlId id)
{
    const auto comparison = Comparison::withCrawlBefore(project, id);
    if (!comparison)
        return std::nullopt;
    NewFindings found{.notCompared = comparison->checksWithoutEarlierFacts(checks)};
    for (const Check& check : checks) {
        if (found.notCompared.contains(&check) || loadCheckResult(project, id, check).state != CheckState::Found)
            continue;
        NewFindings::OfCheck& tally = found.byCheck[&check];
        const auto count = [&](const NewFinding& finding) {
            // One old page with a noindex must not excuse a whole section that is released with it.
            if (finding.isOldFault && !finding.isOldPage && !check.isAboutNoindex)
                ++tally.repeated;
            else if (++tally.count <= findingsInFailure)
                tally.first << finding.address + ' ' + check.describe(finding.evidence);
        };
        comparison->visitNewFindings(check, count, project.stop());
    }
    return found;
}

QStringList firstFindings(Database& project, CrawlId crawl, const Check& check)
{
    const LoadedFindings loaded = loadFindings(project, crawl, {&check});
    QStringList lines;
    for (auto finding = loaded.findings.begin(); finding != loaded.findings.end() && lines.size() < findingsInFailure;
         ++finding)
        lines << project.run("SELECT url FROM urls WHERE id = ?", finding->url).single<QString>() + ' ' +
                     check.describe(loaded.sets[finding->set].evidence);
    return lines;
}

} // namespace

std::vector<GateCase> gateCases(Database& project, const CheckList& checks, CrawlId crawl, const Gate& gate)
{
    auto fresh = gate.counted == Gate::Counted::New           ? newFindings(project, checks, crawl)
                 : gate.counted == Gate::Counted::Regressions ? regressions(project, checks, crawl)
                                                              : std::nullopt;
    std::vector<GateCase> cases;
    for (const Check& check : checks) {
        const CheckResult result = loadCheckResult(project, crawl, check);
        GateCase& one = cases.emplace_back(GateCase{&check, result.state});
        if (one.state != CheckState::Found || check.severity > gate.severity.value_or(Severity::Warning))
            continue;
        if (fresh && fresh->notCompared.contains(&check)) {
            one.state = CheckState::Inconclusive;
            one.lacksEarlierFacts = true;
            continue;
        }
        one.failing = fresh ? fresh->byCheck[&check].count : result.urls;
        one.repeated = fresh ? fresh->byCheck[&check].repeated : 0;
        one.examples = fresh ? fresh->byCheck[&check].first : firstFindings(project, crawl, check);
    }
    return cases;
}

} // namespace sitewalk
