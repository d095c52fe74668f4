#include "cli/command.h"
#include "interruption.h"
#include "report/catalogue.h"
#include "workflow/export.h"
#include "workflow/project.h"

namespace sitewalk::cli {
namespace {

void declareExport(QCommandLineParser& parser)
{
    QStringList ids;
    for (const Report* report : crawlReports())
        ids << report->id;
    parser.setApplicationDescription(
        parser.applicationDescription() + '\n' +
        Tr::tr("REPORT is one of %1; or all, for a ZIP of every report.").arg(ids.join(", ")));
    parser.addOption({"crawl", Tr::tr("The crawl's number, from 1. By default the latest."), "N"});
    Output::declare(parser);
}

ExitStatus exportEverything(const QCommandLineParser& parser, Database& project, CrawlId crawl)
{
    const auto format = exportFormatNamed(parser.isSet("format") ? parser.value("format") : "csv");
    if (!format)
        return fail(format.error());
    if (!parser.value("output").endsWith(".zip", Qt::CaseInsensitive))
        return fail({Tr::tr("The report “all” is a ZIP archive, and needs a file: --output reports.zip")});
    const auto written = exportAllAsZip(project, crawl, *format, parser.value("output"), cancelOnInterruption());
    return written ? ExitStatus::Done : fail(written.error());
}

ExitStatus exportOne(const QCommandLineParser& parser, Database& project, CrawlId crawl, const QString& id)
{
    const auto report = findReport(id);
    const auto output = Output::from(parser);
    if (!report || !output)
        return fail(report ? output.error() : report.error());
    const Query query = wholeReport(**report, crawl);
    const Cancel cancel = cancelOnInterruption();
    if (!output->path.isEmpty()) {
        const auto written = exportToFile(project, **report, query, output->format, output->path, cancel);
        return written ? ExitStatus::Done : fail(written.error());
    }
    return output->toStandardOutput([&](const RowWriter::Target& target) {
        const auto written = exportRows(project, **report, query, target, cancel);
        return written ? Status() : written.error();
    });
}

ExitStatus runExport(const QCommandLineParser& parser)
{
    const QStringList arguments = parser.positionalArguments();
    if (arguments.size() != 2)
        return fail({Tr::tr("Name a project and a report, as in: sitewalk-cli export example.sitewalk urls")});
    bool isNumber = true;
    const auto number = parser.isSet("crawl") ? std::optional(parser.value("crawl").toInt(&isNumber)) : std::nullopt;
    if (!isNumber)
        return fail({Tr::tr("--crawl takes a crawl's number, not “%1”.").arg(parser.value("crawl"))});
    const auto project = openForReading(arguments[0]);
    if (!project)
        return fail(project.error());
    const auto crawl = project->crawl(number);
    if (!crawl)
        return fail(crawl.error());
    if (crawl->state == CrawlState::Unfinished)
        say(Tr::tr("Crawl %1 is not finished; this is what it has found so far.").arg(raw(crawl->id)));
    if (!number && crawl->id != project->crawls.back().id)
        say(Tr::tr("The latest crawl reached no page; this is crawl %1.").arg(raw(crawl->id)));
    return arguments[1] == "all" ? exportEverything(parser, *project->database, crawl->id)
                                 : exportOne(parser, *project->database, crawl->id, arguments[1]);
}

} // namespace

Command exportCommand()
{
    return {"export", "PROJECT REPORT", Tr::tr("Write a report of a crawl."), declareExport, runExport};
}

} // namespace sitewalk::cli
