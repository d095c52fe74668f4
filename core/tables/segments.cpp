#include "tables/segments.h"

#include "base/tr.h"
#include "project/url_table.h"
#include "tables/conditions.h"
#include "tables/sql_rows.h"
#include "tables/visit_columns.h"
#include "url/typed_address.h"

namespace sitewalk {

std::vector<Segment> loadSegments(Database& database)
{
    std::vector<Segment> segments;
    for (Statement rows = database.run("SELECT name, conditions FROM segments ORDER BY name"); rows.next();) {
        Segment& segment = segments.emplace_back(Segment{rows.get<QString>(0)});
        for (const QString& line : rows.get<QString>(1).split('\n')) {
            if (const auto condition = parseCondition(line))
                segment.conditions.push_back(*condition);
        }
    }
    return segments;
}

Result<Segment> findSegment(Database& database, const QString& name)
{
    const std::vector<Segment> segments = loadSegments(database);
    const auto found = std::ranges::find(segments, name, &Segment::name);
    if (found != segments.end())
        return *found;
    QStringList names;
    for (const Segment& segment : segments)
        names << segment.name;
    return Error{Tr::tr("The project has no segment “%1”.").arg(name) +
                 (names.isEmpty() ? QString() : ' ' + Tr::tr("Its segments are: %1.").arg(names.join(", ")))};
}

std::vector<Segment> loadTemplateSegments(Database& database, CrawlId crawl)
{
    std::vector<Segment> segments;
    for (Statement rows = database.run("SELECT " + visits::templateNameSql() +
                                           ", example FROM templates t WHERE crawl_id = ? ORDER BY number",
                                       crawl);
         rows.next();)
        segments.push_back({rows.get<QString>(0), {{"template_example", Relation::Is, rows.get<QString>(1)}}});
    return segments;
}

Result<Segment> findTemplateSegment(Database& database, const CrawlRecord& crawl, const QString& nameOrPage)
{
    const std::vector<Segment> segments = loadTemplateSegments(database, crawl.id);
    if (const auto named = std::ranges::find(segments, nameOrPage, &Segment::name); named != segments.end())
        return *named;
    const auto number =
        database
            .run("SELECT template FROM url_metrics WHERE crawl_id = ? AND url_id = ?", crawl.id,
                 findUrl(database, resolveTypedReference(nameOrPage, crawl.homeUrl).value_or(Url()).text()))
            .single<std::size_t>();
    if (number == 0 || number > segments.size())
        return Error{Tr::tr("“%1” is neither a template nor a page of this crawl. The report templates lists them.")
                         .arg(nameOrPage)};
    return segments[number - 1];
}

Status saveSegment(Database& database, const Segment& segment, const Report& urls)
{
    if (Status checked = checkConditions(urls, segment.conditions); !checked)
        return checked;
    QStringList lines;
    for (const Condition& condition : segment.conditions)
        lines << conditionAsText(condition).replace('\n', ' ');
    database.run("DELETE FROM segments WHERE name = ?", segment.name);
    if (!lines.isEmpty())
        database.run("INSERT INTO segments (name, conditions) VALUES (?, ?)", segment.name, lines.join('\n'));
    return database.status();
}

SegmentMembers::SegmentMembers(Database& database, const Query& query)
{
    if (query.segment.isEmpty() || query.subject != UrlId::None)
        return;
    const QString select = segmentSql(query.crawl, query.segment);
    std::vector<UrlId>& members = m_members.emplace();
    for (Statement rows = database.run(select + " ORDER BY 1"); rows.next();)
        members.push_back(rows.get<UrlId>(0));
}

RowList SegmentMembers::among(const RowList& rows) const
{
    if (isWhole())
        return rows;
    std::vector<std::size_t> kept;
    for (std::size_t index = 0; index < rows.size; ++index) {
        if (const UrlId url = rows.at(index).url; url == UrlId::None || contains(url))
            kept.push_back(index);
    }
    return RowList::of(std::move(kept), rows.at);
}

} // namespace sitewalk
