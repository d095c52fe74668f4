#include "audit/check_facets.h"
#include "base/tr.h"
#include "tables/visit_columns.h"
#include "topics/measured_reports.h"
#include "topics/speed/speed.h"

namespace sitewalk {
namespace {

Column rated(Column column, const VitalLimits& limits)
{
    column.bands = &limits;
    return column;
}

std::vector<Column> measuredSpeedColumns()
{
    using enum ColumnType;
    const auto causeOf = [](const char* cause, const char* subject) {
        return labelSql(enumLabels<SpeedCause>(), cause, subject);
    };
    const auto ofRequests = [](const char* sum) {
        return QString(
                   "iif(d.has_result, (SELECT %1 FROM speed_requests r WHERE r.crawl_id = d.crawl_id AND r.url_id = d.url_id AND NOT is_withheld), NULL)")
            .arg(sum);
    };
    Column page = visits::shown("url");
    page.width = 24;
    Column layout = visits::shown("template");
    layout.width = 20;
    Column note = measured::noteColumn();
    note.sql = QString("coalesce(%1, iif(d.was_busy, %2, NULL))")
                   .arg(note.sql, sql::quoted(Tr::tr("This computer was too busy for the times to be trusted")));
    std::vector<Column> columns{
        page,
        layout,
        measured::standsForColumn(),
        rated({"ttfb_ms", "TTFB (ms)", Integer, "d.ttfb_ms", hiddenAtFirst}, vitals::ttfb),
        rated({"fcp_ms", "FCP (ms)", Integer, "d.fcp_ms"}, vitals::fcp),
        rated({"lcp_ms", "LCP (ms)", Integer, "d.lcp_ms"}, vitals::lcp),
        {"lcp_element", Tr::tr("LCP element"), Text, "d.lcp_element", hiddenAtFirst},
        {"lcp_cause", Tr::tr("Why LCP is slow"), Text, causeOf("d.lcp_cause", "d.lcp_subject"), hiddenAtFirst},
        rated({"cls", "CLS", Decimal, "d.cls"}, vitals::cls),
        {"cls_element", Tr::tr("What moved"), Text, "d.cls_element", hiddenAtFirst},
        {"cls_cause", Tr::tr("Why it moved"), Text, causeOf("d.cls_cause", "d.cls_subject"), hiddenAtFirst},
        rated({"tbt_ms", "TBT (ms)", Integer, "d.tbt_ms"}, vitals::tbt),
        {"bytes", Tr::tr("Transferred (bytes)"), Integer, ofRequests("sum(bytes)")},
        {"requests", Tr::tr("Requests"), Integer, ofRequests("count(*)"), hiddenAtFirst},
        {"loads", Tr::tr("Loads"), Integer, "d.loads", hiddenAtFirst},
        {"machine_busy", Tr::tr("Computer was busy"), Boolean, "d.was_busy", hiddenAtFirst},
        note};
    std::ranges::move(measured::circumstanceColumns(), std::back_inserter(columns));
    return columns;
}

Facet facetOfVital(const char* check, const QString& label, std::vector<const char*> columns)
{
    Facet facet = facetOfFindings(speedCheck(check), label, FindingMatch::Page);
    facet.columns = std::move(columns);
    return facet;
}

} // namespace

const Report& reports::speed()
{
    static const Report report{
        .id = "speed",
        .title = Tr::tr("Measured pages"),
        .whenEmpty = Tr::tr(
            "Not run: no page has been measured for speed in this crawl. Measuring loads a few pages of each template in a browser."),
        .columns = measuredSpeedColumns(),
        .facets = {facetOfVital("slow-lcp", Tr::tr("Slow LCP"), {"lcp_cause"}),
                   facetOfVital("layout-shift", Tr::tr("Layout shift"), {"cls_cause"}),
                   facetOfVital("long-blocking-time", Tr::tr("High TBT"), {}), measured::failedFacet()},
        .open = sqlRows(visits::joinedTo("speed_results", "d.url_id")),
        .quotesUrlsInTexts = true,
        .remark = Tr::tr(
            "These are lab figures, from an emulated device and connection with an empty cache. Real visitors’ figures differ."),
        .firstSort = "lcp_ms",
        .firstOrder = Qt::DescendingOrder};
    return report;
}

const Report& reports::speedRequests()
{
    using enum ColumnType;
    static const Report report{
        .id = "speed-requests",
        .title = Tr::tr("Requests"),
        .whenEmpty = speed().whenEmpty,
        .columns = {{"source", Tr::tr("Page"), Url, visits::urlOf("d.url_id")},
                    {"url", "URL", Url, "d.url"},
                    enumColumn<RequestType>("type", Tr::tr("Type"), "d.type"),
                    {"status", Tr::tr("Status"), Code, "d.status"},
                    {"bytes", Tr::tr("Transferred (bytes)"), Integer, "iif(d.status, d.bytes, NULL)"},
                    {"start_ms", Tr::tr("Start (ms)"), Integer, "d.start_ms"},
                    {"first_byte_ms", Tr::tr("First byte (ms)"), Integer, "d.first_byte_ms", hiddenAtFirst},
                    {"end_ms", Tr::tr("End (ms)"), Integer, "iif(d.is_withheld, NULL, d.end_ms)"},
                    {"server_ms", Tr::tr("Response time (ms)"), Integer, "iif(d.status, d.server_ms, NULL)",
                     hiddenAtFirst},
                    {"blocking", Tr::tr("Render-blocking"), Boolean, "d.is_blocking"},
                    {"withheld", Tr::tr("Not sent"), Boolean, "d.is_withheld", hiddenAtFirst}},
        .facets = {{"blocking", Tr::tr("Render-blocking"), "d.is_blocking"},
                   {"withheld", Tr::tr("Not sent"), "d.is_withheld"}},
        .open =
            sqlRows({.from = "speed_requests d", .where = "d.crawl_id = $crawl", .key = "d.id", .url = "d.url_id"})};
    return report;
}

} // namespace sitewalk
