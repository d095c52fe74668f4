#include "audit/check_facets.h"

#include "audit/findings_by_page.h"
#include "audit/results.h"
#include "base/tr.h"
#include "project/url_table.h"

namespace sitewalk {
namespace {

Facet::UrlTest testOfMembership(std::vector<UrlId> urls)
{
    std::vector<bool> isMember(urls.empty() ? 0 : raw(std::ranges::max(urls)) + 1);
    for (const UrlId url : urls)
        isMember[raw(url)] = true;
    return [members = std::move(isMember)](UrlId url, UrlId) { return raw(url) < members.size() && members[raw(url)]; };
}

Facet::UrlTest loadTestOfFindings(const Check& check, FindingMatch match, Database& database, CrawlId crawl)
{
    const CheckState state = loadCheckResult(database, crawl, check).state;
    if (state == CheckState::NotRun)
        return {};
    const auto findings = std::make_shared<const FindingsByPage>(database, crawl, check);
    if (match == FindingMatch::Page) {
        std::vector<UrlId> pages = findings->pages();
        std::erase_if(pages, [count = urlIdCount(database)](UrlId page) { return raw(page) >= count; });
        return testOfMembership(std::move(pages));
    }

    std::vector<UrlId> values;
    Statement idOf(database, "SELECT id FROM urls WHERE url = ?");
    for (const Evidence& evidence : findings->evidence())
        values.push_back(idOf.run(evidence.value).single<UrlId>());
    if (match == FindingMatch::Value)
        return testOfMembership(std::move(values));
    return [findings, values, isValue = testOfMembership(values)](UrlId page, UrlId target) {
        return isValue(target, {}) && std::ranges::any_of(findings->evidenceOn(page),
                                                          [&](std::uint32_t index) { return values[index] == target; });
    };
}

} // namespace

Facet facetOfCheck(const Check& check)
{
    Facet facet = facetOfFindings(check, check.texts.title, FindingMatch::Page);
    facet.description = check.texts.why;
    return facet;
}

Facet facetOfFindings(const Check& check, const QString& label, FindingMatch match, const QString& sql)
{
    return {.key = check.id,
            .label = label,
            .sql = sql,
            .loadUrlTest = std::bind_front(loadTestOfFindings, std::cref(check), match),
            .description = Tr::tr("The rows behind the check “%1”.").arg(check.texts.title) + ' ' + check.texts.why};
}

} // namespace sitewalk
