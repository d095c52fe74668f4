#include "audit/health.h"

#include "audit/cause.h"
#include "audit/stored_causes.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace sitewalk {
namespace {

// A fault within a page that searchers never reach costs less.
constexpr double shareOffIndex = 0.1;
// A 404 is a notice in itself. As the target of a broken link it is a part of that error's reach.
constexpr double costOfBrokenTarget = 0.25;

// The indexable pages that are no copy of another. Only they make up the site, and any other URL adds just what its
// faults cost. Otherwise deleting a duplicate or a broken URL could lower the score.
std::vector<bool> findOwnPages(const AuditedSite& site, const SegmentMembers& segment)
{
    std::vector<bool> isOwn(site.urlCount());
    for (std::uint32_t id = 1; id < isOwn.size(); ++id)
        isOwn[id] = site[UrlId{id}].internal && site[UrlId{id}].isIndexable() && segment.contains(UrlId{id});
    for (Statement copies = site.database().run(
             "SELECT url_id FROM duplicates WHERE crawl_id = ? AND url_id <> representative_id", site.crawl().id);
         copies.next();) {
        if (const auto copy = raw(copies.get<UrlId>(0)); copy < isOwn.size())
            isOwn[copy] = false;
    }
    return isOwn;
}

// What is no page has no link score. It counts as an average page, which it may be once it is fixed.
double worthOf(UrlFacts url)
{
    url.rank = url.isPage ? url.rank : std::max(url.rank, 1.0F);
    return url.importance();
}

double costOn(const AuditedSite& site, const UrlFacts& url, const Check& check)
{
    if (check.severity == Severity::Notice)
        return url.internal && url.isError() ? costOfBrokenTarget : 0;
    const bool isError = check.severity == Severity::Error;
    const bool shutsSite = check.impact == Impact::Site && (isError || (check.isAboutNoindex && site.isAllNoindex()));
    if (shutsSite || (!url.isIndexable() && check.impact <= Impact::Indexing))
        return 1;
    return (isError ? healthCostOfError : healthCostOfWarning) * (url.isIndexable() ? 1 : shareOffIndex);
}

// The gravest first, so that it is charged in full. What a browser found costs nothing, or the score would change with
// whether a crawl was measured.
std::vector<const Check*> checksThatCost(const std::vector<CauseLine>& lines)
{
    std::set<const Check*> found;
    for (const CauseLine& line : lines) {
        if (line.severity == Severity::Notice || line.check->sampling)
            continue;
        found.insert(line.check);
        std::ranges::copy_if(line.symptoms, std::inserter(found, found.end()), [&](const Check* symptom) {
            return !symptom->sampling && (symptom->severity != Severity::Notice || line.severity == Severity::Error);
        });
    }
    std::vector<const Check*> costing(found.begin(), found.end());
    std::ranges::sort(costing, {}, [](const Check* check) {
        return std::tuple(check->severity, check->impact, std::string_view(check->id));
    });
    return costing;
}

} // namespace

Health measureHealth(const AuditedSite& site, const CheckList& checks, const SegmentMembers& segment)
{
    const std::vector<bool> isOwn = findOwnPages(site, segment);
    std::vector<float> remaining(site.urlCount(), 1);
    const std::vector<CauseLine> lines = loadCauseLines(site.database(), checks, site.crawl().id);
    std::set<int> graveCauses;
    for (const CauseLine& line : lines) {
        if (line.severity != Severity::Notice)
            graveCauses.insert(line.number);
    }
    Health health;
    const auto charge = [&](UrlId url, const Check& check, int cause) {
        if (!graveCauses.contains(cause) || raw(url) >= remaining.size() || !segment.contains(url))
            return;
        const double taken = remaining[raw(url)] * costOn(site, site[url], check);
        remaining[raw(url)] -= static_cast<float>(taken);
        health.costOfCause[cause] += taken * worthOf(site[url]);
    };
    for (const Check* check : checksThatCost(lines)) {
        const LoadedFindings loaded = loadFindings(site.database(), site.crawl().id, {check});
        for (const Finding& finding : loaded.findings)
            charge(finding.url, *check, loaded.causes[finding.set]);
        if (check->impact != Impact::Site || check->severity == Severity::Notice || loaded.findings.empty())
            continue;
        // It is found on one URL, and reaches them all.
        for (std::uint32_t id = 1; id < isOwn.size(); ++id) {
            if (isOwn[id] && !std::ranges::binary_search(loaded.findings, UrlId{id}, {}, &Finding::url))
                charge(UrlId{id}, *check, loaded.causes[loaded.findings.front().set]);
        }
    }

    double whole = 0;
    double lost = 0;
    bool hasPage = false;
    for (std::uint32_t id = 1; id < isOwn.size(); ++id) {
        const UrlFacts& url = site[UrlId{id}];
        const double loss = worthOf(url) * (1 - remaining[id]);
        whole += isOwn[id] ? worthOf(url) : loss;
        lost += loss;
        hasPage = hasPage || (url.isPage && segment.contains(UrlId{id}));
    }
    for (auto& [cause, cost] : health.costOfCause)
        cost *= whole > 0 ? 100 / whole : 0;
    // Only a site without any error or warning has 100.
    if (lost > 0)
        health.score = std::min(99, static_cast<int>(std::lround(100 * (1 - lost / whole))));
    else if (hasPage)
        health.score =
            std::ranges::any_of(
                lines, [](const CauseLine& line) { return line.check->sampling && line.severity != Severity::Notice; })
                ? 99
                : 100;
    return health;
}

} // namespace sitewalk
