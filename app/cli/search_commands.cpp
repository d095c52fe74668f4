#include "cli/command.h"
#include "workflow/site_search.h"

namespace sitewalk::cli {
namespace {

void declareSearch(Usage& usage)
{
    usage.add({"source", Tr::tr("Seek the words as one text in the pages' source.")});
    usage.add({"regex", Tr::tr("Seek a regular expression in the pages' source.")});
    usage.add({"absent", Tr::tr("List the pages whose source does not hold it.")});
    declareScope(usage);
    Output::declare(usage);
}

ExitStatus runSearch(const QCommandLineParser& parser)
{
    return printTable(parser, [&](const ChosenCrawl& chosen, const Conditions&) {
        const QString sought = parser.positionalArguments().mid(1).join(' ');
        if (!parser.isSet("source") && !parser.isSet("regex") && !parser.isSet("absent"))
            return searchSiteText(chosen.database().path(), chosen.crawl, sought, terminalProgress());
        return searchSiteSource(chosen.database().path(), chosen.crawl,
                                {sought, parser.isSet("regex"), parser.isSet("absent")}, terminalProgress());
    });
}

void declareExtract(Usage& usage)
{
    usage.add(
        {"css",
         Tr::tr("A column with the text of these elements, or with SELECTOR@NAME their attribute. May be repeated."),
         "NAME=SELECTOR"});
    usage.add(
        {"regex",
         Tr::tr("A column with what this expression, or its first group, matches in the source. May be repeated."),
         "NAME=PATTERN"});
    usage.add({"xpath", Tr::tr("A column with what this XPath 1.0 expression selects or computes. May be repeated."),
               "NAME=EXPRESSION"});
    declareScope(usage);
    Output::declare(usage);
}

ExitStatus runExtract(const QCommandLineParser& parser)
{
    return printTable(parser, [&](const ChosenCrawl& chosen, const Conditions&) -> Result<ComputedTable> {
        std::vector<CustomColumn> columns;
        for (const EnumEntry& kind : enumLabels<ExtractorKind>()) {
            for (const QString& given : parser.values(kind.key)) {
                if (!given.contains('='))
                    return Error{Tr::tr("--%1 takes a name, “=” and an expression, not “%2”.").arg(kind.key, given)};
                columns.push_back(
                    {given.section('=', 0, 0).trimmed(), ExtractorKind{kind.value}, given.section('=', 1)});
            }
        }
        return extractFromSite(chosen.database().path(), chosen.crawl,
                               columns.empty() ? loadCustomColumns(chosen.database()) : columns, terminalProgress());
    });
}

} // namespace

Command searchCommand()
{
    return {"search", "PROJECT WORDS", Tr::tr("Search the text of pages and documents, or the pages' source."),
            declareSearch, runSearch};
}

Command extractCommand()
{
    return {"extract", "PROJECT", Tr::tr("Extract columns from the stored pages; by default the last ones."),
            declareExtract, runExtract};
}

} // namespace sitewalk::cli
