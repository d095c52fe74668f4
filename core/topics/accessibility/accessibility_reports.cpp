#include "base/tr.h"
#include "tables/visit_columns.h"
#include "topics/accessibility/accessibility.h"
#include "topics/accessibility/axe_rules.h"
#include "topics/measured_reports.h"

namespace sitewalk {
namespace {

QString whenAxeHasNotRun()
{
    return Tr::tr(
        "Not run: no page has been checked for accessibility in this crawl. Measuring loads a few pages of each template in a browser.");
}

template <class Text>
QString textOfRuleSql(Text AxeRule::* text)
{
    QString cases = "CASE d.rule";
    for (const AxeRule& rule : axeRules())
        cases += " WHEN " + sql::quoted(rule.id) + " THEN " + sql::quoted(rule.*text);
    return cases + " END";
}

std::vector<Column> issueColumns(bool showsPage, bool showsExplanation)
{
    using enum ColumnType;
    Column page = showsPage ? visits::shown("url") : visits::hidden("url");
    page.width = 20;
    return {page,
            {"rule", Tr::tr("axe-core rule"), Text, "d.rule", hiddenAtFirst},
            {.key = "title", .heading = Tr::tr("Finding"), .sql = textOfRuleSql(&AxeRule::title), .width = 26},
            enumColumn<AxeImpact>("impact", Tr::tr("Impact"), "d.impact"),
            {.key = "wcag", .heading = "WCAG", .sql = textOfRuleSql(&AxeRule::criteria), .width = 9},
            {"level", Tr::tr("WCAG level"), Text, textOfRuleSql(&AxeRule::level), hiddenAtFirst},
            {.key = "selector", .heading = Tr::tr("Selector"), .sql = "d.selector", .width = 22},
            {"element", Tr::tr("Shared element"), Text, "d.element", hiddenAtFirst},
            {"markup", "HTML", Text, "d.markup", !showsExplanation},
            {"explanation", Tr::tr("axe-core’s explanation"), Text, "d.explanation", showsExplanation},
            {"fix", Tr::tr("How to fix it"), Text, textOfRuleSql(&AxeRule::fix), hiddenAtFirst},
            visits::hidden("template")};
}

std::vector<Facet> impactFacets()
{
    std::vector<Facet> facets;
    for (const EnumEntry& impact : enumLabels<AxeImpact>())
        facets.insert(facets.begin(), {impact.key, impact.label, QString("d.impact = %1").arg(impact.value)});
    return facets;
}

Report::Open issuesWhere(const QString& condition)
{
    SqlTable table = visits::leftJoinedTo("accessibility_issues", "d.id");
    table.where += " AND " + condition;
    return sqlRows(table);
}

QString countOfIssuesSql(const char* condition)
{
    return QString(
               "iif(d.has_result, (SELECT count(*) FROM accessibility_issues i WHERE i.crawl_id = d.crawl_id AND i.url_id = d.url_id AND %1), NULL)")
        .arg(condition);
}

QString untilAxeHasRun(const CrawlRecord& crawl)
{
    return crawl.hasAccessibilityResults ? QString() : whenAxeHasNotRun();
}

} // namespace

const Report& reports::accessibility()
{
    static const Report report{.id = "accessibility",
                               .title = Tr::tr("Violations"),
                               .whenEmpty = Tr::tr("axe-core found no violation on the measured pages."),
                               .columns = issueColumns(true, false),
                               .facets = impactFacets(),
                               .open = issuesWhere("NOT d.needs_review"),
                               .remark = remarkOnAutomaticChecks(),
                               .whyNotRun = untilAxeHasRun};
    return report;
}

const Report& reports::accessibilityReview()
{
    static const Report report{
        .id = "accessibility-review",
        .title = Tr::tr("Needs review"),
        .whenEmpty = Tr::tr("axe-core left nothing undecided on the measured pages."),
        .columns = issueColumns(true, true),
        .facets = impactFacets(),
        .open = issuesWhere("d.needs_review"),
        .remark = Tr::tr(
            "axe-core could not decide these, or they did not show on a second load. They count as no finding: a person has to look."),
        .whyNotRun = untilAxeHasRun};
    return report;
}

const Report& reports::accessibilityPages()
{
    static const Report report = [] {
        std::vector<Column> columns{
            visits::shown("url"),
            visits::shown("template"),
            measured::standsForColumn(),
            {"violations", Tr::tr("Violations"), ColumnType::Integer, countOfIssuesSql("NOT needs_review")},
            {"needs_review", Tr::tr("Needs review"), ColumnType::Integer, countOfIssuesSql("needs_review")},
            measured::noteColumn()};
        std::ranges::move(measured::circumstanceColumns(), std::back_inserter(columns));
        return Report{.id = "accessibility-pages",
                      .title = Tr::tr("Measured pages"),
                      .whenEmpty = whenAxeHasNotRun(),
                      .columns = columns,
                      .facets = {measured::failedFacet()},
                      .open = sqlRows(visits::joinedTo("accessibility_results", "d.url_id")),
                      .remark = remarkOnAutomaticChecks(),
                      .firstSort = "violations",
                      .firstOrder = Qt::DescendingOrder};
    }();
    return report;
}

const Report& reports::accessibilityOfUrl()
{
    static const Report report = [] {
        std::vector<Column> columns = issueColumns(false, true);
        columns.insert(columns.begin() + 4,
                       {"needs_review", Tr::tr("Needs review"), ColumnType::Boolean, "d.needs_review"});
        return Report{.id = "url-accessibility",
                      .title = Tr::tr("Accessibility"),
                      .columns = columns,
                      .open = issuesWhere("d.url_id = $subject")};
    }();
    return report;
}

} // namespace sitewalk
