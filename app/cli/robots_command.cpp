#include "catalogue/catalogue.h"
#include "cli/ai_flags.h"
#include "cli/command.h"
#include "rehearse/robots_workbench.h"
#include "url/typed_address.h"
#include "workflow/project.h"
#include "workflow/robots_tester.h"

namespace sitewalk::cli {
namespace {

void declareRobots(Usage& usage)
{
    usage.add({"file", Tr::tr("The robots.txt to test."), "ROBOTS"});
    usage.add(
        {"bot", Tr::tr("Whose reading of it; sitewalk-cli bots lists them. By default sitewalk."), "ID", "sitewalk"});
    usage.add({"agent", Tr::tr("Replace the bot's name and keep its dialect."), "TOKEN"});
    usage.add({"matrix", Tr::tr("Give each URL's verdict for every bot.")});
    usage.add({"lint", Tr::tr("List the file's problems instead.")});
    usage.add({"project", Tr::tr("With --lint: also check the rules against this project's latest crawl."), "PROJECT"});
    usage.add({"what-if", Tr::tr("List what the file would change for this project's latest crawl."), "PROJECT"});
    usage.add({"segment", Tr::tr("With --what-if: only the URLs of this saved segment."), "NAME"});
    declareAssistantFlags(usage);
    Output::declare(usage);
}

struct LoadedTrial {
    std::shared_ptr<const RobotsTrial> trial;
    SegmentMembers segment;
};

Result<LoadedTrial> loadTrial(const QString& path, const QString& segmentName = {})
{
    const auto project = openAnalysedOrSay(path, {});
    const auto crawl = project ? project->crawl({}) : project.error();
    const auto segment = !crawl                 ? crawl.error()
                         : segmentName.isNull() ? Segment()
                                                : findSegment(*project->database, segmentName);
    if (!segment)
        return segment.error();
    Database& database = *project->database;
    const Transaction oneView(database);
    LoadedTrial loaded{std::make_shared<const RobotsTrial>(database, *crawl),
                       SegmentMembers(database, {.crawl = crawl->id, .segment = urlsWhere(segment->conditions)})};
    if (database.failed())
        return database.status().error();
    return loaded;
}

ExitStatus printProblems(const QCommandLineParser& parser, const QByteArray& robots, const Output& output)
{
    const auto loaded = parser.isSet("project") ? loadTrial(parser.value("project")) : LoadedTrial();
    return loaded ? output.print(workbench::problems().columns, lintRows(lintRobots(robots, loaded->trial.get(), {})))
                  : fail(loaded.error());
}

ExitStatus printVerdicts(const QCommandLineParser& parser, const QByteArray& robots, const Bot& bot,
                         const Output& output)
{
    if (const QString warning = warningAmong(lintRobots(robots, nullptr, {})); !warning.isEmpty())
        say(parser.value("file") + ": " + warning);
    const bool hasChosenBot = parser.isSet("bot") || parser.isSet("agent");
    if (parser.isSet("what-if")) {
        const auto loaded = loadTrial(parser.value("what-if"), parser.value("segment"));
        if (!loaded)
            return fail(loaded.error());
        if (!loaded->trial->caveat().isEmpty())
            say(loaded->trial->caveat());
        if (!hasChosenBot)
            std::ranges::for_each(enginesThatDiffer(*loaded->trial, robots, bot, loaded->segment), say);
        return output.print(workbench::whatIf().columns,
                            tryRobots(loaded->trial, robots, {bot}, loaded->segment, {}).rows);
    }
    const QStringList addresses = parser.positionalArguments();
    if (const auto bad = std::ranges::find_if_not(addresses, isTestable); bad != addresses.end())
        return fail({Tr::tr("“%1” is neither an http or https URL nor a path.").arg(withoutPassword(*bad))});
    if (parser.isSet("matrix"))
        return output.print(workbench::matrix().columns, testRobotsForAllBots(robots, addresses));
    if (!hasChosenBot)
        std::ranges::for_each(enginesThatDiffer(robots, bot, addresses), say);
    return output.print(workbench::verdicts().columns, testRobots(robots, {bot}, addresses));
}

ExitStatus runRobots(const QCommandLineParser& parser)
{
    if (asksAboutAssistants(parser))
        return runRobotsForAssistants(parser);
    const std::array tasks{parser.isSet("lint"), parser.isSet("what-if"), !parser.positionalArguments().isEmpty()};
    if (!parser.isSet("file") || std::ranges::count(tasks, true) != 1)
        return fail({Tr::tr(
            "Name a file and then URLs or paths, or --lint, or --what-if, as in: sitewalk-cli robots --file robots.txt /admin/")});
    const auto output = Output::from(parser);
    if (!output)
        return fail(output.error());
    const auto bot = findBot(parser.value("bot"));
    if (!bot)
        return fail(bot.error());
    const auto robots = readRobotsFile(parser.value("file"));
    if (!robots)
        return fail(robots.error());
    if (parser.isSet("lint"))
        return printProblems(parser, *robots, *output);
    return printVerdicts(parser, *robots,
                         parser.isSet("agent") ? renamedBot(*bot, parser.value("agent").trimmed()) : *bot, *output);
}

} // namespace

Command robotsCommand()
{
    return {"robots", "--file ROBOTS [URL...]",
            Tr::tr("Test a robots.txt: against URLs, for problems, or against a crawl."), declareRobots, runRobots};
}

} // namespace sitewalk::cli
