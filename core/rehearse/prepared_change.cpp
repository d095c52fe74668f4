#include "rehearse/prepared_change.h"

#include "base/tr.h"
#include "rehearse/rule_file.h"
#include "robots/pattern.h"
#include "robots/robots_lint.h"
#include "tables/conditions.h"
#include "tables/row_filter.h"
#include "tables/segments.h"
#include "url/typed_address.h"

#include <QRegularExpression>

namespace sitewalk {
namespace {

constexpr qsizetype longestQuotedLine = 300;

class PageFinder {
public:
    PageFinder(const KnownSite& site, Database& database, const Report& urls, const Cancel& cancel)
        : m_site(site), m_database(database), m_urls(urls), m_cancel(cancel)
    {
    }

    PreparedChange::LinesOfPages find(ChangePart part, const QStringList& lines,
                                      std::vector<ChangeRemark>& remarks) const
    {
        PreparedChange::LinesOfPages found;
        for (int number = 1; number <= lines.size() && !m_cancel.requested(); ++number) {
            const QString line = lines[number - 1].trimmed();
            if (line.isEmpty() || line.startsWith('#'))
                continue;
            QStringList doubts;
            const auto pages =
                line.startsWith('/') || line.contains(absoluteUrl()) ? pagesAt(line) : pagesWhere(line, doubts);
            if (!pages) {
                remarks.push_back({{part, number}, rules::Problem::Invalid, Severity::Error, pages.error().message});
                continue;
            }
            if (pages->empty())
                remarks.push_back(
                    {{part, number},
                     rules::Problem::MatchesNothing,
                     Severity::Warning,
                     (QStringList{Tr::tr("The project knows no URL that this line names.")} + doubts).join(' ')});
            for (const UrlId page : *pages)
                found.try_emplace(page, number);
        }
        return found;
    }

private:
    using Pages = Result<std::vector<UrlId>>;

    static const QRegularExpression& absoluteUrl()
    {
        static const QRegularExpression start("^https?://", QRegularExpression::CaseInsensitiveOption);
        return start;
    }

    template <class Test>
    std::vector<UrlId> internalWhere(const Test& test) const
    {
        std::vector<UrlId> pages;
        std::ranges::copy_if(m_site.internalUrls(), std::back_inserter(pages), test);
        return pages;
    }

    Pages pagesAt(const QString& line) const
    {
        const auto typed = resolveTypedReference(line, m_site.home());
        if (!typed)
            return Error{Tr::tr("“%1” is neither an http or https URL nor a path.").arg(withoutPassword(line))};
        const Url url = m_site.crawl().standIn().onPreview(*typed);
        if (line.contains('*'))
            return internalWhere([&, pattern = url.identity() + '$'](UrlId id) {
                return matchesRobotsPattern(pattern, m_site[id].url.identity());
            });
        const UrlId id = m_site.idOf(url);
        return m_site[id].isInternal ? std::vector{id} : std::vector<UrlId>();
    }

    Pages pagesWhere(const QString& line, QStringList& doubts) const
    {
        // "title contains pots and pans" is one condition.
        auto conditions = parseConditions(m_urls, line.split(" and ", Qt::KeepEmptyParts, Qt::CaseInsensitive));
        if (!conditions)
            conditions = parseConditions(m_urls, {line});
        if (!conditions)
            return conditions.error();
        doubts = doubtsAboutConditions(m_urls, *conditions);
        // A URL that no crawl has fetched has no other column.
        if (std::ranges::all_of(*conditions, [](const Condition& condition) { return condition.column == "url"; })) {
            const RowFilter filter({.id = "", .columns = {{"url", {}, ColumnType::Url}}}, {.conditions = *conditions});
            return internalWhere([&](UrlId id) { return filter.passes({.cells = {m_site[id].url.toString()}}); });
        }
        const SegmentMembers members(m_database, {.crawl = m_site.crawl().id, .segment = {&m_urls, *conditions}});
        return internalWhere([&](UrlId id) { return members.contains(id); });
    }

    const KnownSite& m_site;
    Database& m_database;
    const Report& m_urls;
    const Cancel& m_cancel;
};

} // namespace

QString PreparedChange::describe(ChangeLine where) const
{
    const QString text = lines[raw(where.part)].value(where.line - 1).trimmed().left(longestQuotedLine).simplified();
    const QString quoted = Tr::tr("Line %1: %2").arg(QString::number(where.line), text);
    switch (where.part) {
    case ChangePart::Redirects:
        return where.line > 0 ? quoted : QString();
    case ChangePart::Robots:
        return where.line > 0 ? "robots.txt · " + quoted : "robots.txt";
    default:
        return enumEntry(where.part).label + ": " + text;
    }
}

PreparedChange prepareChange(const PlannedChange& change, const KnownSite& site, Database& database, const Report& urls,
                             const Cancel& cancel)
{
    PreparedChange prepared{
        rulesInText(change.redirects, change.redirectsFile, site.crawl().standIn().onLiveSite(site.home()), cancel)};
    for (const ChangePart part : allChangeParts)
        prepared.lines[raw(part)] = change.textOf(part).split('\n');
    const PageFinder finder(site, database, urls, cancel);
    prepared.removed = finder.find(ChangePart::Removed, prepared.lines[raw(ChangePart::Removed)], prepared.remarks);
    prepared.noindex = finder.find(ChangePart::Noindex, prepared.lines[raw(ChangePart::Noindex)], prepared.remarks);
    if (!change.robots)
        return prepared;
    const std::string bytes = change.robots->toStdString();
    prepared.robots.emplace(200, bytes, site.bot());
    // Crawlers read any file, so even its errors stop no rehearsal.
    for (const LintFinding& finding : lintRobots(bytes)) {
        if (finding.severity == Severity::Error)
            prepared.remarks.push_back(
                {{ChangePart::Robots, finding.line}, rules::Problem::Invalid, Severity::Warning, finding.message});
    }
    return prepared;
}

} // namespace sitewalk
