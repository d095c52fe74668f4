#include "base/tr.h"
#include "export/report_facts.h"

namespace sitewalk::paper {
namespace {

constexpr std::size_t changedCausesListed = 15;

Table figuresBeforeAndAfter(const AuditSummary& before, const AuditSummary& after)
{
    Table table{{{Tr::tr("Figure"), 2}, {Tr::tr("Before"), 1, true}, {Tr::tr("After"), 1, true}}};
    const auto add = [&](const QString& name, qint64 earlier, qint64 later) {
        table.rows.push_back({{name}, {numberText(earlier)}, {numberText(later)}});
    };
    if (before.health.score && after.health.score)
        add(Tr::tr("Site health"), *before.health.score, *after.health.score);
    add(Tr::tr("Pages"), before.pages, after.pages);
    add(Tr::tr("Indexable pages"), before.indexable, after.indexable);
    add(Tr::tr("Errors"), before.errors, after.errors);
    add(Tr::tr("Warnings"), before.warnings, after.warnings);
    add(Tr::tr("Notices"), before.notices, after.notices);
    return table;
}

void addFiguresBeforeAndAfter(Blocks& blocks, const AuditSummary& before, const AuditSummary& after)
{
    if (before.isMeasuredLike(after)) {
        addTable(blocks, figuresBeforeAndAfter(before, after));
        return;
    }
    const AuditSummary unmeasured;
    addTable(blocks, figuresBeforeAndAfter(before.comparableWith(unmeasured), after.comparableWith(unmeasured)));
    blocks.emplace_back(Paragraph{
        Tr::tr("The two crawls were not measured alike, so these figures leave out what only a browser found."),
        Paragraph::Style::Quiet});
}

void addChangedCauses(Blocks& blocks, const QString& title, const std::vector<ListedCause>& causes, bool onlyNew)
{
    std::vector<const ListedCause*> listed;
    for (const ListedCause& cause : causes) {
        if (cause.isNew || !onlyNew)
            listed.push_back(&cause);
    }
    if (listed.empty())
        return;
    blocks.emplace_back(Heading{Heading::Level::Section, title});
    addTable(blocks, tableOfCauses(listed, changedCausesListed), std::ssize(listed));
}

void addHealthOverTime(Blocks& blocks, const Facts& facts)
{
    Bars chart{Tr::tr("Site health over time")};
    for (const auto& [crawl, summary] : facts.overview.trend) {
        if (const auto health = summary.health.score)
            chart.bars.push_back(
                {summary.isPartial ? Tr::tr("%1 (partial)").arg(facts.nameOf(crawl)) : facts.nameOf(crawl),
                 numberText(*health), *health / 100.0, toneOfHealth(*health)});
    }
    // Two are in the table.
    if (chart.bars.size() > 2)
        blocks.emplace_back(chart);
}

} // namespace

Blocks changesChapter(const Facts& facts)
{
    if (!facts.changes)
        return {};
    const ChangeSummary& changes = *facts.changes;
    Statements statements;
    for (const ChangeSummary::Sentence& sentence : changes.sentences())
        statements.items.push_back({sentence.text, sentence.tone});
    Blocks blocks{
        Heading{Heading::Level::Chapter, Tr::tr("Changes since %1").arg(facts.nameOf(*facts.baseline)), {}, "changes"}};
    if (!facts.has(ReportSection::Summary) || statements.items.size() > changesOnFrontPage)
        blocks.emplace_back(statements);
    if (changes.before && changes.after && !changes.isPartial)
        addFiguresBeforeAndAfter(blocks, *changes.before, *changes.after);
    addHealthOverTime(blocks, facts);
    addChangedCauses(blocks, Tr::tr("New problems"), facts.causes.open, true);
    addChangedCauses(blocks, Tr::tr("Fixed problems"), facts.causes.fixed, false);
    return blocks.size() > 1 ? blocks : Blocks();
}

} // namespace sitewalk::paper
