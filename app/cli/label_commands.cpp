#include "audit/cause_notes.h"
#include "base/tr.h"
#include "catalogue/catalogue.h"
#include "cli/command.h"
#include "model/audits.h"
#include "workflow/decisions.h"

namespace sitewalk::cli {
namespace {

ExitStatus writeChange(const ChosenCrawl& chosen, const ProjectChange& change)
{
    const Status written = chosen.project().write(change, terminalProgress());
    return written ? ExitStatus::Done : fail(written.error());
}

void declareLabel(Usage& usage)
{
    usage.add({"name", Tr::tr("The crawl's name. An empty one removes it."), "TEXT"});
    usage.add({"note", Tr::tr("A note. An empty one removes it."), "TEXT"});
    addSwitch(usage, "baseline", Tr::tr("The overview and the client report compare later audits with the baseline"));
    ChosenCrawl::declare(usage);
}

ExitStatus runLabel(const QCommandLineParser& parser)
{
    const bool setsBaseline = parser.isSet("baseline") || parser.isSet("no-baseline");
    if (!parser.isSet("name") && !parser.isSet("note") && !setsBaseline)
        return fail({Tr::tr("Give at least one of these: %1.").arg("--name, --note, --baseline, --no-baseline")});
    const auto chosen = ChosenCrawl::from(parser, ChosenCrawl::Analysis::NotNeeded);
    if (!chosen)
        return fail(chosen.error());
    const CrawlRecord& crawl = originalOf(chosen->opened.crawls, chosen->crawl);
    const CrawlLabel label{parser.isSet("name") ? parser.value("name").simplified() : crawl.label.name,
                           parser.isSet("note") ? parser.value("note").trimmed() : crawl.label.note,
                           setsBaseline ? isSwitchedOn(parser, "baseline") : crawl.label.isBaseline};
    if (label.isBaseline && !canBeBaseline(crawl))
        return fail({Tr::tr("Only a finished crawl of the site, or an imported one, can be the baseline.")});
    return writeChange(*chosen, labelCrawl(crawl.id, label));
}

void declareNote(Usage& usage)
{
    usage.add({"cause", Tr::tr("The cause's number in the report causes."), "N"});
    usage.add({"note", Tr::tr("A note. An empty one removes it."), "TEXT"});
    usage.add({"ticket", Tr::tr("Ticket number"), "TEXT"});
    ChosenCrawl::declare(usage);
}

ExitStatus runNote(const QCommandLineParser& parser)
{
    if (!parser.isSet("note") && !parser.isSet("ticket"))
        return fail({Tr::tr("Give at least one of these: %1.").arg("--note, --ticket")});
    if (!parser.isSet("cause"))
        return fail({Tr::tr("Name the cause with --cause and its number in the report causes.")});
    const auto chosen = ChosenCrawl::from(parser);
    if (!chosen)
        return fail(chosen.error());
    const CrawlId crawl = chosen->crawl.id;
    const int cause = parser.value("cause").toInt();
    const std::vector<CauseLine> lines = loadCauseLines(chosen->database(), allChecks(), crawl);
    if (std::ranges::count(lines, cause, &CauseLine::number) == 0)
        return fail(
            {Tr::tr("Crawl %1 has no cause number %2.").arg(QString::number(raw(crawl)), parser.value("cause"))});
    CauseNote note = loadCauseNotes(chosen->database(), crawl, lines)[cause];
    note.text = parser.isSet("note") ? parser.value("note").trimmed() : note.text;
    note.ticket = parser.isSet("ticket") ? parser.value("ticket").simplified() : note.ticket;
    return writeChange(*chosen, annotateCause(identifyCause(chosen->database(), allChecks(), crawl, cause), note));
}

} // namespace

Command labelCommand()
{
    return {"label", "PROJECT --name TEXT", Tr::tr("Name a crawl, keep a note on it, or pin it as the baseline."),
            declareLabel, runLabel};
}

Command noteCommand()
{
    return {"note", "PROJECT --cause N --note TEXT", Tr::tr("Keep a note and a ticket number with a cause."),
            declareNote, runNote};
}

} // namespace sitewalk::cli
