#include "export/client_report.h"

#include "base/files.h"
#include "base/tr.h"
#include "export/cause_examples.h"
#include "export/pdf.h"
#include "export/report_facts.h"
#include "export/report_html.h"
#include "project/crawl_table.h"
#include "project/project_values.h"

#include <algorithm>
#include <iterator>

namespace sitewalk {
namespace {

// Null if there is none.
Result<const CrawlRecord*> chooseBaseline(const Crawls& crawls, const CrawlRecord& crawl, CrawlId wanted)
{
    if (wanted == CrawlId::None)
        return crawl.state == CrawlState::FailedToStart ? nullptr : baselineOf(crawls, crawl);
    const auto baseline = std::ranges::find(crawls, wanted, &CrawlRecord::id);
    if (baseline == crawls.end())
        return Error{Tr::tr("The project has no crawl %1.").arg(raw(wanted))};
    if (!canBeBaselineOf(*baseline, crawl))
        return Error{
            Tr::tr(
                "A report on crawl %1 can be compared only with an earlier crawl of the site, which crawl %2 is not.")
                .arg(raw(crawl.id))
                .arg(raw(wanted))};
    return &*baseline;
}

void loadCausesAndChanges(paper::Facts& facts, const CrawlRecord* baseline)
{
    Database& database = facts.database;
    const Query query = facts.scope.queryFor(reports::causes());
    // Until a crawl has ended, what it lacks may still come.
    if (!baseline || !facts.has(ReportSection::Changes) || facts.crawl().state != CrawlState::Finished) {
        facts.causes.open = loadOpenCauses(database, query);
        return;
    }
    facts.baseline = originalOf(facts.crawls, *baseline);
    facts.changes = summariseChanges(Comparison({database, *baseline}, {database, facts.crawl()}, false), query.segment,
                                     {database.stop()});
    facts.causes = facts.changes->causes;
}

paper::Document documentWithTitles(const paper::Facts& facts)
{
    const QString host = toQString(facts.crawl().startUrl.hostAndPort());
    const QString name = readableLine(loadProjectValue<QString>(facts.database, siteNameKey), 120);
    const QString site = name.isEmpty() ? host : name;
    const QString author = readableLine(facts.options.author);
    QStringList subtitle{facts.nameOf(originalOf(facts.crawls, facts.crawl()))};
    if (site != host)
        subtitle.prepend(host);
    if (!facts.scope.segment.name.isEmpty())
        subtitle << Tr::tr("Segment: %1").arg(readableLine(facts.scope.segment.name, 120));
    return {.title = Tr::tr("Audit of %1").arg(site),
            .kind = Tr::tr("SEO audit"),
            .site = site,
            .subtitle = subtitle.join(" · "),
            .author = author,
            .byline = author.isEmpty() ? QString() : Tr::tr("Prepared by %1").arg(author),
            .logo = decodeLogo(facts.options.logo)};
}

} // namespace

Result<paper::Document> composeClientReport(Database& project, const ExportScope& scope, const ReportRequest& request)
{
    const auto failure = [&] { return project.stop().requested() ? Cancel::error() : project.status(); };
    const Query query = scope.queryFor(reports::causes());
    const auto crawls = loadCrawls(project);
    if (!crawls)
        return crawls.error();
    paper::Facts facts{
        project, scope, request.options, *crawls, loadOverview(project, query), SegmentMembers(project, query)};
    if (const Status read = failure(); !read)
        return read.error();
    if (!facts.overview.crawl)
        return Error{Tr::tr("The project has no crawl %1.").arg(raw(scope.crawl))};
    const auto baseline = chooseBaseline(facts.crawls, facts.crawl(), request.baseline);
    if (!baseline)
        return baseline.error();
    loadCausesAndChanges(facts, *baseline);

    paper::Document document = documentWithTitles(facts);
    document.front = paper::frontPage(facts);
    for (const auto& [section, compose] : {std::pair(ReportSection::Changes, &paper::changesChapter),
                                           std::pair(ReportSection::Migration, &paper::migrationChapter),
                                           std::pair(ReportSection::Causes, &paper::causesChapter),
                                           std::pair(ReportSection::Measurements, &paper::measurementsChapter),
                                           std::pair(ReportSection::Appendix, &paper::appendix)}) {
        if (facts.has(section))
            std::ranges::move(compose(facts), std::back_inserter(document.body));
    }
    if (const Status read = failure(); !read)
        return read.error();
    return document;
}

Status exportClientReport(Database& project, const ExportScope& scope, const ReportRequest& request,
                          const QString& path, const Cancel& cancel)
{
    const bool isPdf = path.endsWith(".pdf", Qt::CaseInsensitive);
    if (!isPdf && !path.endsWith(".html", Qt::CaseInsensitive) && !path.endsWith(".htm", Qt::CaseInsensitive))
        return Error{Tr::tr("The name of a report ends in .html or .pdf.")};
    const ExportView view(project, scope.crawl, cancel);
    const auto document = composeClientReport(project, scope, request);
    if (!document)
        return document.error();
    return writeExport(path, [&](QIODevice& file) {
        return isPdf ? writePdf(*document, file, cancel) : writeAll(file, paper::htmlOf(*document).toUtf8());
    });
}

} // namespace sitewalk
