#include "cli/command.h"
#include "report/catalogue.h"
#include "workflow/export.h"
#include "workflow/project.h"
#include "workflow/sitemap_export.h"

namespace sitewalk::cli {
namespace {

void declareExport(QCommandLineParser& parser)
{
    QStringList ids;
    for (const Report* report : exportableReports())
        ids << report->id;
    parser.setApplicationDescription(
        parser.applicationDescription() + '\n' +
        Tr::tr("REPORT is one of %1; or all, for a ZIP of every report.").arg(ids.join(", ")));
    ChosenCrawl::declare(parser);
    Output::declare(parser);
}

ExitStatus exportEverything(const QCommandLineParser& parser, Database& project, CrawlId crawl)
{
    const auto format = exportFormatNamed(parser.isSet("format") ? parser.value("format") : "csv");
    if (!format)
        return fail(format.error());
    if (!parser.value("output").endsWith(".zip", Qt::CaseInsensitive))
        return fail({Tr::tr("The report “all” is a ZIP archive, and needs a file: --output reports.zip")});
    const auto written = exportAllAsZip(project, crawl, *format, parser.value("output"), terminalProgress().cancel);
    return written ? ExitStatus::Done : fail(written.error());
}

ExitStatus exportOne(const QCommandLineParser& parser, Database& project, CrawlId crawl, const QString& id)
{
    const auto report = findReport(id);
    const auto output = Output::from(parser);
    if (!report || !output)
        return fail(report ? output.error() : report.error());
    const Query query = wholeReport(**report, crawl);
    const Cancel cancel = terminalProgress().cancel;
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
    const auto chosen = ChosenCrawl::from(parser);
    if (!chosen)
        return fail(chosen.error());
    return arguments[1] == "all" ? exportEverything(parser, chosen->database(), chosen->crawl.id)
                                 : exportOne(parser, chosen->database(), chosen->crawl.id, arguments[1]);
}

ExitStatus runSitemap(const QCommandLineParser& parser)
{
    if (!parser.isSet("output"))
        return fail(
            {Tr::tr("Name the file to write, as in: sitewalk-cli sitemap example.sitewalk --output sitemap.xml")});
    const auto chosen = ChosenCrawl::from(parser);
    const auto urls =
        chosen ? exportSitemap(chosen->database(), chosen->crawl, parser.value("output"), terminalProgress().cancel)
               : chosen.error();
    if (!urls)
        return fail(urls.error());
    say(Tr::tr("URLs in the sitemap: %1.").arg(*urls) +
        (chosen->crawl.partial ? ' ' + Tr::tr("The crawl covered only part of the site.") : QString()));
    return ExitStatus::Done;
}

} // namespace

Command sitemapCommand()
{
    const auto declare = [](QCommandLineParser& parser) {
        parser.addOption({"output", Tr::tr("The file to write; gzipped if it ends in .gz."), "PATH"});
        ChosenCrawl::declare(parser);
    };
    return {"sitemap", "PROJECT --output PATH", Tr::tr("Write a sitemap of the indexable pages."), declare, runSitemap};
}

Command exportCommand()
{
    return {"export", "PROJECT REPORT", Tr::tr("Write a report of a crawl."), declareExport, runExport};
}

} // namespace sitewalk::cli
