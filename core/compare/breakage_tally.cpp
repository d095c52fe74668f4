#include "compare/breakage_tally.h"

namespace sitewalk {
namespace {

// An old broken link that gains so many pages at once has got into a template.
constexpr int pagesOfSpreadLink = 10;

} // namespace

void BreakageTally::add(const Finding& finding)
{
    const bool isNewCause = m_newCauses.contains(finding.cause);
    const bool isOldFault =
        m_check.blame == Blame::Page ? !isNewCause && m_check.severity != Severity::Error : finding.isKnownValue;
    if (isOldFault && !finding.isOldPage)
        return;
    Tally& tally = (isOldFault && m_check.linkRule ? m_oldLinks : m_broken)[finding.cause];
    if (tally.values.empty())
        tally.breakage = {isNewCause, 0, 0, finding.address, finding.evidence, finding.address};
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

} // namespace sitewalk
