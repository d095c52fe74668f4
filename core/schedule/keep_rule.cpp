#include "schedule/keep_rule.h"

#include "base/tr.h"

#include <set>

namespace sitewalk {
namespace {

constexpr int daysKeptWhole = 7;
constexpr int daysKeptWeekly = 91;

// The first day of the week or the month of which one audit stays.
QDate spanOf(QDate date, QDate today)
{
    return date.addDays(1 - (date.daysTo(today) <= daysKeptWeekly ? date.dayOfWeek() : date.day()));
}

} // namespace

Result<KeepRule> KeepRule::parse(const QString& key)
{
    if (key == "all" || key == "thin")
        return KeepRule{key == "all" ? Kind::All : Kind::Thinned};
    if (key.toInt() >= fewestKept)
        return KeepRule{Kind::Last, key.toInt()};
    return Error{Tr::tr("The crawls to keep are all, thin, or a number from %1 up, not “%2”.")
                     .arg(QString::number(fewestKept), key)};
}

QString KeepRule::key() const
{
    return kind == Kind::Last ? QString::number(count) : kind == Kind::All ? "all" : "thin";
}

std::vector<CrawlId> KeepRule::crawlsToDelete(const Crawls& crawls, QDate today, const std::set<CrawlId>& needed) const
{
    std::set<CrawlId> kept;
    for (const CrawlRecord& crawl : crawls) {
        if (kind == Kind::All || crawl.kind != CrawlKind::Site || crawl.state == CrawlState::Unfinished ||
            crawl.label != CrawlLabel() || needed.contains(crawl.id))
            kept.insert(originalOf(crawls, crawl).id);
    }
    int newer = 0;
    std::set<QDate> spans;
    for (auto crawl = crawls.rbegin(); crawl != crawls.rend(); ++crawl) {
        if (&originalOf(crawls, *crawl) != &*crawl || crawl->kind != CrawlKind::Site ||
            crawl->state != CrawlState::Finished)
            continue;
        const QDate date = crawl->startedAt.toLocalTime().date();
        const bool standsForSpan = spans.insert(spanOf(date, today)).second || date.daysTo(today) <= daysKeptWhole;
        if (++newer <= (kind == Kind::Last ? count : fewestKept) || (kind == Kind::Thinned && standsForSpan))
            kept.insert(crawl->id);
    }
    std::vector<CrawlId> doomed;
    for (auto crawl = crawls.rbegin(); crawl != crawls.rend(); ++crawl) {
        if (!kept.contains(originalOf(crawls, *crawl).id))
            doomed.push_back(crawl->id);
    }
    return doomed;
}

} // namespace sitewalk
