#include "cli/command.h"
#include "workflow/decisions.h"
#include "workflow/importing.h"

namespace sitewalk::cli {
namespace {

void declareCompare(Usage& usage)
{
    declareScope(usage);
    usage.add({"with", Tr::tr("The earlier crawl's number. By default the crawl before."), "N"});
    usage.add({"with-project", Tr::tr("The project of the earlier crawl. Its host stands for this one's."), "PROJECT"});
    addSwitch(usage, "ignore-noindex", Tr::tr("Ignore differences that come from a noindex, as on a staging site."));
    addSwitch(usage, "findings", Tr::tr("Compare the findings instead of the URLs."));
    Output::declare(usage);
}

ExitStatus runCompare(const QCommandLineParser& parser)
{
    const auto with = numberOf(parser, "with");
    if (!with)
        return fail(with.error());
    return printTable(parser, [&](const ChosenCrawl& chosen, const Conditions& segment) {
        return compareCrawls({{chosen.database().path(), raw(chosen.crawl.id)},
                              {parser.value("with-project"), *with},
                              isSwitchedOn(parser, "ignore-noindex"),
                              isSwitchedOn(parser, "findings"),
                              segment},
                             terminalProgress());
    });
}

ExitStatus runDelete(const QCommandLineParser& parser)
{
    const auto number = numberOf(parser, "crawl");
    if (!number || parser.positionalArguments().size() != 1 || number->has_value() == parser.isSet("logs"))
        return fail(number ? Error{Tr::tr("Name a project, and either --crawl N or --logs.")} : number.error());
    const QString project = parser.positionalArguments().constFirst();
    if (*number) {
        const Status removed = removeCrawls(project, {static_cast<CrawlId>(**number)}, terminalProgress());
        return sayOrFail(removed ? Result<QString>(Tr::tr("Deleted.")) : removed.error());
    }
    const auto chosen = ChosenCrawl::from(parser, ChosenCrawl::Analysis::NotNeeded);
    return chosen ? changeAndAnalyse(*chosen, forgetImportedLogs(), [] { return Tr::tr("Deleted."); })
                  : fail(chosen.error());
}

ExitStatus runVerify(const QCommandLineParser& parser)
{
    const auto chosen = ChosenCrawl::from(parser, ChosenCrawl::Analysis::NotNeeded);
    return sayOrFail(
        chosen ? verifyBots(chosen->database().path(), chosen->crawl.id, parser.values("ranges"), terminalProgress())
               : chosen.error());
}

} // namespace

Command compareCommand()
{
    return {"compare", "PROJECT", Tr::tr("List how two crawls differ."), declareCompare, runCompare};
}

Command deleteCommand()
{
    const auto declare = [](Usage& usage) {
        usage.add({"crawl", Tr::tr("The crawl to delete."), "N"});
        usage.add({"logs", Tr::tr("Forget the imported logs.")});
    };
    return {"delete", "PROJECT --crawl N | --logs", Tr::tr("Delete a crawl, or the imported logs."), declare,
            runDelete};
}

Command verifyCommand()
{
    const auto declare = [](Usage& usage) {
        usage.add({"ranges", Tr::tr("Use a search engine's published address ranges instead of DNS. May be repeated."),
                   "FILE"});
        ChosenCrawl::declare(usage);
    };
    return {"verify", "PROJECT", Tr::tr("Tell genuine bots in the logs from impostors."), declare, runVerify};
}

} // namespace sitewalk::cli
