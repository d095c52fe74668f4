#include "project/measurements.h"

#include <QStringList>

namespace sitewalk {
namespace {

using std::chrono::milliseconds;

constexpr auto commonColumns = "device, is_sample, measured_at, note, note_detail, withheld_requests, has_result";
constexpr int afterCommonColumns = 7;
constexpr auto speedColumns =
    "ttfb_ms, fcp_ms, lcp_ms, lcp_element, lcp_box, lcp_cause, lcp_subject, cls, cls_element, cls_box, cls_cause, "
    "cls_subject, tbt_ms, loads, was_busy, screenshot";
constexpr auto requestColumns =
    "url, type, status, is_withheld, is_blocking, bytes, start_ms, first_byte_ms, end_ms, server_ms";
constexpr auto issueColumns = "rule, needs_review, impact, selector, element, markup, explanation, target";

std::optional<qint64> countOf(const std::optional<milliseconds>& time)
{
    return time ? std::optional(time->count()) : std::nullopt;
}

std::optional<milliseconds> timeIn(const Statement& row, int column)
{
    const auto count = row.get<std::optional<qint64>>(column);
    return count ? std::optional(milliseconds(*count)) : std::nullopt;
}

std::optional<QString> unlessEmpty(const QString& text)
{
    return text.isEmpty() ? std::nullopt : std::optional(text);
}

std::optional<QString> textOfBox(const QRectF& box)
{
    return unlessEmpty(box.isEmpty()
                           ? QString()
                           : QString("%1 %2 %3 %4").arg(box.x()).arg(box.y()).arg(box.width()).arg(box.height()));
}

MarkedElement elementIn(const Statement& row, int column)
{
    const QStringList box = row.get<QString>(column + 1).split(' ');
    const auto number = [&](int index) { return box.value(index).toDouble(); };
    return {row.get<QString>(column), {number(0), number(1), number(2), number(3)}};
}

std::optional<SpeedCause> causeOf(const std::optional<Diagnosis>& diagnosis)
{
    return diagnosis ? std::optional(diagnosis->cause) : std::nullopt;
}

std::optional<Diagnosis> diagnosisIn(const Statement& row, int column)
{
    const auto cause = row.get<std::optional<SpeedCause>>(column);
    return cause ? std::optional(Diagnosis{*cause, row.get<QString>(column + 1)}) : std::nullopt;
}

// False if the page keeps the result that it has.
template <class Result>
bool replaceRow(Database& database, const char* table, const char* details, CrawlId crawl, UrlId page,
                const Measured<Result>& measured)
{
    const QString ofPage = " WHERE crawl_id = ? AND url_id = ?";
    if (!measured.result &&
        database.run(QString("SELECT has_result FROM ") + table + ofPage, crawl, page).template single<bool>())
        return false;
    const Note note = measured.note.value_or(Note());
    database.run(QString("DELETE FROM ") + details + ofPage, crawl, page);
    database.run("REPLACE " + sql::intoValues(table, QString("crawl_id, url_id, ") + commonColumns), crawl, page,
                 measured.device, measured.isSample, measured.at.toSecsSinceEpoch(),
                 measured.note ? std::optional(note.code) : std::nullopt, unlessEmpty(note.detail),
                 measured.withheldRequests, measured.result.has_value());
    return true;
}

template <class Result>
Measured<Result> commonPartOf(const Statement& row)
{
    const auto note = row.get<std::optional<NoteCode>>(3);
    return {row.get<Device>(0),
            row.get<bool>(1),
            QDateTime::fromSecsSinceEpoch(row.get<qint64>(2)),
            note ? std::optional(Note{*note, row.get<QString>(4)}) : std::nullopt,
            row.get<int>(5),
            row.get<bool>(6) ? std::optional(Result()) : std::nullopt};
}

void saveSpeed(Database& database, CrawlId crawl, UrlId page, const MeasuredSpeed& measured)
{
    if (!replaceRow(database, "speed_results", "speed_requests", crawl, page, measured) || !measured.result)
        return;
    const SpeedFigures& figures = *measured.result;
    database.run(
        QString(
            "UPDATE speed_results SET (%1) = (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) WHERE crawl_id = ? AND url_id = ?")
            .arg(speedColumns),
        figures.ttfb.count(), countOf(figures.fcp), countOf(figures.lcp), unlessEmpty(figures.lcpElement.selector),
        textOfBox(figures.lcpElement.box), causeOf(figures.lcpCause), figures.lcpCause.value_or(Diagnosis()).subject,
        figures.cls, unlessEmpty(figures.shiftedElement.selector), textOfBox(figures.shiftedElement.box),
        causeOf(figures.clsCause), figures.clsCause.value_or(Diagnosis()).subject, figures.tbt.count(), figures.loads,
        figures.wasBusy, figures.screenshot, crawl, page);
    Statement add(database,
                  "INSERT " + sql::intoValues("speed_requests", QString("crawl_id, url_id, ") + requestColumns));
    for (const TimedRequest& request : figures.requests)
        add.run(crawl, page, request.url, request.type, request.status, request.isWithheld, request.isBlocking,
                request.bytes, request.start.count(), countOf(request.firstByte), countOf(request.end),
                request.serverTime.count());
}

void saveAccessibility(Database& database, CrawlId crawl, UrlId page, const MeasuredAccessibility& measured)
{
    if (!replaceRow(database, "accessibility_results", "accessibility_issues", crawl, page, measured) ||
        !measured.result)
        return;
    Statement add(database,
                  "INSERT " + sql::intoValues("accessibility_issues", QString("crawl_id, url_id, ") + issueColumns));
    for (const AxeIssue& issue : *measured.result)
        add.run(crawl, page, issue.rule, issue.needsReview, issue.impact, issue.selector, issue.element,
                unlessEmpty(issue.markup), unlessEmpty(issue.explanation), unlessEmpty(issue.target));
}

Statement rowsOfPage(Database& database, const QString& columns, const char* table, CrawlId crawl, UrlId page)
{
    return database.run(
        QString("SELECT %1 FROM %2 WHERE crawl_id = ? AND url_id = ? ORDER BY rowid").arg(columns, table), crawl, page);
}

std::optional<MeasuredSpeed> loadSpeed(Database& database, CrawlId crawl, UrlId page)
{
    Statement row = rowsOfPage(database, QString(commonColumns) + ", " + speedColumns, "speed_results", crawl, page);
    if (!row.next())
        return std::nullopt;
    MeasuredSpeed measured = commonPartOf<SpeedFigures>(row);
    if (!measured.result)
        return measured;
    constexpr int first = afterCommonColumns;
    measured.result = {.ttfb = milliseconds(row.get<qint64>(first)),
                       .fcp = timeIn(row, first + 1),
                       .lcp = timeIn(row, first + 2),
                       .lcpElement = elementIn(row, first + 3),
                       .lcpCause = diagnosisIn(row, first + 5),
                       .cls = row.get<double>(first + 7),
                       .shiftedElement = elementIn(row, first + 8),
                       .clsCause = diagnosisIn(row, first + 10),
                       .tbt = milliseconds(row.get<qint64>(first + 12)),
                       .loads = row.get<int>(first + 13),
                       .wasBusy = row.get<bool>(first + 14),
                       .screenshot = row.get<QByteArray>(first + 15)};
    for (Statement rows = rowsOfPage(database, requestColumns, "speed_requests", crawl, page); rows.next();)
        measured.result->requests.push_back({rows.get<QString>(0), rows.get<RequestType>(1),
                                             rows.get<std::optional<int>>(2), rows.get<bool>(3), rows.get<bool>(4),
                                             rows.get<qint64>(5), milliseconds(rows.get<qint64>(6)), timeIn(rows, 7),
                                             timeIn(rows, 8), milliseconds(rows.get<qint64>(9))});
    return measured;
}

std::optional<MeasuredAccessibility> loadAccessibility(Database& database, CrawlId crawl, UrlId page)
{
    Statement row = rowsOfPage(database, commonColumns, "accessibility_results", crawl, page);
    if (!row.next())
        return std::nullopt;
    MeasuredAccessibility measured = commonPartOf<std::vector<AxeIssue>>(row);
    for (Statement rows = rowsOfPage(database, issueColumns, "accessibility_issues", crawl, page);
         measured.result && rows.next();)
        measured.result->push_back({rows.get<QString>(0), rows.get<bool>(1), rows.get<std::optional<AxeImpact>>(2),
                                    rows.get<QString>(3), rows.get<QString>(4), rows.get<QString>(5),
                                    rows.get<QString>(6), rows.get<QString>(7)});
    return measured;
}

} // namespace

void saveMeasurement(Database& database, CrawlId crawl, UrlId page, const PageMeasurement& measurement)
{
    if (measurement.speed)
        saveSpeed(database, crawl, page, *measurement.speed);
    if (measurement.accessibility)
        saveAccessibility(database, crawl, page, *measurement.accessibility);
}

PageMeasurement loadMeasurement(Database& database, CrawlId crawl, UrlId page)
{
    return {loadSpeed(database, crawl, page), loadAccessibility(database, crawl, page)};
}

std::vector<UrlId> pagesMeasuredOnOtherDevice(Database& database, CrawlId crawl, const MeasureOptions& options)
{
    const QString select = "SELECT url_id FROM %1 WHERE ? AND crawl_id = ? AND has_result AND device <> ?";
    std::vector<UrlId> pages;
    for (Statement rows =
             database.run(select.arg("speed_results") + " UNION " + select.arg("accessibility_results") + " ORDER BY 1",
                          options.speed, crawl, options.device, options.accessibility, crawl, options.device);
         rows.next();)
        pages.push_back(rows.get<UrlId>(0));
    return pages;
}

void saveSampleSize(Database& database, CrawlId crawl, int perTemplate)
{
    database.run("REPLACE INTO sample_sizes (crawl_id, per_template) VALUES (?, ?)", crawl, perTemplate);
}

std::optional<MeasuredSet> loadLatestMeasuredSet(Database& database, CrawlId upTo)
{
    const QString withResults =
        "WITH results AS (SELECT crawl_id, url_id, is_sample, device, 1 AS is_speed FROM speed_results "
        "UNION ALL SELECT crawl_id, url_id, is_sample, device, 0 FROM accessibility_results) ";
    MeasuredSet set{
        database.run(withResults + "SELECT max(crawl_id) FROM results WHERE crawl_id <= ?", upTo).single<CrawlId>()};
    if (set.crawl == CrawlId::None)
        return std::nullopt;
    const auto ask = [&](const char* question) {
        return database.run(withResults + question, set.crawl).single<int>();
    };
    set.options = {.speed = ask("SELECT 1 FROM results WHERE crawl_id = ? AND is_speed") == 1,
                   .accessibility = ask("SELECT 1 FROM results WHERE crawl_id = ? AND NOT is_speed") == 1,
                   .device =
                       ask("SELECT device FROM results WHERE crawl_id = ? GROUP BY device ORDER BY count(*) DESC") ==
                               raw(Device::Desktop)
                           ? Device::Desktop
                           : Device::Phone,
                   .perTemplate = ask("SELECT per_template FROM sample_sizes WHERE crawl_id = ?")};
    for (Statement rows = database.run(
             withResults + "SELECT DISTINCT url_id FROM results WHERE crawl_id = ? AND is_sample", set.crawl);
         rows.next();)
        set.samples.push_back(rows.get<UrlId>(0));
    return set;
}

} // namespace sitewalk
