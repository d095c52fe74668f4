#include "base/ascii.h"
#include "base/files.h"
#include "bots/bot.h"
#include "cli/ai_flags.h"
#include "cli/command.h"
#include "robots/blocking_rules.h"

namespace sitewalk::cli {
namespace {

void declareBots(Usage& usage)
{
    declareServerTest(usage);
    Output::declare(usage);
}

ExitStatus runBots(const QCommandLineParser& parser)
{
    if (parser.isSet("test"))
        return runServerTest(parser);
    const auto output = Output::from(parser);
    if (!output)
        return fail(output.error());
    const auto joined = [](const std::vector<std::string>& words) {
        QStringList list;
        std::ranges::transform(words, std::back_inserter(list), toQString);
        return list.join(' ');
    };
    std::vector<Row> rows;
    for (const Bot& bot : knownBots())
        rows.push_back(
            {.cells = {bot.id, bot.name, qint64{raw(bot.group)}, joined(bot.tokens), qint64{raw(bot.dialect)},
                       qint64{raw(bot.basis)}, qint64{bot.logsOnly}, toQString(bot.userAgent)}});
    return output->print({{"id"},
                          {"name"},
                          enumColumn<BotGroup>("group", {}, {}),
                          {"tokens"},
                          enumColumn<RobotsDialect>("dialect", {}, {}),
                          enumColumn<Basis>("basis", {}, {}),
                          {"logs_only", {}, ColumnType::Boolean},
                          {"user_agent"}},
                         RowList::of(std::move(rows)));
}

void declareBlock(Usage& usage)
{
    usage.add({"for", Tr::tr("robots, apache or nginx. By default robots."), "FORMAT", "robots"});
}

ExitStatus runBlock(const QCommandLineParser& parser)
{
    const EnumLabels& formats = enumLabels<BlockingFormat>();
    const auto format = std::ranges::find(formats, parser.value("for").toLower(), &EnumEntry::key);
    if (format == formats.end())
        return fail({Tr::tr("--for takes robots, apache or nginx, not “%1”.").arg(parser.value("for"))});
    const auto rules = blockingRules(BlockingFormat{format->value}, parser.positionalArguments());
    if (!rules)
        return fail(rules.error());
    return Output().toStandardOutput(
        [&](const RowWriter::Target& target) { return writeAll(target.device, rules->toUtf8()); });
}

} // namespace

Command botsCommand()
{
    return {"bots", "[--test PROJECT [URL...]]",
            Tr::tr("List the bots that a crawl or a test can be, or test a server with AI bots’ names."), declareBots,
            runBots};
}

Command blockCommand()
{
    return {"block", "BOT...",
            Tr::tr("Print rules that keep bots out: by their ids, or by pieces of their User-Agent."), declareBlock,
            runBlock};
}

} // namespace sitewalk::cli
