#include "audit/health.h"
#include "audit/results.h"
#include "base/tr.h"
#include "export/cause_examples.h"
#include "export/report_facts.h"

#include <QLocale>

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>

namespace sitewalk::paper {
namespace {

constexpr std::size_t costliestProblemsListed = 10;
constexpr std::size_t ignoredRulesListed = 30;

void addSiteFigures(Blocks& blocks, const Overview& overview)
{
    blocks.emplace_back(Heading{Heading::Level::Section, Tr::tr("The site in figures"), {}, "figures"});
    blocks.emplace_back(Paragraph{overview.totals});
    for (const Distribution& distribution : overview.distributions) {
        if (distribution.portions.empty())
            continue;
        const auto largest = static_cast<double>(std::ranges::max(distribution.portions, {}, &Portion::count).count);
        Bars chart{distribution.title};
        for (const Portion& portion : distribution.portions)
            chart.bars.push_back(
                {portion.label, numberText(portion.count), static_cast<double>(portion.count) / largest, portion.tone});
        blocks.emplace_back(chart);
    }
}

void addMethod(Blocks& blocks, const Facts& facts)
{
    const CrawlRecord& crawl = facts.crawl();
    const CrawlRecord& original = originalOf(facts.crawls, crawl);
    QStringList sentences;
    if (crawl.kind == CrawlKind::Site)
        sentences << Tr::tr("On %1, a crawler started at %2 and followed the site’s links, as a search engine does.")
                         .arg(dateOf(original), readableLine(toQString(crawl.startUrl.text())));
    if (crawl.kind != CrawlKind::Import)
        sentences << (crawl.settings.render ? Tr::tr("It ran each page’s JavaScript in a browser.")
                                            : Tr::tr("It read each page’s HTML, and did not run JavaScript."));
    if (original.id != crawl.id)
        sentences << Tr::tr("Some pages were fetched again on %1.").arg(dateOf(crawl));
    sentences << readableLine(facts.overview.completeness, 1000)
              << Tr::tr("The audit was made with Sitewalk %1.").arg(SITEWALK_VERSION);
    blocks.emplace_back(Heading{Heading::Level::Section, Tr::tr("How the site was audited"), {}, "method"});
    blocks.emplace_back(Paragraph{sentences.join(' ')});
}

void addHealthSum(Blocks& blocks, const Facts& facts, const Health& health)
{
    const auto percent = [](double share) { return numberText(std::lround(share * 100)); };
    blocks.emplace_back(Heading{Heading::Level::Section, Tr::tr("How site health is worked out"), {}, "health"});
    blocks.emplace_back(Paragraph{
        Tr::tr(
            "Site health is the share of the site’s worth that errors and warnings leave intact, and important pages count for more. Each kind of error on a page takes %1% of what that page has left, and each kind of warning %2%. A fault that keeps a page out of search results takes all of it, while other faults cost less on pages that searchers never see. Notices cost nothing, and only a site without errors and warnings reaches 100. It is this audit’s own measure, and no search engine uses it.")
            .arg(percent(healthCostOfError), percent(healthCostOfWarning)) +
        (facts.crawl().hasSpeedResults || facts.crawl().hasAccessibilityResults
             ? ' ' + Tr::tr("What was measured in a browser takes no points, since that is only a sample.")
             : QString())});

    std::vector<std::pair<double, const Check*>> costs;
    for (const ListedCause& cause : facts.causes.open) {
        const auto cost = health.costOfCause.find(cause.line.number);
        if (cost == health.costOfCause.end())
            continue;
        const auto known = std::ranges::find(costs, cause.line.check, &std::pair<double, const Check*>::second);
        if (known == costs.end())
            costs.emplace_back(cost->second, cause.line.check);
        else
            known->first += cost->second;
    }
    std::ranges::stable_sort(costs, std::greater(), &std::pair<double, const Check*>::first);
    Table table{{{Tr::tr("What is wrong"), 3}, {Tr::tr("Points lost"), 1, true}}};
    for (const auto& [points, check] : costs) {
        if (table.rows.size() < costliestProblemsListed)
            table.rows.push_back({{check->texts.title},
                                  {(points < 0.05 ? "< " : "") + QLocale().toString(std::max(points, 0.1), 'f', 1)}});
    }
    addTable(blocks, table, std::ssize(costs));
}

void addIgnoredRules(Blocks& blocks, const Facts& facts)
{
    const Report& report = reports::ignored();
    Table table{{{Tr::tr("Check")}, {Tr::tr("Only for")}, {Tr::tr("Reason")}}};
    qint64 rules = 0;
    const auto list = [&](const Row& row) {
        const auto text = [&](QStringView key) { return Label{facts.shortened(report.cell<QString>(row, key))}; };
        if (table.rows.size() < ignoredRulesListed)
            table.rows.push_back({text(u"title"), text(u"subject"), text(u"reason")});
        ++rules;
        return true;
    };
    report.open(facts.database, report, wholeReport(report, facts.scope.crawl))->scan(list, facts.database.stop());
    if (rules > 0)
        blocks.emplace_back(Paragraph{
            Tr::tr("These findings were ignored on purpose, and count neither as problems nor towards site health.")});
    addTable(blocks, table, rules);
}

void addCoverage(Blocks& blocks, const Facts& facts)
{
    std::map<CheckState, QStringList> titles;
    std::map<CheckState, qint64> counts;
    for (const Check& check : allChecks()) {
        const CheckState state = loadCheckResult(facts.database, facts.scope.crawl, check).state;
        ++counts[state];
        // Dozens of checks wait for one step, and are named together.
        const bool isUnmeasured = check.sampling && state == CheckState::NotRun;
        const QString title =
            isUnmeasured ? Tr::tr("%1, as measured in a browser").arg(topicOf(check).title) : check.texts.title;
        if (!isUnmeasured || !titles[state].contains(title))
            titles[state] << title;
    }
    blocks.emplace_back(Heading{Heading::Level::Section, Tr::tr("What was not checked"), {}, "coverage"});
    blocks.emplace_back(Paragraph{
        Tr::tr(
            "Checks in all: %1. Passed: %2. A check is not run if it does not apply or needs data that the audit did not have, such as server logs. It is inconclusive if the crawl saw too little to be sure.")
            .arg(numberText(static_cast<qint64>(allChecks().size())), numberText(counts[CheckState::Clear]))});
    for (const CheckState state : {CheckState::Inconclusive, CheckState::NotRun}) {
        if (!titles[state].isEmpty())
            blocks.emplace_back(Paragraph{titles[state].join("; ") + '.', Paragraph::Style::Quiet,
                                          QString("%1 (%2).").arg(enumEntry(state).label).arg(counts[state])});
    }
    addIgnoredRules(blocks, facts);
}

} // namespace

Blocks appendix(const Facts& facts)
{
    Blocks blocks{Heading{Heading::Level::Chapter, enumEntry(ReportSection::Appendix).label, {}, "appendix", true}};
    addSiteFigures(blocks, facts.overview);
    addMethod(blocks, facts);
    if (const auto& summary = facts.overview.summary) {
        addHealthSum(blocks, facts, summary->health);
        addCoverage(blocks, facts);
    }
    return blocks;
}

} // namespace sitewalk::paper
