#include "base/language.h"
#include "base/tr.h"
#include "cli/command.h"

namespace sitewalk::cli {

const std::vector<Command>& allCommands()
{
    static const std::vector commands{
        crawlCommand(),    exportCommand(),  reportCommand(),  ticketsCommand(),   segmentCommand(),
        auditCommand(),    ignoreCommand(),  checksCommand(),  searchCommand(),    extractCommand(),
        sitemapCommand(),  compareCommand(), deleteCommand(),  migrationCommand(), redirectsCommand(),
        importCommand(),   verifyCommand(),  robotsCommand(),  botsCommand(),      blockCommand(),
        inspectCommand(),  explainCommand(), draftCommand(),   labelCommand(),     noteCommand(),
        scheduleCommand(), mcpCommand(),     measureCommand(), rehearseCommand(),  referenceCommand()};
    return commands;
}

Usage commonUsage()
{
    Usage usage;
    usage.add({{"h", "help"}, Tr::tr("Show this help.")});
    usage.add({"language", Tr::tr("The language of messages and texts. By default the system's."),
               languageCodes().join('|')});
    usage.add({"verbose", Tr::tr("Print each request and each decision to standard error.")});
    return usage;
}

} // namespace sitewalk::cli
