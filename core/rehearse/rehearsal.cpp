#include "rehearse/rehearsal.h"

#include "base/tr.h"
#include "rehearse/rule_review.h"

#include <QLocale>

namespace sitewalk {

const ChangeRemark* Rehearsal::obstacle() const
{
    const auto found = std::ranges::find_if(remarks, [](const ChangeRemark& remark) {
        return remark.problem == rules::Problem::Invalid && remark.severity == Severity::Error;
    });
    return found == remarks.end() ? nullptr : &*found;
}

QString Rehearsal::summary() const
{
    const auto counted = [](std::size_t count) { return QLocale().toString(static_cast<qint64>(count)); };
    const std::size_t known = site->internalUrls().size();
    QStringList ofAssistants;
    if (!aiBots.refused.isEmpty())
        ofAssistants << Tr::tr("Of the AI bots, robots.txt would newly refuse %1.").arg(aiBots.refused.join(", "));
    if (!aiBots.admitted.isEmpty())
        ofAssistants << Tr::tr("Of the AI bots, robots.txt would newly let in %1.").arg(aiBots.admitted.join(", "));
    if (effects.ofUrls.empty())
        return ofAssistants.isEmpty()
                   ? Tr::tr("Nothing would change. URLs tried: %1.").arg(counted(known))
                   : Tr::tr("Nothing would change for search engines.") + ' ' + ofAssistants.join(' ');
    std::size_t lost = 0;
    std::size_t unknown = 0;
    qint64 clicks = 0;
    for (const Effect& effect : effects.ofUrls) {
        unknown += effect.kind == UrlEffect::Unknown ? 1 : 0;
        lost += effect.losesTraffic() ? 1 : 0;
        clicks += effect.losesTraffic() && !effect.sparesGoogle ? (*site)[effect.url].clicks.value_or(0) : 0;
    }
    QStringList sentences{
        Tr::tr("URLs that would change: %1 of %2.").arg(counted(effects.ofUrls.size() - unknown), counted(known))};
    if (lost > 0)
        sentences << Tr::tr("At risk: %1.").arg(counted(lost));
    if (lost > 0 &&
        std::ranges::any_of(site->internalUrls(), [this](UrlId id) { return (*site)[id].clicks.has_value(); }))
        sentences << Tr::tr("Clicks at stake: %1.").arg(QLocale().toString(clicks));
    if (unknown > 0)
        sentences << Tr::tr("Unknown: %1.").arg(counted(unknown));
    return (sentences + ofAssistants).join(' ');
}

QStringList Rehearsal::caveats() const
{
    QStringList sentences;
    const CrawlRecord& crawl = site->crawl();
    if (crawl.kind != CrawlKind::Site)
        sentences << Tr::tr("This crawl did not follow links, so orphan pages and depth cannot be rehearsed.");
    else if (crawl.partial || crawl.state != CrawlState::Finished)
        sentences << Tr::tr("The crawl covered only part of the site, so a page may have links that it did not see.");
    if (effects.movesToUnseenPages > 0)
        sentences << Tr::tr("A page that moves to a URL which this crawl has not seen is taken to keep its links.");
    return sentences;
}

std::shared_ptr<const Rehearsal> rehearse(std::shared_ptr<const KnownSite> site, const PlannedChange& change,
                                          Database& database, const Report& urls, const Cancel& cancel)
{
    const auto made =
        std::make_shared<Rehearsal>(Rehearsal{.change = prepareChange(change, *site, database, urls, cancel)});
    made->site = std::move(site);
    RuleReview review(*made->site, made->change);
    Overlay overlay(*made->site, made->change, std::bind_front(&RuleReview::noteAnswer, &review));
    made->remarks = made->change.remarks;
    for (const rules::Remark& remark : overlay.tester().check())
        made->remarks.push_back(
            {{ChangePart::Redirects, remark.line}, remark.problem, remark.severity, remark.message});
    if (!made->obstacle()) {
        made->effects = findEffects(overlay, cancel);
        if (const auto& robots = made->change.robots)
            made->aiBots = made->site->aiBotsTreatedOtherwise(made->site->robotsOf(made->site->home()), *robots);
        std::ranges::move(review.remarks(overlay, made->effects, cancel), std::back_inserter(made->remarks));
    }
    std::ranges::stable_sort(made->remarks, {},
                             [](const ChangeRemark& remark) { return std::pair(remark.severity, remark.where); });
    return made;
}

} // namespace sitewalk
