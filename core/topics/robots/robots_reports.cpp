#include "base/tr.h"
#include "tables/visit_columns.h"
#include "topics/robots/robots.h"

namespace sitewalk {

using namespace visits;

const Report& reports::directives()
{
    using enum ColumnType;
    static const Report report = withoutIdleInlinks(
        {.id = "directives",
         .title = Tr::tr("Directives"),
         .whenEmpty = Tr::tr("No URL has a robots meta tag or an X-Robots-Tag header."),
         .columns = {shown("url"),
                     {"directive", Tr::tr("Directive"), Text, "d.name"},
                     {"value", Tr::tr("Value"), Text, "d.value"},
                     {"bot", Tr::tr("For bot"), Text, "d.bot"},
                     enumColumn<DirectiveSource>("source", Tr::tr("Declared in"), "d.source"),
                     shown("indexable"),
                     shown("inlinks"),
                     hidden("status"),
                     hidden("title"),
                     hidden("page"),
                     shown("referrers")},
         .facets = {{"noindex", Tr::tr("noindex"), "d.name IN ('noindex', 'none')"},
                    {"nofollow", Tr::tr("nofollow"), "d.name IN ('nofollow', 'none')"},
                    {"other-limits", Tr::tr("Other restrictions"),
                     "d.name NOT IN ('noindex', 'nofollow', 'none', 'index', 'follow', 'all', 'archive')"},
                    {"header", Tr::tr("From headers"), is("d.source", DirectiveSource::Header)}},
         .open = sqlRows(joinedTo("directives", "d.id"))});
    return report;
}

const Report& reports::blocked()
{
    static const Report report = withoutIdleInlinks(
        {.id = "blocked",
         .title = Tr::tr("Blocked"),
         .whenEmpty = Tr::tr(
             "None of the URLs found is blocked for the bot that crawled. A rule for a single search engine shows under Indexability."),
         .columns = {shown("url"),
                     {"rule", Tr::tr("Rule"), ColumnType::Text, "v.robots_rule"},
                     {"line", Tr::tr("Line"), ColumnType::Code, "v.robots_line"},
                     shown("inlinks"),
                     shown("found_on"),
                     hidden("depth"),
                     hidden("internal"),
                     shown("referrers")},
         .facets = {{"internal", Tr::tr("Internal"), "v.internal"}, {"external", Tr::tr("External"), "NOT v.internal"}},
         .open = sqlRows(table(is("v.outcome", Outcome::Blocked)))});
    return report;
}

} // namespace sitewalk
