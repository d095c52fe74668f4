#include "audit/audit_reports.h"

#include "audit/cause.h"
#include "audit/cause_notes.h"
#include "audit/cause_wording.h"
#include "audit/results.h"
#include "base/tr.h"
#include "project/crawl_table.h"
#include "project/url_table.h"
#include "tables/computed_rows.h"
#include "tables/row_sorter.h"
#include "tables/segments.h"

#include <cmath>
#include <functional>
#include <numeric>
#include <unordered_map>

namespace sitewalk {

namespace {

std::vector<Facet> severityFacets(std::size_t column)
{
    return {facetOf(column, Severity::Error, Tr::tr("Errors")), facetOf(column, Severity::Warning, Tr::tr("Warnings")),
            facetOf(column, Severity::Notice, Tr::tr("Notices"))};
}

qint64 findingsWithin(const SegmentMembers& segment, Database& database, CrawlId crawl, const FindingChoice& choice)
{
    return std::ranges::count_if(loadFindings(database, crawl, choice).findings,
                                 [&](const Finding& finding) { return segment.contains(finding.url); });
}

std::vector<Row> listCauses(const CheckList& checks, Database& database, const Query& query)
{
    const SegmentMembers segment(database, query);
    const auto crawl = loadCrawl(database, query.crawl);
    const CauseWording wording(crawl ? crawl->homeUrl : Url());
    std::vector<Row> rows;
    const std::vector<CauseLine> lines = loadCauseLines(database, checks, query.crawl, segment);
    std::map<int, CauseNote> notes = loadCauseNotes(database, query.crawl, lines);
    for (const CauseLine& line : lines) {
        const Check& check = *line.check;
        rows.push_back(
            {.cells = {qint64{line.number}, qint64{raw(line.severity)}, check.texts.title, textOrNothing(line.target),
                       line.position ? Cell(qint64{raw(*line.position)}) : Cell(), qint64{line.pagesInSegment},
                       check.id, qint64{raw(line.scope)}, static_cast<qint64>(check.topic),
                       std::round(line.weight * 100) / 100, check.texts.why, CauseWording::fix(line),
                       textOrNothing(wording.where(line)), textOrNothing(wording.found(line)),
                       textOrNothing(CauseWording::symptoms(line)), textOrNothing(check.reference),
                       textOrNothing(notes[line.number].text), textOrNothing(notes[line.number].ticket),
                       toCell(line.standsFor)}});
    }
    return rows;
}

std::vector<Row> listChecks(const CheckList& checks, Database& database, const Query& query)
{
    std::vector<Row> rows;
    const SegmentMembers segment(database, query);
    for (const Check& check : checks) {
        auto [state, count] = loadCheckResult(database, query.crawl, check);
        if (!segment.isWhole() && state == CheckState::Found) {
            count = findingsWithin(segment, database, query.crawl, {&check});
            state = count > 0 ? state : CheckState::Clear;
        }
        if (!segment.isWhole() && check.sampling && state != CheckState::Ignored &&
            std::ranges::none_of(check.sampling->pagesOf(database, query.crawl),
                                 [&](const MeasuredPage& page) { return segment.contains(page.url); }))
            state = CheckState::NotRun;
        rows.push_back({.cells = {check.texts.title, static_cast<qint64>(check.topic), qint64{raw(check.severity)},
                                  qint64{raw(state)}, count, check.id, check.texts.why, check.texts.fix}});
    }
    return rows;
}

std::vector<Row> listIgnored(const CheckList& checks, Database& database, const Query&)
{
    std::vector<Row> rows;
    for (Statement rules =
             database.run("SELECT check_id, scope, subject, reason, added_at, id FROM ignored ORDER BY id");
         rules.next();) {
        const Check* check = checks.find(rules.get<QString>(0));
        rows.push_back(
            {.cells = {check ? check->texts.title : rules.get<QString>(0), textOrNothing(rules.get<QString>(2)),
                       rules.get<QString>(3), rules.get<qint64>(4), rules.get<QString>(0), rules.get<qint64>(5)}});
    }
    return rows;
}

// A row's key is its check's place in the list and its URL.
class FindingRowSource : public ComputedRowSource {
public:
    FindingRowSource(const CheckList& checks, Database& database, const Report& report, const Query& query)
        : ComputedRowSource(report, query),
          m_checks(checks),
          m_database(database),
          m_addressOf(database, "SELECT url FROM urls WHERE id = ?"),
          m_worthOf(
              database,
              "SELECT (SELECT clicks FROM search_console s WHERE s.url_id = m.url_id), rank FROM url_metrics m WHERE crawl_id = ? AND url_id = ?")
    {
        // A condition on the cause has to choose among a URL's findings before they are merged into one row.
        for (const Condition& condition : query.conditions) {
            if (condition.column == "cause" && condition.relation == Relation::Is)
                m_cause = condition.value.toInt();
        }
        m_ownCheck = m_cause > 0 ? checkOfCause(database, checks, query.crawl, m_cause) : nullptr;
    }

    std::vector<RowKey> orderedKeys(const Cancel& cancel) override
    {
        if (!isUnfiltered() || (query().sortColumn && (showsWorth() || query().subject != UrlId::None)))
            return ComputedRowSource::orderedKeys(cancel);
        if (query().sortColumn)
            return sortedKeys(*query().sortColumn, cancel);
        const SegmentMembers segment(m_database, query());
        std::vector<RowKey> keys;
        for (const std::size_t check : checksInOrder()) {
            for (const Finding& finding : load(check).findings) {
                if (segment.contains(finding.url))
                    keys.push_back(keyOf(check, finding));
            }
        }
        if (showsWorth())
            sortByWorth(keys);
        return keys;
    }

    std::vector<Row> rows(std::span<const RowKey> keys) override
    {
        std::vector<RowKey> sorted(keys.begin(), keys.end());
        std::ranges::sort(sorted);
        std::vector<Row> result;
        for (const RowKey key : sorted) {
            const std::vector<Finding>& findings = load(key >> 32).findings;
            const auto found = std::ranges::lower_bound(findings, static_cast<UrlId>(key), {}, &Finding::url);
            if (found != findings.end() && found->url == static_cast<UrlId>(key))
                result.push_back(rowOf(key >> 32, *found));
        }
        return result;
    }

private:
    static RowKey keyOf(std::size_t check, const Finding& finding)
    {
        return static_cast<RowKey>(check) << 32 | raw(finding.url);
    }

    // The window's list of a cause's pages. It has only those that the cause counts, and none of its symptoms.
    bool showsWorth() const { return report().columnIndex(u"rank").has_value(); }

    // Without making a row for each finding. Apart from its URL, a row follows from its set of findings.
    std::vector<RowKey> sortedKeys(std::size_t column, const Cancel& cancel)
    {
        RowSorter sorter(report().columns[column], query().order);
        const bool isByUrl = column == report().columnIndex(u"url");
        std::vector<RowSorter::Value> ofUrls(isByUrl ? urlIdCount(m_database) : 0, RowSorter::Value::Empty);
        for (Statement urls = m_database.run("SELECT id, url FROM urls WHERE id < ?", ofUrls.size()); urls.next();)
            ofUrls[raw(urls.get<UrlId>(0))] = sorter.valueOfView(urls.get<std::string_view>(1));
        const SegmentMembers segment(m_database, query());
        for (const std::size_t check : checksInOrder()) {
            const LoadedFindings& loaded = load(check);
            std::vector<std::optional<RowSorter::Value>> ofSets(loaded.sets.size());
            for (const Finding& finding : loaded.findings) {
                if (cancel.requested() || !segment.contains(finding.url))
                    continue;
                std::optional<RowSorter::Value> ofMerged;
                auto& value = finding.others > 0 ? ofMerged : ofSets[finding.set];
                if (!isByUrl && !value)
                    value = sorter.valueOf(cellsOf(check, finding, {})[column]);
                sorter.add(keyOf(check, finding), isByUrl ? ofUrls[raw(finding.url)] : *value);
            }
        }
        return sorter.sortedKeys();
    }

    void sortByWorth(std::vector<RowKey>& keys)
    {
        constexpr std::size_t mostSorted = 50'000; // Each costs a query.
        if (keys.size() > mostSorted)
            return;
        std::unordered_map<RowKey, std::pair<qint64, double>> worth;
        for (const RowKey key : keys) {
            if (m_worthOf.run(query().crawl, static_cast<UrlId>(key)).next())
                worth[key] = {m_worthOf.get<qint64>(0), m_worthOf.get<double>(1)};
        }
        std::ranges::stable_sort(keys, std::greater(), [&](RowKey key) { return worth[key]; });
    }

    std::vector<std::size_t> checksInOrder() const
    {
        std::vector<std::size_t> order(m_checks.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [this](std::size_t index) {
            return std::pair(&m_checks[index] != m_ownCheck, m_checks[index].severity);
        });
        order.resize(showsWorth() ? 1 : order.size());
        return order;
    }

    const LoadedFindings& load(std::size_t check)
    {
        // A sorted export goes to and fro between checks.
        if (!query().sortColumn && !m_loaded.contains(check))
            m_loaded.clear();
        if (!m_loaded.contains(check))
            m_loaded[check] = loadFindings(m_database, query().crawl, {&m_checks[check], m_cause, query().subject});
        return m_loaded[check];
    }

    std::vector<Cell> cellsOf(std::size_t index, const Finding& finding, const QString& url)
    {
        const Check& check = m_checks[index];
        const Evidence& evidence = m_loaded[index].sets[finding.set].evidence;
        QString detail = check.describe(evidence);
        if (finding.others > 0)
            detail = Tr::tr("%1, and %2 more").arg(detail, QString::number(finding.others));
        if (query().cause > 0 && &check != m_ownCheck)
            detail = detail.isEmpty() ? check.texts.title : check.texts.title + ": " + detail;
        const int cause = m_loaded[index].causes[finding.set];
        return {qint64{raw(check.severity)},
                check.texts.title,
                url,
                textOrNothing(detail),
                check.id,
                textOrNothing(toQString(evidence.value)),
                cause > 0 ? Cell(qint64{cause}) : Cell()};
    }

    Row rowOf(std::size_t index, const Finding& finding)
    {
        Row row{keyOf(index, finding), finding.url,
                cellsOf(index, finding, m_addressOf.run(finding.url).single<QString>())};
        if (showsWorth() && m_worthOf.run(query().crawl, finding.url).next()) {
            const auto score = m_worthOf.get<std::optional<double>>(1);
            row.cells.insert(row.cells.end(),
                             {toCell(m_worthOf.get<std::optional<qint64>>(0)), score ? Cell(*score) : Cell()});
        }
        row.cells.resize(report().columns.size());
        return row;
    }

    void produce(const Visitor& visit) override
    {
        const SegmentMembers segment(m_database, query());
        for (const std::size_t check : checksInOrder()) {
            for (const Finding& finding : load(check).findings) {
                if (segment.contains(finding.url) && !visit(rowOf(check, finding)))
                    return;
            }
        }
    }

    const CheckList& m_checks;
    Database& m_database;
    Statement m_addressOf;
    Statement m_worthOf;
    int m_cause = query().cause;
    const Check* m_ownCheck = nullptr; // That of the cause.
    std::map<std::size_t, LoadedFindings> m_loaded;
};

Report findingsReport(const CheckList& checks, const char* id, const QString& title, const QString& whenEmpty,
                      bool showsCheck, bool showsUrl)
{
    return {.id = id,
            .title = title,
            .whenEmpty = whenEmpty,
            .columns = {enumColumn<Severity>("severity", Tr::tr("Severity"), {}, showsCheck),
                        {"title", Tr::tr("Finding"), ColumnType::Text, {}, showsCheck},
                        {"url", "URL", ColumnType::Url, {}, showsUrl},
                        {"detail", Tr::tr("Evidence")},
                        {"check", Tr::tr("Check id"), ColumnType::Text, {}, hiddenAtFirst},
                        {"value", Tr::tr("Value"), ColumnType::Text, {}, hiddenAtFirst},
                        {"cause", Tr::tr("No. in Fix first"), ColumnType::Code, {}, hiddenAtFirst}},
            .facets = showsCheck && showsUrl ? severityFacets(0) : std::vector<Facet>(),
            .open =
                [&checks](Database& database, const Report& report, const Query& query) {
                    return std::make_unique<FindingRowSource>(checks, database, report, query);
                },
            .quotesUrlsInTexts = true};
}

} // namespace

Report makeCausesReport(const CheckList& checks)
{
    using enum ColumnType;
    return {.id = "causes",
            .title = Tr::tr("Fix first"),
            .whenEmpty = Tr::tr("The audit found nothing to fix."),
            .columns = {{"number", Tr::tr("No."), Code, {}, hiddenAtFirst},
                        enumColumn<Severity>("severity", Tr::tr("Severity"), {}),
                        {.key = "title", .heading = Tr::tr("What is wrong"), .width = 34},
                        {"target", Tr::tr("Target"), Text, {}, hiddenAtFirst},
                        enumColumn<LinkPosition>("position", Tr::tr("Position"), {}, hiddenAtFirst),
                        {"pages", Tr::tr("Pages"), Integer},
                        {"check", Tr::tr("Check id"), Text, {}, hiddenAtFirst},
                        enumColumn<CauseScope>("scope", Tr::tr("Grouped by"), {}, hiddenAtFirst),
                        {"topic", Tr::tr("Topic"), Enum, {}, hiddenAtFirst, &checks.topics()},
                        {"weight", Tr::tr("Weight"), Decimal, {}, hiddenAtFirst},
                        {"why", Tr::tr("Why it matters"), Text, {}, hiddenAtFirst},
                        {"fix", Tr::tr("How to fix it"), Text, {}, hiddenAtFirst},
                        {"where", Tr::tr("Where")},
                        {"found", Tr::tr("What was found"), Text, {}, hiddenAtFirst},
                        {"explains", Tr::tr("Also explains"), Text, {}, hiddenAtFirst},
                        {"reference", Tr::tr("Documentation"), Text, {}, hiddenAtFirst},
                        {"note", Tr::tr("Note"), Text, {}, hiddenAtFirst},
                        {"ticket", Tr::tr("Ticket"), Text, {}, hiddenAtFirst},
                        {"stands_for", Tr::tr("Stands for (pages)"), Integer, {}, hiddenAtFirst}},
            .facets = severityFacets(1),
            .open = listedRows(std::bind_front(listCauses, std::cref(checks))),
            .quotesUrlsInTexts = true};
}

Report makeChecksReport(const CheckList& checks)
{
    using enum ColumnType;
    return {.id = "checks",
            .title = Tr::tr("Checks"),
            .columns = {{.key = "title", .heading = Tr::tr("Check"), .width = 44},
                        {"topic", Tr::tr("Topic"), Enum, {}, true, &checks.topics()},
                        enumColumn<Severity>("severity", Tr::tr("Severity"), {}),
                        enumColumn<CheckState>("state", Tr::tr("State"), {}),
                        {"count", Tr::tr("URLs"), Integer},
                        {"check", Tr::tr("Check id"), Text, {}, hiddenAtFirst},
                        {"why", Tr::tr("Why it matters")},
                        {"fix", Tr::tr("How to fix it"), Text, {}, hiddenAtFirst}},
            .facets = {facetOf(3, CheckState::Found, Tr::tr("Found")),
                       facetOf(3, CheckState::Inconclusive, Tr::tr("Inconclusive")),
                       facetOf(3, CheckState::NotRun, Tr::tr("Not run")),
                       facetOf(3, CheckState::Clear, Tr::tr("Passed"))},
            .open = listedRows(std::bind_front(listChecks, std::cref(checks)))};
}

Report makeIgnoredReport(const CheckList& checks)
{
    using enum ColumnType;
    return {.id = "ignored",
            .title = Tr::tr("Ignored"),
            .whenEmpty = Tr::tr("Nothing is ignored. In Fix first, a finding or a whole check can be."),
            .columns = {{"title", Tr::tr("Check")},
                        {"subject", Tr::tr("Only for")},
                        {"reason", Tr::tr("Reason")},
                        {"added_at", Tr::tr("Since"), Time},
                        {"check", Tr::tr("Check id"), Text, {}, hiddenAtFirst},
                        {"id", Tr::tr("No."), Code, {}, hiddenAtFirst}},
            .open = listedRows(std::bind_front(listIgnored, std::cref(checks)))};
}

Report makeFindingsReport(const CheckList& checks)
{
    return findingsReport(checks, "findings", Tr::tr("All findings"), Tr::tr("The audit found nothing to fix."), true,
                          true);
}

Report makeFindingsOfCauseReport(const CheckList& checks)
{
    return findingsReport(checks, "findings-of-cause", Tr::tr("Pages affected"), {}, false, true);
}

Report makePagesOfCauseReport(const CheckList& checks)
{
    Report report = findingsReport(checks, "cause-findings", Tr::tr("Pages affected"), {}, false, true);
    report.columns[*report.columnIndex(u"url")].width = 16;
    report.columns[*report.columnIndex(u"detail")].width = 20;
    report.columns.push_back({"clicks", Tr::tr("Clicks"), ColumnType::Integer, {}, hiddenAtFirst});
    report.columns.push_back({"rank", Tr::tr("Link score"), ColumnType::Decimal});
    return report;
}

Report makeFindingsOfUrlReport(const CheckList& checks)
{
    return findingsReport(checks, "url-findings", Tr::tr("Issues"), Tr::tr("The audit found nothing on this URL."),
                          true, false);
}

} // namespace sitewalk
