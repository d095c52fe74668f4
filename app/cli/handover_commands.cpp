#include "cli/command.h"
#include "export/client_report.h"
#include "export/tickets.h"
#include "model/audits.h"
#include "workflow/decisions.h"
#include "workflow/project.h"

namespace sitewalk::cli {
namespace {

Result<ReportOptions> withGivenOptions(ReportOptions options, const QCommandLineParser& parser)
{
    if (parser.isSet("author"))
        options.author = parser.value("author").simplified();
    if (parser.isSet("note"))
        options.note = parser.value("note").trimmed();
    if (parser.isSet("sections")) {
        const auto sections = parseReportSections(parser.value("sections"));
        if (!sections)
            return sections.error();
        options.sections = *sections;
    }
    if (parser.isSet("logo")) {
        const auto logo = parser.value("logo").isEmpty() ? QByteArray() : readLogo(parser.value("logo"));
        if (!logo)
            return logo.error();
        options.logo = *logo;
    }
    const Status checked = checkReportOptions(options);
    return checked ? Result<ReportOptions>(options) : checked.error();
}

// It is analysed too, or its health would be missing. None if there is no baseline.
Result<CrawlId> prepareBaseline(const QCommandLineParser& parser, const ChosenCrawl& chosen)
{
    const auto number = numberOf(parser, "with");
    if (!number)
        return number.error();
    const CrawlRecord* usual = baselineOf(chosen.opened.crawls, chosen.crawl);
    if (!*number && !usual)
        return CrawlId::None;
    const auto baseline = *number ? chosen.opened.crawl(*number) : *usual;
    if (!baseline)
        return baseline.error();
    if (needsAnalysis(*baseline))
        (void)analyseIfNeeded(chosen.project(), baseline->id, terminalProgress());
    showProgressLine({});
    return *number ? baseline->id : CrawlId::None;
}

ExitStatus runReport(const QCommandLineParser& parser)
{
    const auto chosen = ChosenCrawl::auditFrom(parser);
    const auto scope = scopeOf(parser, chosen);
    if (!scope)
        return fail(scope.error());
    const ReportOptions remembered = loadReportOptions(chosen->database());
    const auto options = withGivenOptions(remembered, parser);
    const auto baseline = options ? prepareBaseline(parser, *chosen) : options.error();
    const Status written = baseline ? exportClientReport(chosen->database(), *scope, {*options, *baseline},
                                                         parser.value("output"), terminalProgress().cancel)
                                    : baseline.error();
    if (!written)
        return fail(written.error());
    if (*options != remembered) {
        if (const Status saved = chosen->project().write(rememberReportOptions(*options), terminalProgress()); !saved)
            say(Tr::tr("The report is written, but the project will not remember its options.") + ' ' +
                saved.error().message);
    }
    return ExitStatus::Done;
}

void declareReport(Usage& usage)
{
    usage.remark = Tr::tr("The project remembers the author, logo, note and sections. An empty value clears one.");
    QStringList sections;
    for (const EnumEntry& section : enumLabels<ReportSection>())
        sections << section.key;
    usage.add({"output", Tr::tr("The name of a report ends in .html or .pdf."), "PATH"});
    usage.add({"author", Tr::tr("Your name or your agency’s."), "TEXT"});
    usage.add({"logo", Tr::tr("An image for the first page."), "FILE"});
    usage.add({"note", Tr::tr("Your own words for the first page."), "TEXT"});
    usage.add(
        {"sections", Tr::tr("Some of %1, separated by commas. By default all.").arg(sections.join(", ")), "LIST"});
    usage.add(
        {"with", Tr::tr("The crawl to compare with. By default the pinned baseline, else the audit before."), "N"});
    declareScope(usage);
}

ExitStatus runTickets(const QCommandLineParser& parser)
{
    std::vector<int> causes;
    for (const QString& text : parser.values("cause")) {
        bool isNumber = false;
        causes.push_back(text.toInt(&isNumber));
        if (!isNumber)
            return fail({Tr::tr("--cause takes a number from the report causes, not “%1”.").arg(text)});
    }
    const auto chosen = ChosenCrawl::auditFrom(parser);
    const auto scope = scopeOf(parser, chosen);
    const auto tickets =
        scope ? exportTickets(chosen->database(), *scope, causes, parser.value("output"), terminalProgress().cancel)
              : scope.error();
    if (!tickets)
        return fail(tickets.error());
    say(Tr::tr("Tickets: %1.").arg(*tickets));
    return ExitStatus::Done;
}

void declareTickets(Usage& usage)
{
    usage.add({"output", Tr::tr("The name of a file of tickets ends in .md or .csv."), "PATH"});
    usage.add({"cause", Tr::tr("Only the cause of this number in the report causes. May be repeated."), "N"});
    declareScope(usage);
}

} // namespace

Command reportCommand()
{
    return {"report", "PROJECT --output PATH", Tr::tr("Write a report to hand to a client or a developer."),
            declareReport, runReport};
}

Command ticketsCommand()
{
    return {"tickets", "PROJECT --output PATH",
            Tr::tr("Write a ticket for each cause, as Markdown or as CSV for Jira."), declareTickets, runTickets};
}

} // namespace sitewalk::cli
