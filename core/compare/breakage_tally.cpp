#include "compare/breakage_tally.h"

#include "compare/comparison.h"

namespace sitewalk {
namespace {

// An old broken link that gains so many pages at once has got into a template.
constexpr int pagesOfSpreadLink = 10;

} // namespace

void BreakageTally::add(const NewFinding& finding)
{
    if (finding.isOldFault && !finding.isOldPage)
        return;
    Tally& tally = (finding.isOldFault && m_check.linkRule ? m_oldLinks : m_broken)[finding.cause];
    if (tally.values.empty())
        tally.breakage = {finding.isNewCause, 0, 0, finding.address, finding.evidence, finding.address};
    QString& start = tally.breakage.commonStart;
    start.truncate(std::ranges::mismatch(std::as_const(start), finding.address).in1 - start.cbegin());
    tally.breakage.pages += std::exchange(tally.lastPage, finding.page) == finding.page ? 0 : 1;
    tally.breakage.values += tally.values.insert(finding.value).second ? 1 : 0;
}

std::map<int, Breakage> BreakageTally::takeBreakages()
{
    std::erase_if(m_oldLinks, [](const auto& entry) { return entry.second.breakage.pages < pagesOfSpreadLink; });
    m_broken.merge(m_oldLinks);
    std::map<int, Breakage> breakages;
    for (auto& [cause, tally] : m_broken)
        breakages[cause] = std::move(tally.breakage);
    return breakages;
}

std::map<int, Breakage> Comparison::breakages(const CheckList& checks, const std::set<const Check*>& wanted,
                                              const Cancel& cancel) const
{
    std::map<int, Breakage> found;
    const std::set<const Check*> leftOut = checksWithoutEarlierFacts(checks);
    for (const Check* check : wanted) {
        if (leftOut.contains(check))
            continue;
        BreakageTally tally(*check);
        visitNewFindings(*check, [&](const NewFinding& finding) { tally.add(finding); }, cancel);
        found.merge(tally.takeBreakages());
    }
    return found;
}

} // namespace sitewalk
