#include "report/client_report.h"

#include "audit/check.h"
#include "base/files.h"
#include "compare/comparison.h"
#include "report/catalogue.h"
#include "report/overview.h"
#include "store/crawl_table.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QLocale>
#include <QPdfWriter>
#include <QTextDocument>

#include <map>

namespace sitewalk {
namespace {

constexpr int examplesOfCause = 5;
constexpr int changesListed = 15;

constexpr auto reportStyle =
    "body { font-family: 'Liberation Sans', Arial, sans-serif; font-size: 10pt; color: #1c1c1c; background: #fff; max-width: 58em; margin: auto; padding: 1em; overflow-wrap: anywhere }"
    "h1 { font-size: 20pt; margin-bottom: 2px } h2 { font-size: 15pt; color: #1a5fb4; margin-top: 26px } h3 { font-size: 11pt; margin-top: 16px; margin-bottom: 4px }"
    "p { margin-top: 3px; margin-bottom: 3px } th { text-align: left; background-color: #eef1f5 } .quiet { color: #5c5c5c } .small { font-size: 8.5pt }";

QString escaped(const QString& text)
{
    return (text.size() > 300 ? text.left(300) + "…" : text).toHtmlEscaped();
}

QString printColor(Tone tone)
{
    constexpr const char* colors[] = {"#1a7332", "#b36f00", "#c01c28", "#1a5fb4", "#777777"};
    return colors[raw(tone)];
}

QString element(const QString& tag, const QString& html)
{
    return '<' + tag + '>' + html + "</" + tag.section(' ', 0, 0) + ">\n";
}

QString tableRow(const QStringList& cells, const QString& tag = "td valign=top")
{
    QString html;
    for (const QString& cell : cells)
        html += element(tag, cell);
    return element("tr", html);
}

QString wideTable(const QString& rows)
{
    return element("table width=100% cellspacing=0 cellpadding=3", rows);
}

QString severityOf(const Report& report, const Row& row)
{
    const Term& severity = termOf(static_cast<Severity>(report.cell<qint64>(row, u"severity")));
    return element("b style='white-space: nowrap; color: " + printColor(severity.tone.value_or(Tone::Muted)) + '\'',
                   escaped(severity.label));
}

QString barsOf(const Distribution& distribution)
{
    QString rows;
    for (const Portion& portion : distribution.portions) {
        const qint64 width = std::max<qint64>(
            1, portion.count * 99 / std::ranges::max(distribution.portions, {}, &Portion::count).count);
        const QString bar =
            element("td width=" + QString::number(width) + "% bgcolor=" + printColor(portion.tone), "&nbsp;") +
            element("td", {});
        rows += element("tr",
                        element("td width=36%", escaped(portion.label)) +
                            element("td width=20% align=right", QLocale().toString(portion.count)) +
                            element("td", element("table width=100% cellspacing=0 cellpadding=0", element("tr", bar))));
    }
    return element("h3", escaped(distribution.title)) + wideTable(rows);
}

QString summaryOf(const Overview& overview)
{
    const Report& causes = reports::causes();
    QString rows = tableRow({escaped(Tr::tr("Severity")), escaped(Tr::tr("What is wrong")), escaped(Tr::tr("Where")),
                             escaped(Tr::tr("Pages"))},
                            "th align=left style='white-space: nowrap'");
    for (const Row& row : std::span(overview.causes).first(std::min<std::size_t>(5, overview.causes.size())))
        rows += tableRow({severityOf(causes, row), escaped(causes.cell<QString>(row, u"title")),
                          escaped(causes.cell<QString>(row, u"target")),
                          QLocale().toString(causes.cell<qint64>(row, u"pages"))});
    QString html = element("h2", escaped(causes.title)) +
                   (overview.causes.empty() ? element("p", escaped(causes.whenEmpty)) : wideTable(rows));

    QString charts;
    for (std::size_t first = 0; first + 1 < overview.distributions.size(); first += 2)
        charts += tableRow({barsOf(overview.distributions[first]), barsOf(overview.distributions[first + 1])},
                           "td width=50% valign=top style='padding-right: 24px'");
    return html + element("h2", escaped(Tr::tr("The site in figures"))) + wideTable(charts);
}

// The counts of each kind of change, then the first rows.
QString changesIn(Database& database, const Report& report, const Query& query, const QStringList& keys)
{
    const std::size_t change = *report.columnIndex(u"change");
    std::map<qint64, qint64> counts;
    QString rows;
    int listed = 0;
    report.open(database, report, query)
        ->scan(
            [&](const Row& row) {
                ++counts[std::get<qint64>(row.cells[change])];
                QStringList cells;
                for (const QString& key : listed++ < changesListed ? keys : QStringList())
                    cells << escaped(
                        displayText(report.columns[*report.columnIndex(key)], row.cells[*report.columnIndex(key)]));
                rows += cells.isEmpty() ? QString() : tableRow(cells, "td valign=top class=small");
                return true;
            },
            {});
    QStringList totals;
    for (const auto& [kind, count] : counts)
        totals << displayText(report.columns[change], kind) + ": " + QLocale().toString(count);
    return element("h3", escaped(report.title)) +
           element("p", escaped(totals.isEmpty() ? report.whenEmpty : totals.join(" · "))) + wideTable(rows);
}

QString causeWithExamples(Database& database, Query query, const Row& cause)
{
    const Report& causes = reports::causes();
    const Report& findings = reports::findingsOfCause();
    const auto text = [&](QStringView key) { return escaped(causes.cell<QString>(cause, key)); };
    QString examples;
    int listed = 0;
    query.cause = static_cast<int>(causes.cell<qint64>(cause, u"number"));
    findings.open(database, findings, query)
        ->scan(
            [&](const Row& row) {
                examples += element("li class=small",
                                    escaped(findings.cell<QString>(row, u"url")) + ' ' +
                                        element("span class=quiet", escaped(findings.cell<QString>(row, u"detail"))));
                return ++listed < examplesOfCause;
            },
            {});
    const QString pages = Tr::tr("%Ln page(s)", nullptr, static_cast<int>(causes.cell<qint64>(cause, u"pages")));
    return element("h3", severityOf(causes, cause) + "· " + text(u"title")) +
           element("p class=quiet",
                   escaped(pages) + (text(u"target").isEmpty() ? QString() : " · " + text(u"target"))) +
           element("p", text(u"why") + ' ' + escaped(Tr::tr("Fix: %1").arg(causes.cell<QString>(cause, u"fix")))) +
           element("ul style='margin-top: 2px'", examples);
}

} // namespace

QString clientReportHtml(Database& database, const Query& query, const QString& segmentName)
{
    const Overview overview = loadOverview(database, query);
    if (overview.trend.empty())
        return {};
    const CrawlRecord& crawl = overview.trend.back().crawl;
    const auto dateOf = [](const CrawlRecord& record) {
        return QLocale().toString(record.startedAt.toLocalTime(), QLocale::ShortFormat);
    };
    const QString title = escaped(Tr::tr("Audit of %1").arg(toQString(crawl.startUrl.hostAndPort())));
    QString body =
        element("h1", title) +
        element("p class=quiet",
                escaped(dateOf(crawl) +
                        (segmentName.isEmpty() ? QString() : " · " + Tr::tr("Segment: %1").arg(segmentName)))) +
        element("p", escaped(overview.totals) + ' ' + escaped(overview.completeness)) + summaryOf(overview);
    if (overview.trend.size() > 1) {
        body += element("h2", escaped(Tr::tr("Changes since %1").arg(dateOf(overview.trend.end()[-2].crawl)))) +
                changesIn(database, reports::findingChanges(), query, {"change", "title", "url"}) +
                changesIn(database, reports::changes(), query, {"change", "url", "field", "after"});
    }
    body += element("h2", escaped(Tr::tr("Causes and fixes")));
    for (const Row& cause : overview.causes)
        body += causeWithExamples(database, query, cause);
    return "<!doctype html>\n" +
           element(
               "html lang=" + QLocale().name().section('_', 0, 0).replace("C", "en"),
               element(
                   "head",
                   "<meta charset=utf-8><meta name=viewport content='width=device-width'><meta http-equiv=Content-Security-Policy content=\"default-src 'none'; style-src 'unsafe-inline'\">" +
                       element("title", title) + element("style", reportStyle)) +
                   element("body", body + element("p class=quiet", "<br>Sitewalk " SITEWALK_VERSION)));
}

Status writePdf(const QString& html, QIODevice& device)
{
    if (!qobject_cast<QGuiApplication*>(QCoreApplication::instance()))
        return Error{Tr::tr("A PDF cannot be written without fonts.")};
    QTextDocument document;
    document.setHtml(html);
    QBuffer pdf; // The writer does not report a full disk.
    pdf.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&pdf);
        writer.setTitle(document.metaInformation(QTextDocument::DocumentTitle));
        writer.setCreator("Sitewalk");
        writer.setPageSize(QPageSize(QPageSize::A4));
        writer.setPageMargins({});
        document.print(&writer);
    }
    return writeAll(device, pdf.data());
}

} // namespace sitewalk
