#include "models/project_table.h"

#include "catalogue/catalogue.h"
#include "models/exports.h"
#include "overview/overview.h"

namespace sitewalk {

ProjectTable::ProjectTable(Document& document, const Report& report) : m_document(document), m_report(report)
{
    connect(&document.segments(), &Segments::changed, this, &TableSource::segmentChanged);
    connect(&document, &Document::contentsChanged, this, &TableSource::rowsGrew);
    connect(&document, &Document::shownCrawlChanged, this, [this] {
        if (std::exchange(m_lastProject, m_document.path()) != m_document.path())
            emit siteChanged();
        emit crawlChanged();
    });
    connect(this, &TableSource::messagePosted, &document.messages(), &Messages::post);
}

Query ProjectTable::narrowed(Query query, const TableScope& scope) const
{
    query.crawl = scope.subject == UrlId::None || scope.cause == 0 ? CrawlId::None
                  : scope.crawl != CrawlId::None                   ? scope.crawl
                                                                   : m_document.shownCrawlId();
    query.subject = scope.subject.value_or(UrlId::None);
    query.depth = scope.depth;
    query.folder = scope.folder;
    query.days = scope.days;
    query.segment = scope.subject ? UrlFilter() : urlsWhere(m_document.segments().current().conditions);
    query.cause = scope.cause.value_or(0);
    return query;
}

bool ProjectTable::canRead(const Query& query) const
{
    return m_document.reader() && query.crawl != CrawlId::None;
}

QString ProjectTable::emptyText(const Query& query, const TableScope& scope) const
{
    const CrawlRecord* crawl = m_document.shownCrawl();
    if (scope.subject == UrlId::None)
        return crawl ? Tr::tr("Select a row above to see more about its URL.") : QString();
    if (scope.cause == 0)
        return {};
    if (!crawl)
        return Tr::tr("Type your site's URL above and press Enter.");
    if (query.facet || !query.text.isEmpty() || !query.conditions.empty() || !query.segment.isEmpty())
        return Tr::tr("No row matches the filter.");
    if (!query.days.isAll())
        return Tr::tr("There is no row for these dates.");
    if (m_document.lacksAnalysis())
        return describeMissingAnalysis();
    if (crawl->state == CrawlState::Unfinished)
        return m_report.whenEmpty + '\n' + Tr::tr("The crawl is not finished, so that may change.");
    // What was never looked for must not be said to be absent.
    if (crawl->kind == CrawlKind::Import || (crawl->state == CrawlState::FailedToStart && !scope.subject))
        return shortfallOf(*crawl);

    return scope.subject ? m_report.whenEmpty : (m_report.whyEmptyIn(*crawl) + '\n' + shortfallOf(*crawl)).trimmed();
}

QString ProjectTable::hiddenOrigin() const
{
    const CrawlRecord* crawl = m_document.shownCrawl();
    return crawl ? toQString((crawl->homeUrl.isEmpty() ? crawl->startUrl : crawl->homeUrl).origin()) : QString();
}

const CrawlRecord* ProjectTable::crawl() const
{
    return m_document.shownCrawl();
}

QString ProjectTable::exportName() const
{
    return sitewalk::exportName(m_document, m_report.id);
}

void ProjectTable::exportRows(const Query& query, const QString& path, const Result<ExportFormat>& format)
{
    runReportExport(m_document, m_report, query, path, format);
}

void ProjectTable::enqueue(Lane lane, const Query& query, const Cancel& cancel, Job job)
{
    if (!canRead(query))
        return;
    m_document.reader()->enqueue(lane, [report = &m_report, query, cancel, run = std::move(job)](Database& database) {
        if (!cancel.requested())
            run(*report->open(database, *report, query));
    });
}

} // namespace sitewalk
