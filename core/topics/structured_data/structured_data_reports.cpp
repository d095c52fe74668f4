#include "audit/check_facets.h"
#include "base/ascii.h"
#include "base/tr.h"
#include "project/page_reader.h"
#include "tables/computed_rows.h"
#include "tables/page_rows.h"
#include "tables/visit_columns.h"
#include "topics/structured_data/item_summary.h"
#include "topics/structured_data/schema_org_facts.h"
#include "topics/structured_data/structured_data.h"

namespace sitewalk {
namespace {

void unpackItemRows(std::string_view packed, UnpackedCells& out)
{
    for (const ItemSummary& item : unpackSummaries(packed)) {
        const qint64 errors = std::ranges::count_if(item.problems, &Problem::isError);
        out.cells.insert(out.cells.end(), {qint64{raw(item.format)}, out.keep(item.type), errors,
                                           qint64{std::ssize(item.problems) - errors}, out.keep(item.richResults),
                                           out.keep(item.retiredRichResult)});
    }
}

void unpackProblemRows(std::string_view packed, UnpackedCells& out)
{
    for (const ItemSummary& item : unpackSummaries(packed)) {
        for (const Problem& problem : item.problems)
            out.cells.insert(out.cells.end(), {out.keep(problem.type), out.keep(std::string(problem.firstProperty())),
                                               qint64{raw(problem.kind())}, out.keep(problem.value),
                                               out.keep(problem.sentence().toStdString()), out.keep(item.type),
                                               qint64{raw(item.format)}});
    }
}

Facet facetOfFilled(const char* key, const QString& label, std::size_t column)
{
    return {.key = key, .label = label, .accepts = [column](const Row& row) {
                return row.cells[column] != Cell() && row.cells[column] != Cell(qint64{0});
            }};
}

std::vector<Facet> itemFacets()
{
    std::vector<Facet> facets{facetOfFilled("errors", Tr::tr("With errors"), 3),
                              facetOfFilled("warnings", Tr::tr("With warnings"), 4),
                              facetOfFilled("rich-result", Tr::tr("Eligible for a rich result"), 5),
                              facetOfFilled("retired", Tr::tr("Rich result retired"), 6)};
    std::ranges::move(facetsOfEach<MarkupFormat>(1), std::back_inserter(facets));
    return facets;
}

std::vector<Facet> markedUpPageFacets()
{
    static const CheckList checks = structuredDataChecks();
    std::vector<Facet> facets{{"none", Tr::tr("Without structured data"),
                               QString("p.facts_version >= %1 AND %2 IS NULL")
                                   .arg(facts::structuredItems.version)
                                   .arg(factSql(facts::structuredItems))}};
    for (const Check& check : checks) {
        if (!std::string_view(check.id).starts_with("open-graph"))
            facets.push_back(facetOfCheck(check));
    }
    return facets;
}

} // namespace

const Report& reports::structuredData()
{
    using enum ColumnType;
    static const Report report{
        .id = "structured-data",
        .title = Tr::tr("Items"),
        .whenEmpty = Tr::tr("No page is known to have JSON-LD, Microdata or RDFa."),
        .columns = {{"url", Tr::tr("Page"), Url},
                    enumColumn<MarkupFormat>("format", Tr::tr("Format"), {}),
                    {"type", Tr::tr("Type")},
                    {"errors", Tr::tr("Errors"), Integer},
                    {"warnings", Tr::tr("Warnings"), Integer},
                    {.key = "rich_result", .heading = Tr::tr("Eligible for"), .width = 36},
                    {"retired_rich_result", Tr::tr("Retired rich result"), Text, {}, hiddenAtFirst}},
        .facets = itemFacets(),
        .open = rowsPackedInPages(factSql(facts::structuredItems), unpackItemRows)};
    return report;
}

const Report& reports::structuredDataProblems()
{
    using enum ColumnType;
    static const Report report{.id = "structured-data-problems",
                               .title = Tr::tr("Problems"),
                               .whenEmpty = Tr::tr("No problem is known in the items that could be read."),
                               .columns = {{.key = "url", .heading = Tr::tr("Page"), .type = Url, .width = 22},
                                           {"type", Tr::tr("Type")},
                                           {"property", Tr::tr("Property")},
                                           enumColumn<ProblemKind>("problem", Tr::tr("Problem"), {}),
                                           {"value", Tr::tr("Value")},
                                           {"message", Tr::tr("Explanation")},
                                           {"item", Tr::tr("Top-level item"), Text, {}, hiddenAtFirst},
                                           enumColumn<MarkupFormat>("format", Tr::tr("Format"), {}, hiddenAtFirst)},
                               .facets = facetsOfEach<ProblemKind>(3),
                               .open = rowsPackedInPages(factSql(facts::structuredItems), unpackProblemRows)};
    return report;
}

const Report& reports::structuredDataPages()
{
    using enum ColumnType;
    using visits::hidden, visits::shown;
    static const Report report{.id = "structured-data-pages",
                               .title = Tr::tr("Pages"),
                               .whenEmpty = Tr::tr("No HTML page has been fetched."),
                               .columns = {shown("url"),
                                           shown("indexable"),
                                           {"types", Tr::tr("Top-level types"), Text, factSql(facts::topLevelTypes)},
                                           {"syntax_error", Tr::tr("JSON error"), Text, factSql(facts::jsonLdError)},
                                           hidden("template")},
                               .facets = markedUpPageFacets(),
                               .open = sqlRows(visits::table(visits::isLivePage()))};
    return report;
}

} // namespace sitewalk
