#include "cli/command.h"
#include "export/map_export.h"
#include "workflow/decisions.h"
#include "workflow/importing.h"

namespace sitewalk::cli {
namespace {

void declareCompare(QCommandLineParser& parser)
{
    declareScope(parser);
    parser.addOption({"with", Tr::tr("The earlier crawl's number. By default the crawl before."), "N"});
    parser.addOption(
        {"with-project", Tr::tr("The project of the earlier crawl. Its host stands for this one's."), "PROJECT"});
    addSwitch(parser, "ignore-noindex",
              Tr::tr("Set aside differences that come from a noindex, as on a staging site."));
    addSwitch(parser, "findings", Tr::tr("Compare the findings instead of the URLs."));
    Output::declare(parser);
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
        const Status removed = removeCrawl(project, static_cast<CrawlId>(**number), terminalProgress());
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

ExitStatus runRedirects(const QCommandLineParser& parser)
{
    const QMap<QString, MapFormat> formats{
        {"csv", MapFormat::Csv}, {"nginx", MapFormat::Nginx}, {"apache", MapFormat::Apache}};
    const QString format = parser.value("for").toLower();
    if (!parser.isSet("output") || (parser.isSet("for") && !formats.contains(format)))
        return fail({Tr::tr("Name the file to write with --output, and with --for one of csv, nginx and apache.")});
    const auto chosen = ChosenCrawl::from(parser);
    const QString path = parser.value("output");
    const auto rules = chosen ? exportFixedMap(chosen->database(), chosen->crawl.id,
                                               formats.value(format, mapFormatOfPath(path)), path)
                              : chosen.error();
    if (!rules)
        return fail(rules.error());
    return sayOrFail((rules->summary() + '\n' + rules->caveat()).trimmed());
}

} // namespace

Command compareCommand()
{
    return {"compare", "PROJECT", Tr::tr("List how two crawls differ."), declareCompare, runCompare};
}

Command deleteCommand()
{
    const auto declare = [](QCommandLineParser& parser) {
        parser.addOption({"crawl", Tr::tr("The crawl to delete."), "N"});
        parser.addOption({"logs", Tr::tr("Forget the imported logs.")});
    };
    return {"delete", "PROJECT --crawl N | --logs", Tr::tr("Delete a crawl, or the imported logs."), declare,
            runDelete};
}

Command verifyCommand()
{
    const auto declare = [](QCommandLineParser& parser) {
        parser.addOption(
            {"ranges", Tr::tr("Use an engine's published address ranges instead of DNS. May be repeated."), "FILE"});
        ChosenCrawl::declare(parser);
    };
    return {"verify", "PROJECT", Tr::tr("Tell genuine bots in the logs from impostors."), declare, runVerify};
}

Command redirectsCommand()
{
    const auto declare = [](QCommandLineParser& parser) {
        parser.addOption({"output", Tr::tr("The file to write."), "PATH"});
        parser.addOption(
            {"for", Tr::tr("csv, nginx or apache. By default .csv and .conf tell the first two."), "FORMAT"});
        ChosenCrawl::declare(parser);
    };
    return {"redirects", "PROJECT --output PATH", Tr::tr("Write the last migration's mended map."), declare,
            runRedirects};
}

} // namespace sitewalk::cli
