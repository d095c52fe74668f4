#include "catalogue/catalogue.h"
#include "cli/command.h"
#include "export/export.h"
#include "export/sitemap_export.h"
#include "tables/conditions.h"
#include "tables/log_tables.h"
#include "workflow/decisions.h"
#include "workflow/project.h"

namespace sitewalk::cli {
namespace {

void declareConditions(Usage& usage)
{
    usage.add({"where", Tr::tr("A condition on a column, such as 'status >= 400'. May be repeated."), "CONDITION"});
}

Result<Conditions> conditionsOf(const QCommandLineParser& parser, const Report& report)
{
    auto conditions = parseConditions(report, parser.values("where"));
    if (conditions)
        std::ranges::for_each(doubtsAboutConditions(report, *conditions), say);
    return conditions;
}

void declareExport(Usage& usage)
{
    QStringList ids;
    for (const Report* report : exportableReports())
        ids << report->id;
    for (const DynamicReport& report : allReports().dynamic)
        ids << report.id;
    usage.remark = Tr::tr("REPORT is one of %1; or all, for a ZIP or a workbook of every report.").arg(ids.join(", "));
    declareScope(usage);
    declareConditions(usage);
    usage.add({"filter", Tr::tr("Only the rows of one of the report's filters, such as title-too-long."), "NAME"});
    usage.add({"from", Tr::tr("In a report of the logs, count hits from this day on, in UTC."), "YYYY-MM-DD"});
    usage.add({"to", Tr::tr("In a report of the logs, count hits up to and including this day."), "YYYY-MM-DD"});
    Output::declare(usage);
}

ExitStatus exportEverything(const QCommandLineParser& parser, Database& project, const ExportScope& scope)
{
    const auto format = exportFormatNamed(parser.isSet("format") ? parser.value("format") : "csv");
    const QString path = parser.value("output");
    const Cancel cancel = terminalProgress().cancel;
    const auto written =
        !format                                      ? format.error()
        : parser.isSet("from") || parser.isSet("to") ? Error{Tr::tr("--from and --to go with one report of the logs.")}
        : parser.isSet("where") || parser.isSet("filter")
            ? Error{Tr::tr("For all reports, save the conditions as a segment.")}
        : path.endsWith(".xlsx", Qt::CaseInsensitive) ? exportWorkbook(project, scope, path, cancel)
        : path.endsWith(".zip", Qt::CaseInsensitive)
            ? exportAllAsZip(project, scope, isSwitchedOn(parser, "semicolon") ? withSemicolons(*format) : *format,
                             path, cancel)
            : Error{Tr::tr("The report “all” needs a file: --output reports.zip, or reports.xlsx")};
    return written ? ExitStatus::Done : fail(written.error());
}

Result<std::optional<std::size_t>> facetOf(const QCommandLineParser& parser, const Report& report)
{
    if (!parser.isSet("filter"))
        return std::optional<std::size_t>();
    const auto index = facetNamed(report, parser.value("filter"));
    return index ? Result<std::optional<std::size_t>>(*index) : index.error();
}

Result<DayRange> dayRangeOf(const QCommandLineParser& parser, Database& project, const Report& report)
{
    DayRange days;
    for (const auto& [flag, day] : {std::pair("from", &days.from), std::pair("to", &days.to)}) {
        if (!parser.isSet(flag))
            continue;
        *day = QDate::fromString(parser.value(flag), "yyyy-MM-dd");
        if (!day->isValid())
            return Error{Tr::tr("--%1 takes a day such as 2026-12-31, not “%2”.").arg(flag, parser.value(flag))};
    }
    if (!days.isAll() && !report.takesDays) {
        QStringList ids;
        for (const Report* other : exportableReports()) {
            if (other->takesDays)
                ids << other->id;
        }
        return Error{Tr::tr("The report %1 has no date range. These have: %2.").arg(report.id, ids.join(", "))};
    }
    const Status checked = checkDayRange(project, days);
    return checked ? Result<DayRange>(days) : checked.error();
}

ExitStatus exportOne(const QCommandLineParser& parser, Database& project, const ExportScope& scope, const QString& id)
{
    const auto report = loadReport(project, id, scope.queryFor(reports::urls()));
    const auto conditions = report ? conditionsOf(parser, *report) : report.error();
    const auto facet = conditions ? facetOf(parser, *report) : conditions.error();
    const auto days = facet ? dayRangeOf(parser, project, *report) : facet.error();
    const auto output = days ? Output::from(parser) : days.error();
    if (!output)
        return fail(output.error());
    Query query = scope.queryFor(*report);
    query.conditions = *conditions;
    query.facet = *facet;
    query.days = *days;
    const Cancel cancel = terminalProgress().cancel;
    if (!output->path.isEmpty()) {
        const auto written = exportToFile(project, *report, query, output->format, output->path, cancel);
        return written ? ExitStatus::Done : fail(written.error());
    }
    return output->toStandardOutput([&](const RowWriter::Target& target) {
        const auto written = exportRows(project, *report, query, target, cancel);
        return written ? Status() : written.error();
    });
}

ExitStatus runExport(const QCommandLineParser& parser)
{
    const QStringList arguments = parser.positionalArguments();
    if (arguments.size() != 2)
        return fail({Tr::tr("Name a project and a report, as in: sitewalk-cli export example.sitewalk urls")});
    const auto chosen = arguments[1] == "summary" ? ChosenCrawl::auditFrom(parser) : ChosenCrawl::from(parser);
    const auto scope = scopeOf(parser, chosen);
    if (!scope)
        return fail(scope.error());
    return arguments[1] == "all" ? exportEverything(parser, chosen->database(), *scope)
                                 : exportOne(parser, chosen->database(), *scope, arguments[1]);
}

ExitStatus runSegment(const QCommandLineParser& parser)
{
    const auto conditions = conditionsOf(parser, reports::urls());
    const auto chosen = conditions ? ChosenCrawl::from(parser, ChosenCrawl::Analysis::NotNeeded) : conditions.error();
    if (!chosen)
        return fail(chosen.error());
    const QString name = parser.positionalArguments().value(1);
    if (name.isEmpty() && conditions->empty() && !parser.isSet("delete")) {
        std::vector<Row> rows;
        for (const Segment& segment : loadSegments(chosen->database())) {
            for (const Condition& condition : segment.conditions)
                rows.push_back({.cells = {segment.name, conditionAsText(condition)}});
        }
        return Output().print({{"segment"}, {"condition"}}, RowList::of(std::move(rows)));
    }
    if (name.isEmpty() || conditions->empty() != parser.isSet("delete"))
        return fail({Tr::tr("Name the segment, and give either --where or --delete.")});
    if (const auto known = findSegment(chosen->database(), name); !known && parser.isSet("delete"))
        return fail(known.error());
    const Status saved = chosen->project().write(saveSegments({{name, *conditions}}), terminalProgress());
    return saved ? ExitStatus::Done : fail(saved.error());
}

ExitStatus runSitemap(const QCommandLineParser& parser)
{
    if (!parser.isSet("output"))
        return fail(
            {Tr::tr("Name the file to write, as in: sitewalk-cli sitemap example.sitewalk --output sitemap.xml")});
    const auto chosen = ChosenCrawl::from(parser);
    const auto scope = scopeOf(parser, chosen);
    const auto urls = scope ? exportSitemap(chosen->database(), chosen->crawl, parser.value("output"),
                                            terminalProgress().cancel, mostUrlsInSitemap, scope->segment.conditions)
                            : scope.error();
    if (!urls)
        return fail(urls.error());
    say(Tr::tr("URLs in the sitemap: %1.").arg(*urls) +
        (chosen->crawl.partial ? ' ' + Tr::tr("The crawl covered only part of the site.") : QString()));
    return ExitStatus::Done;
}

} // namespace

Command sitemapCommand()
{
    const auto declare = [](Usage& usage) {
        usage.add({"output", Tr::tr("The file to write; gzipped if it ends in .gz."), "PATH"});
        declareScope(usage);
    };
    return {"sitemap", "PROJECT --output PATH", Tr::tr("Write a sitemap of the indexable pages."), declare, runSitemap};
}

Command segmentCommand()
{
    const auto declare = [](Usage& usage) {
        declareConditions(usage);
        usage.add({"delete", Tr::tr("Delete the segment.")});
        ChosenCrawl::declare(usage);
    };
    return {"segment", "PROJECT [NAME --where CONDITION]", Tr::tr("List, save or delete segments."), declare,
            runSegment};
}

Command exportCommand()
{
    return {"export", "PROJECT REPORT", Tr::tr("Write a report of a crawl."), declareExport, runExport};
}

} // namespace sitewalk::cli
