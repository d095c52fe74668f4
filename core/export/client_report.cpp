#include "export/client_report.h"

#include "audit/check.h"
#include "catalogue/catalogue.h"
#include "compare/comparison.h"
#include "compare/comparison_reports.h"
#include "overview/overview.h"
#include "project/crawl_table.h"
#include "tables/conditions.h"
#include "url/typed_address.h"

#include <QLocale>
#include <QRegularExpression>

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

// For what may hold addresses.
QString readable(const QString& text)
{
    static const QRegularExpression address(R"((?:^|(?<=\s))(?:https?:/)?/\S+)");
    QString result = text;
    for (const QRegularExpressionMatch& found : address.globalMatch(text))
        result.replace(found.captured(), readableUrl(found.captured()));
    return escaped(result);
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

QString headerRow(const QStringList& titles)
{
    QStringList cells;
    for (const QString& title : titles)
        cells << escaped(title);
    return tableRow(cells, "th align=left style='white-space: nowrap'");
}

QString wideTable(const QString& rows)
{
    return element("table width=100% cellspacing=0 cellpadding=3 style='margin-top: 4px; margin-bottom: 10px'", rows);
}

QString severityHtml(Severity value)
{
    const EnumEntry& severity = enumEntry(value);
    return element("b style='white-space: nowrap; color: " + printColor(severity.tone.value_or(Tone::Muted)) + '\'',
                   escaped(severity.label));
}

QString severityOf(const Report& report, const Row& row)
{
    return severityHtml(static_cast<Severity>(report.cell<qint64>(row, u"severity")));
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
                        element("td width=50%", escaped(portion.label)) +
                            element("td width=20% align=right", QLocale().toString(portion.count)) +
                            element("td", element("table width=100% cellspacing=0 cellpadding=0", element("tr", bar))));
    }
    return rows.isEmpty() ? rows
                          : wideTable(element("tr", element("td colspan=3 style='padding-top: 12px'",
                                                            element("b", escaped(distribution.title)))) +
                                      rows);
}

QString summaryOf(const Overview& overview)
{
    const Report& causes = reports::causes();
    QString rows = headerRow({Tr::tr("Severity"), Tr::tr("What is wrong"), Tr::tr("Where"), Tr::tr("Pages")});
    for (const Row& row : std::span(overview.causes).first(std::min<std::size_t>(5, overview.causes.size())))
        rows += tableRow({severityOf(causes, row), escaped(causes.cell<QString>(row, u"title")),
                          escaped(causes.cell<QString>(row, u"where")),
                          QLocale().toString(causes.cell<qint64>(row, u"pages"))});
    QString html = element("h2", escaped(causes.title)) +
                   (overview.causes.empty() ? element("p", escaped(overview.whyNoCauses)) : wideTable(rows));

    if (overview.distributions.front().portions.empty())
        return html;
    QString charts;
    for (std::size_t first = 0; first + 1 < overview.distributions.size(); first += 2)
        charts += tableRow({barsOf(overview.distributions[first]), barsOf(overview.distributions[first + 1])},
                           "td width=50% valign=top style='padding-right: 24px'");
    return html + element("h2", escaped(Tr::tr("The site in figures"))) + wideTable(charts);
}

void forEachRow(Database& database, const Report& report, const Query& query,
                const std::function<void(const Row&)>& use)
{
    report.open(database, report, query)
        ->scan(
            [&](const Row& row) {
                use(row);
                return true;
            },
            {});
}

// The count of each kind of change, then the first rows.
QString changesSection(const Report& report, const std::map<qint64, qint64>& counts, const QStringList& headings,
                       const QStringList& firstRows, qint64 rowsInAll)
{
    QStringList totals;
    for (const auto& [kind, count] : counts)
        totals << displayText(report.columns[*report.columnIndex(u"change")], kind) + ": " + QLocale().toString(count);
    QString html = element("h3", escaped(report.title)) +
                   element("p", escaped(totals.isEmpty() ? report.whenEmpty : totals.join(" · ")));
    if (!firstRows.isEmpty())
        html += wideTable(headerRow(headings) + firstRows.join(QString()));
    if (rowsInAll > firstRows.size())
        html += element("p class=quiet",
                        escaped(Tr::tr("and %1 more").arg(QLocale().toString(rowsInAll - firstRows.size()))));
    return html;
}

// A row for each check, not for each of its URLs.
QString findingChangesOf(Database& database, const Query& query)
{
    const Report& report = reports::findingChanges();
    std::map<qint64, qint64> counts;
    std::map<std::pair<const Check*, FindingChange>, qint64> tally;
    if (const auto comparison = Comparison::withCrawlBefore(database, query.crawl))
        visitFindingChanges(allChecks(), *comparison, query.segment,
                            [&](const Comparison::OfFinding& finding) { ++tally[{finding.check, finding.change}]; },
                            {database.stop()});
    std::map<std::tuple<Severity, FindingChange, QString>, qint64> urlsOfCheck;
    for (const auto& [key, findings] : tally) {
        const auto& [check, change] = key;
        counts[raw(change)] += findings;
        if (change != FindingChange::NotRechecked)
            urlsOfCheck[{check->severity, change, check->texts.title}] += findings;
    }
    QStringList rows;
    for (const auto& [key, urls] : urlsOfCheck) {
        const auto& [severity, change, title] = key;
        if (rows.size() < changesListed)
            rows << tableRow(
                {escaped(enumEntry(change).label), severityHtml(severity), escaped(title), QLocale().toString(urls)});
    }
    return changesSection(report, counts, {Tr::tr("Change"), Tr::tr("Severity"), Tr::tr("Finding"), Tr::tr("URLs")},
                          rows, std::ssize(urlsOfCheck));
}

// A comparison gives values as exports write them.
QString valueForPeople(const Column& column, const QString& exported)
{
    const auto cell = operandOf(column, {column.key, Relation::Is, exported});
    return readable(cell && (column.labels || column.type == ColumnType::Boolean) ? displayText(column, *cell)
                                                                                  : exported);
}

QString urlChangesOf(Database& database, const Query& query, const QString& root)
{
    // The others repeat these, or change with every edit.
    static const QStringList fieldsListed{"status", "reason", "redirect_to", "canonical", "title", "description", "h1"};
    const Report& report = reports::changes();
    std::map<qint64, qint64> counts;
    QString lastAddress;
    QStringList rows;
    qint64 rowsInAll = 0;
    forEachRow(database, report, query, [&](const Row& row) {
        const auto text = [&](QStringView key) { return report.cell<QString>(row, key); };
        const auto change = static_cast<UrlChange>(report.cell<qint64>(row, u"change"));
        if (std::exchange(lastAddress, text(u"url")) != text(u"url"))
            ++counts[raw(change)];
        if (change == UrlChange::NotRechecked ||
            (change == UrlChange::Changed && !fieldsListed.contains(text(u"field"))) || ++rowsInAll > changesListed)
            return;
        QStringList cells{readable(text(u"url").replace(root, "/")), escaped(enumEntry(change).label), {}, {}};
        if (const auto field = reports::urls().columnIndex(text(u"field"))) {
            const Column& column = reports::urls().columns[*field];
            cells = {cells[0], escaped(column.heading), valueForPeople(column, text(u"before")),
                     valueForPeople(column, text(u"after"))};
        }
        rows << tableRow(cells, "td valign=top class=small");
    });
    return changesSection(report, counts, {"URL", Tr::tr("Change"), Tr::tr("Before"), Tr::tr("After")}, rows,
                          rowsInAll);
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
                if (findings.cell<QString>(row, u"check") != causes.cell<QString>(cause, u"check"))
                    return false; // Its symptoms follow.
                examples += element("li class=small",
                                    readable(findings.cell<QString>(row, u"url")) + ' ' +
                                        element("span class=quiet", readable(findings.cell<QString>(row, u"detail"))));
                return ++listed < examplesOfCause;
            },
            {});
    const QString pages = Tr::tr("%Ln page(s)", nullptr, static_cast<int>(causes.cell<qint64>(cause, u"pages")));
    return element("h3", severityOf(causes, cause) + "· " + text(u"title")) +
           element("p class=quiet", escaped(pages) + (text(u"where").isEmpty() ? QString() : " · " + text(u"where"))) +
           element("p", text(u"found") + ' ' + text(u"why")) +
           element("p", escaped(Tr::tr("How to fix it: %1").arg(causes.cell<QString>(cause, u"fix")))) +
           element("ul style='margin-top: 2px'", examples);
}

} // namespace

Result<QString> clientReportHtml(Database& database, const Query& query, const QString& segmentName)
{
    const Overview overview = loadOverview(database, query);
    if (!overview.crawl)
        return database.failed() ? database.status().error()
                                 : Error{Tr::tr("The project has no crawl %1.").arg(raw(query.crawl))};
    const CrawlRecord& crawl = *overview.crawl;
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
    if (overview.before && crawl.state != CrawlState::FailedToStart) {
        body += element("h2", escaped(Tr::tr("Changes since %1").arg(dateOf(*overview.before))));
        if (overview.before->kind != CrawlKind::Import && crawl.kind != CrawlKind::Import)
            body += findingChangesOf(database, query);
        body += urlChangesOf(database, query, toQString(crawl.homeUrl.origin()) + '/');
    }
    if (!overview.causes.empty())
        body += element("h2", escaped(Tr::tr("Causes and fixes")));
    for (const Row& cause : overview.causes)
        body += causeWithExamples(database, query, cause);
    if (database.failed() || database.stop().requested())
        return database.failed() ? database.status().error() : Cancel::error();
    return "<!doctype html>\n" +
           element(
               "html lang=" + QLocale().name().section('_', 0, 0).replace("C", "en"),
               element(
                   "head",
                   "<meta charset=utf-8><meta name=viewport content='width=device-width'><meta http-equiv=Content-Security-Policy content=\"default-src 'none'; style-src 'unsafe-inline'\">" +
                       element("title", title) + element("style", reportStyle)) +
                   element("body", body + element("p class=quiet", "<br>Sitewalk " SITEWALK_VERSION)));
}

} // namespace sitewalk
