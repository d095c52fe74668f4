#include "mcp/audit_tools.h"

#include "audit/stored_causes.h"
#include "catalogue/catalogue.h"
#include "export/tickets.h"
#include "mcp/rows.h"
#include "overview/overview.h"
#include "project/url_table.h"
#include "rehearse/robots_workbench.h"
#include "tables/conditions.h"
#include "tables/segments.h"
#include "workflow/single_requests.h"

namespace sitewalk::mcp {
namespace {

using Type = Parameter::Type;

constexpr int rowsAboutUrl = 20;

// One call's view of a crawl.
struct Reading {
    Database& project;
    const CrawlRecord& crawl;
    const Arguments& arguments;
    const Cancel& cancel;

    Query query(const Report& report) const
    {
        Query made{.crawl = crawl.id};
        for (std::size_t index = 0; index < report.columns.size(); ++index) {
            if (report.columns[index].shownAtFirst)
                made.columns.push_back(index);
        }
        return made;
    }
};

using Reader = Result<Answer> (*)(const Reading&);

Result<Answer> readCrawl(const QString& path, Reader read, const Arguments& arguments, const Cancel& cancel)
{
    const auto listed = openForReading(path, {cancel});
    const auto chosen = !listed                  ? listed.error()
                        : arguments.has("crawl") ? listed->crawl(arguments.number("crawl"))
                                                 : crawlToRead(*listed);
    const auto opened = chosen ? openAnalysed(path, static_cast<int>(raw(chosen->id)), {cancel}) : chosen.error();
    if (!opened)
        return opened.error();
    Database& project = *opened->database;
    const ExportView view(project, chosen->id, cancel);
    auto answer = read({project, *chosen, arguments, cancel});
    if (project.failed())
        return project.status().error();
    if (answer)
        answer->said = QStringList{QString("Crawl %1.").arg(raw(chosen->id)), shortfallOf(*chosen),
                                   opened->whyNotAnalysed, answer->said}
                           .join(' ')
                           .simplified();
    return answer;
}

Query queryOfColumns(const Reading& reading, const Report& report, const QStringList& keys)
{
    Query query{.crawl = reading.crawl.id};
    for (const QString& key : keys)
        query.columns.push_back(*report.columnIndex(key));
    return query;
}

Result<Answer> readSummary(const Reading& reading)
{
    const Overview overview = loadOverview(reading.project, {.crawl = reading.crawl.id});
    QStringList lines{"Site: " + reading.crawl.startUrl.toString(),
                      "Crawled: " + reading.crawl.startedAt.toString(Qt::ISODate), overview.completeness,
                      overview.obstacle ? overview.obstacle->description : QString(),
                      pageOfRows(reading.project, reports::summary(), wholeReport(reports::summary(), reading.crawl.id),
                                 {0, 1}, reading.cancel)
                          .data.trimmed()};
    for (const Distribution& distribution : overview.distributions) {
        QStringList portions;
        for (const Portion& portion : distribution.portions)
            portions << QString("%1: %2").arg(portion.label, QString::number(portion.count));
        lines << distribution.title + " – " + portions.join("; ");
    }
    lines.removeAll({});
    return Answer{"Errors, warnings and notices count causes, and the tool causes lists them.", lines.join('\n')};
}

Result<Answer> readCauses(const Reading& reading)
{
    const Report& report = reports::causes();
    Query query = queryOfColumns(reading, report,
                                 {"number", "severity", "title", "where", "pages", "check", "found", "note", "ticket"});
    const auto conditions = parseConditions(
        report, reading.arguments.has("severity") ? QStringList{"severity = " + reading.arguments.text("severity")}
                                                  : QStringList());
    if (!conditions)
        return conditions.error();
    query.conditions = *conditions;
    Answer answer = pageOfRows(reading.project, report, query, Page::of(reading.arguments), reading.cancel);
    answer.said += " The tool ticket takes a number, and tells how to fix that cause.";
    return answer;
}

Result<Answer> readTicket(const Reading& reading)
{
    const int number = *reading.arguments.number("cause");
    const std::vector<CauseLine> lines = loadCauseLines(reading.project, allChecks(), reading.crawl.id);
    const auto line = std::ranges::find(lines, number, &CauseLine::number);
    if (line == lines.end())
        return Error{lines.empty() ? QString("This crawl has no open causes.")
                                   : QString("There is no open cause %1. They are numbered from 1 to %2.")
                                         .arg(number)
                                         .arg(lines.back().number)};
    const auto ticket = ticketsAsMarkdown(reading.project, {reading.crawl.id}, {number});
    if (!ticket)
        return ticket.error();
    return Answer{QString("%1. How to fix it: %2 For all of its URLs, query the report findings where \"cause = %3\".")
                      .arg(line->check->texts.title, line->check->texts.fix, QString::number(number)),
                  *ticket};
}

QString describeColumn(const Column& column)
{
    QStringList values;
    for (const EnumEntry& entry : column.labels ? *column.labels : EnumLabels())
        values << entry.key;
    return QString("%1: %2").arg(column.key, column.heading) +
           (values.isEmpty() ? QString() : " (" + values.join(", ") + ')');
}

Result<Answer> readReports(const Reading& reading)
{
    QStringList lines;
    if (!reading.arguments.has("report")) {
        for (const Report* report : exportableReports())
            lines << QString("%1: %2").arg(report->id, report->title);
        for (const DynamicReport& report : allReports().dynamic)
            lines << report.id;
        return Answer{"These are the reports.", lines.join('\n')};
    }
    const auto report = loadReport(reading.project, reading.arguments.text("report"), {.crawl = reading.crawl.id});
    if (!report)
        return report.error();
    std::ranges::transform(report->columns, std::back_inserter(lines), describeColumn);
    for (const Facet& facet : report->facets)
        lines << QString("filter %1: %2").arg(facet.key, facet.label);
    return Answer{"These are its columns and its filters.", lines.join('\n')};
}

Status applyOrder(Query& query, const Report& report, QString sort)
{
    static const QRegularExpression descending(R"(^-|\s+desc$)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression ascending(R"(\s+asc$)", QRegularExpression::CaseInsensitiveOption);
    query.order = sort.contains(descending) ? Qt::DescendingOrder : Qt::AscendingOrder;
    const auto column = columnNamed(report, sort.remove(descending).remove(ascending));
    if (!column)
        return column.error();
    query.sortColumn = *column;
    return {};
}

// Without a choice, the columns that the window shows, and those that the query is about.
Status chooseColumns(Query& query, const Report& report, QStringList keys)
{
    if (keys.isEmpty()) {
        for (const Condition& condition : query.conditions)
            keys << condition.column;
        for (const char* key : query.facet ? report.facets[*query.facet].columns : std::vector<const char*>())
            keys << key;
        if (query.sortColumn)
            keys << report.columns[*query.sortColumn].key;
    } else {
        query.columns.clear();
    }
    for (const QString& key : std::as_const(keys)) {
        const auto column = columnNamed(report, key);
        if (!column)
            return column.error();
        if (std::ranges::count(query.columns, *column) == 0)
            query.columns.push_back(*column);
    }
    return {};
}

Result<Answer> readQuery(const Reading& reading)
{
    const Arguments& arguments = reading.arguments;
    const auto segment = arguments.has("segment") ? findSegment(reading.project, arguments.text("segment")) : Segment();
    const auto report = segment ? loadReport(reading.project, arguments.text("report"),
                                             {.crawl = reading.crawl.id, .segment = urlsWhere(segment->conditions)})
                                : segment.error();
    const auto conditions = report ? parseConditions(*report, arguments.texts("where")) : report.error();
    if (!conditions)
        return conditions.error();
    Query query = reading.query(*report);
    query.conditions = *conditions;
    query.segment = urlsWhere(segment->conditions);
    if (arguments.has("filter")) {
        const auto facet = facetNamed(*report, arguments.text("filter"));
        if (!facet)
            return facet.error();
        query.facet = *facet;
    }
    const Status sorted =
        arguments.has("sort") ? applyOrder(query, *report, arguments.text("sort").trimmed()) : Status();
    if (const Status chosen = sorted ? chooseColumns(query, *report, arguments.texts("columns")) : sorted; !chosen)
        return chosen.error();
    Answer answer = pageOfRows(reading.project, *report, query, Page::of(arguments), reading.cancel);
    if (answer.data.isEmpty() && conditions->empty() && !query.facet && !arguments.has("offset"))
        answer.said += ' ' + report->whyEmptyIn(reading.crawl);
    answer.said += ' ' + doubtsAboutConditions(*report, *conditions).join(' ');
    return answer;
}

Result<Answer> readUrl(const Reading& reading)
{
    const QString typed = reading.arguments.text("url");
    const auto absolute = Url::parse(typed.toStdString());
    const auto url =
        absolute ? Result<Url>(reading.crawl.standIn().onPreview(*absolute)) : urlOnSite(typed, reading.crawl);
    if (!url)
        return url.error();
    const UrlId id = findUrl(reading.project, url->text());
    const RowKey key = raw(id);
    const Report& urls = reports::urls();
    const std::vector<Row> rows =
        urls.open(reading.project, urls, {.crawl = reading.crawl.id})->rows(std::span(&key, 1));
    if (rows.empty())
        return Error{
            "This crawl does not have that URL. To look for it, query the report urls where \"url contains …\"."};
    Answer answer{"As the crawl found it.", lineOfRow(urls.columns, indexesOf(urls.columns), rows.front())};
    std::vector parts{&reports::findingsOfUrl()};
    for (const DetailReport& detail : allReports().ofUrl) {
        if (QStringList{"indexing", "inlinks"}.contains(detail.report->id))
            parts.push_back(detail.report);
    }
    for (const Report* report : parts) {
        Query query = reading.query(*report);
        query.subject = id;
        if (report == parts.front())
            query.columns = indexesOf(report->columns);
        const Answer part = pageOfRows(reading.project, *report, query, {0, rowsAboutUrl}, reading.cancel);
        answer.data += report->title + ". " + part.said.section(". ", 0, 0) + '\n' + part.data;
    }
    return answer;
}

Result<Answer> readRobots(const Reading& reading)
{
    const Arguments& arguments = reading.arguments;
    const auto bot = findBot(arguments.has("bot") ? arguments.text("bot") : "googlebot");
    if (!bot)
        return bot.error();
    const auto robots = arguments.has("robots_txt")
                            ? arguments.text("robots_txt").toUtf8()
                            : storedRobots(reading.project, reading.crawl.id, reading.crawl.homeUrl);
    if (!robots)
        return Error{"The crawl has no robots.txt. Give one as robots_txt."};
    const QStringList urls = arguments.texts("urls");
    if (const auto bad = std::ranges::find_if_not(urls, isTestable); bad != urls.end())
        return Error{QString("“%1” is neither an http or https URL nor a path.").arg(*bad)};
    const auto page = [&](const Report& model, const RowList& rows) {
        Report report = model;
        report.open = [rows](Database&, const Report& self, const Query& query) {
            return openRowList(rows, self, query);
        };
        return pageOfRows(reading.project, report, wholeReport(report, reading.crawl.id), Page::of(arguments),
                          reading.cancel);
    };
    if (!urls.isEmpty())
        return page(workbench::verdicts(), testRobots(*robots, {*bot}, urls));
    const auto trial = std::make_shared<const RobotsTrial>(reading.project, reading.crawl);
    const Answer problems = page(workbench::problems(), lintRows(lintRobots(*robots, trial.get(), reading.cancel)));
    if (!arguments.has("robots_txt"))
        return Answer{"The file's problems, and then the file. " + problems.said,
                      problems.data + QString::fromUtf8(*robots)};
    Answer changes = page(workbench::whatIf(), tryRobots(trial, *robots, {*bot}, {}, reading.cancel).rows);
    changes.said = "The URLs for which this file would change something. " + changes.said;
    if (!arguments.has("offset") && !problems.data.isEmpty() &&
        changes.data.size() + problems.data.size() < mostCharactersOfData - 100)
        changes.data += "The file's problems:\n" + problems.data;
    return changes;
}

} // namespace

Result<CrawlRecord> crawlToRead(const OpenedProject& opened)
{
    const CrawlRecord* audit = latestAudit(opened.crawls);
    if (const CrawlRecord* before =
            audit && audit->state == CrawlState::Unfinished ? crawlBefore(opened.crawls, *audit) : nullptr)
        return *before;
    return audit ? *audit : opened.crawl({});
}

std::vector<Tool> auditTools(const QString& project)
{
    std::vector<Tool> tools;
    enum class Paging { None, Paged };
    const auto add = [&](const char* name, const char* title, const char* description,
                         std::vector<Parameter> parameters, Reader read, Paging paging = Paging::None) {
        if (paging == Paging::Paged)
            std::ranges::copy(Page::parameters(), std::back_inserter(parameters));
        parameters.push_back({.name = "crawl",
                              .type = Type::Number,
                              .description = "A number from the report crawls. By default the latest audit.",
                              .least = 1});
        tools.push_back({name, title, description, parameters, std::bind_front(readCrawl, project, read)});
    };
    add("summary", "Audit summary",
        "The site's health, its numbers of errors, warnings and pages, and how complete the crawl is. Start here.", {},
        readSummary);
    add("causes", "What to fix first",
        "The causes of the audit's findings, the most costly first. A cause is one edit to the site, such as a link in a template.",
        {{"severity", Type::Text, "Only those of one severity: error, warning or notice."}}, readCauses, Paging::Paged);
    add("ticket", "One cause as a ticket",
        "What is wrong, example URLs with their markup, how to fix it and how to verify the fix.",
        {{.name = "cause",
          .type = Type::Number,
          .description = "Its number in the tool causes.",
          .isRequired = true,
          .least = 1}},
        readTicket);
    add("reports", "List the reports", "The reports that query can read, or the columns, values and filters of one.",
        {{"report", Type::Text, "The report to describe."}}, readReports);
    add("query", "Query a report", "Rows of any report, as a JSON object a line. Empty cells are left out.",
        {{"report", Type::Text,
          "Such as urls, pages, links, redirects, images or findings. The tool reports lists them.", true},
         {"where", Type::Texts,
          "Conditions that must all hold, such as \"status >= 400\", \"url contains /blog/\" or \"title empty\". The tests are =, !=, >=, <=, contains, lacks, starts-with, empty and filled."},
         {"filter", Type::Text, "One of the report's ready-made filters."},
         {"segment", Type::Text, "A segment that the user has saved."},
         {"sort", Type::Text, "A column, with a minus before it for descending order."},
         {"columns", Type::Texts, "The columns to return. By default the main ones."}},
        readQuery, Paging::Paged);
    add("url", "One URL",
        "All that the crawl knows of a URL: its facts, its findings, each search engine's verdict and the links to it. It makes no request.",
        {{"url", Type::Text, "A URL, or a path on the site.", true}}, readUrl);
    add("robots", "Test robots.txt",
        "With urls: whether a bot may fetch each, and by which line. With robots_txt alone: what that file would change for the crawled site. With neither: the site's file and its problems. It makes no request.",
        {{"urls", Type::Texts, "URLs or paths to test."},
         {"robots_txt", Type::Text, "The text of a robots.txt. By default the one that the crawl found."},
         {"bot", Type::Text, "Such as bingbot or gptbot. By default googlebot."}},
        readRobots, Paging::Paged);
    return tools;
}

} // namespace sitewalk::mcp
