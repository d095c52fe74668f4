#include "base/tr.h"
#include "tables/computed_rows.h"
#include "tables/link_rows.h"
#include "tables/visit_columns.h"
#include "topics/links/links.h"

#include <set>

namespace sitewalk {

using namespace visits;

namespace {

std::vector<Row> listClickPath(Database& database, const Query& query)
{
    std::vector<Row> rows;
    LinkReader reader(database, query.crawl);
    Statement step(
        database, "SELECT depth, found_on_id FROM url_metrics WHERE crawl_id = ? AND url_id = ? AND depth IS NOT NULL");
    std::set<UrlId> seen;
    for (UrlId at = query.subject; seen.insert(at).second && step.run(query.crawl, at).next();
         at = step.get<UrlId>(1)) {
        const LinkReader::UrlState state = reader.stateOf(at);
        Row row{.url = at, .cells = {step.get<qint64>(0), state.url, toCell(state.status), {}, {}, {}}};
        for (const StoredLink& link : reader.linksFrom(step.get<UrlId>(1))) {
            if (link.target == at &&
                (link.kind == LinkKind::Hyperlink || link.kind == LinkKind::Redirect || isResource(link.kind))) {
                row.cells[3] = qint64{raw(link.kind)};
                row.cells[4] = toQString(link.anchor);
                row.cells[5] = qint64{raw(link.position)};
                break;
            }
        }
        rows.push_back(std::move(row));
    }
    std::ranges::reverse(rows);
    return rows;
}

} // namespace

const Report& reports::links()
{
    using namespace linkColumns;
    static const Report report = linkReport(
        "links", Tr::tr("All links"), Tr::tr("No link has been found."), LinkChoice::All,
        {source(), target(), kind(), anchor(), nofollow(), position(), status(), fragment(), renderedOnly(), rel()});
    return report;
}

const Report& reports::inlinks()
{
    using namespace linkColumns;
    static const Report report =
        linkReport("inlinks", Tr::tr("Inlinks"), Tr::tr("No other URL refers to this one."), LinkChoice::ToSubject,
                   {source(), anchor(), kind(), position(), nofollow(), fragment().hidden(), renderedOnly().hidden(),
                    rel().hidden()});
    return report;
}

const Report& reports::outlinks()
{
    using namespace linkColumns;
    static const Report report = linkReport(
        "outlinks", Tr::tr("Outlinks"),
        Tr::tr("No links were read from this URL. Error pages and external pages are not searched for links."),
        LinkChoice::FromSubject,
        {target(), status(), anchor(), kind(), position(), nofollow(), outcome(), fragment().hidden(),
         renderedOnly().hidden(), rel().hidden()});
    return report;
}

const Report& reports::clickPath()
{
    static const Report report{.id = "click-path",
                               .title = Tr::tr("Path from home"),
                               .whenEmpty = Tr::tr("No chain of links is known from the start page to this URL."),
                               .columns = {shown("depth"),
                                           shown("url"),
                                           shown("status"),
                                           enumColumn<LinkKind>("kind", Tr::tr("Reached by"), {}),
                                           {"anchor", Tr::tr("Anchor text")},
                                           enumColumn<LinkPosition>("position", Tr::tr("Position"), {})},
                               .open = listedRows(listClickPath)};
    return report;
}

const Report& reports::depth()
{
    using enum ColumnType;
    static const SqlTable pages = table(isLivePage() + " AND m.depth IS NOT NULL");
    static const Report report{
        .id = "depth",
        .title = Tr::tr("Depth"),
        .whenEmpty = Tr::tr("No HTML page has been fetched."),
        .columns = {{"depth", Tr::tr("Depth"), Integer, "depth"},
                    {"pages", Tr::tr("Pages"), Integer, "pages"},
                    {"share", Tr::tr("Share"), Percent, "share"},
                    {"indexable", Tr::tr("Indexable"), Integer, "indexable"}},
        .open = sqlRows(
            {.from =
                 "(SELECT m.depth, count(*) AS pages, count(*) * 1.0 / sum(count(*)) OVER () AS share, sum(v.reason IS NULL) AS indexable FROM " +
                 pages.from + " WHERE " + pages.where + " GROUP BY m.depth)",
             .where = "1",
             .key = "depth",
             .isSummary = true})};
    return report;
}

const Report& reports::pagesAtDepth()
{
    static const Report report{
        .id = "pages-at-depth",
        .title = Tr::tr("Pages by depth"),
        .whenEmpty = Tr::tr("No HTML page has been fetched."),
        .columns = {shown("url"), shown("depth"), shown("inlinks"), shown("indexable"), shown("title"),
                    hidden("found_on"), hidden("words")},
        .facets = {{"deep", Tr::tr("4 clicks or more"), "m.depth >= 4"},
                   {"unreached", Tr::tr("No path from home"), "m.url_id IS NOT NULL AND m.depth IS NULL"}},
        .open = sqlRows(table(isLivePage() + " AND ($depth IS NULL OR m.depth = $depth)"))};
    return report;
}

} // namespace sitewalk
