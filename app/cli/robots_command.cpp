#include "cli/command.h"
#include "workflow/robots_tester.h"

namespace sitewalk::cli {
namespace {

void declareRobots(QCommandLineParser& parser)
{
    QStringList ids;
    for (const Bot& bot : knownBots())
        ids << bot.id;
    parser.addOption({"file", Tr::tr("The robots.txt to test."), "ROBOTS"});
    parser.addOption(
        {"bot", Tr::tr("Whose reading of it: %1. By default the first.").arg(ids.join(", ")), "ID", ids.first()});
    parser.addOption({"agent", Tr::tr("Replace the bot's name and keep its dialect."), "TOKEN"});
    Output::declare(parser);
}

ExitStatus runRobots(const QCommandLineParser& parser)
{
    if (!parser.isSet("file") || parser.positionalArguments().isEmpty())
        return fail(
            {Tr::tr("Name a file and at least one URL or path, as in: sitewalk-cli robots --file robots.txt /admin/")});
    const auto output = Output::from(parser);
    if (!output)
        return fail(output.error());
    auto bot = findBot(parser.value("bot"));
    if (!bot)
        return fail(bot.error());
    if (parser.isSet("agent"))
        bot->tokens = {parser.value("agent").trimmed().toStdString()};
    const auto robots = readRobotsFile(parser.value("file"));
    if (!robots)
        return fail(robots.error());
    if (const QString warning = robotsFileWarning(*robots); !warning.isEmpty())
        say(parser.value("file") + ": " + warning);

    const std::vector<Row> rows = testRobots(*robots, *bot, parser.positionalArguments());
    for (const Row& row : rows) {
        if (std::holds_alternative<std::monostate>(row.cells[raw(VerdictColumn::Allowed)]))
            return fail(
                {Tr::tr("“%1” is neither an http or https URL nor a path.").arg(std::get<QString>(row.cells.front()))});
    }
    return output->print(robotsVerdictColumns(), rows);
}

} // namespace

Command robotsCommand()
{
    return {"robots", "--file ROBOTS URL...", Tr::tr("Test URLs or paths against a robots.txt."), declareRobots,
            runRobots};
}

} // namespace sitewalk::cli
