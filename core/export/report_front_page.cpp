#include "audit/cause_wording.h"
#include "base/tr.h"
#include "export/cause_examples.h"
#include "export/report_facts.h"

#include <QRegularExpression>

#include <algorithm>
#include <cstdlib>

namespace sitewalk::paper {
namespace {

constexpr std::size_t thingsToDo = 3;

std::vector<Label> changeLabels(qint64 before, qint64 after, std::optional<bool> moreIsBetter)
{
    if (before == after)
        return {};
    const Tone tone = !moreIsBetter ? Tone::Muted : (after > before) == *moreIsBetter ? Tone::Good : Tone::Bad;
    return {{(after > before ? "+" : "−") + numberText(std::abs(after - before)), tone}};
}

QString verdictOn(const AuditSummary& summary)
{
    const int health = *summary.health.score;
    if (summary.errors + summary.warnings == 0)
        return Tr::tr("The audit found no errors and no warnings.");
    switch (toneOfHealth(health)) {
    case Tone::Good:
        return summary.errors > 0
                   ? Tr::tr("The site is in good shape overall, but some of its pages have errors that need fixing.")
                   : Tr::tr("The site is in good shape. It has no errors, and its warnings cost little.");
    case Tone::Caution:
        return Tr::tr("The site needs work: problems that can cost it visitors reach a good part of its pages.");
    default:
        return Tr::tr("The site needs urgent work: serious problems reach most of its pages.");
    }
}

void addHealth(Blocks& blocks, const Facts& facts, const AuditSummary& now)
{
    // A crawl that saw less of the site has fewer of everything, which is neither good nor bad.
    const auto before = facts.changes && !facts.changes->isPartial && facts.changes->before
                            ? std::optional(facts.changes->before->comparableWith(now))
                            : std::nullopt;
    if (const auto health = now.health.score) {
        Score score{*health, toneOfHealth(*health), Tr::tr("Site health"), {}, verdictOn(now), Tr::tr("of 100")};
        if (before && before->health.score)
            score.labels = changeLabels(*before->health.score, *health, true);
        if (!facts.overview.isComplete) {
            score.labels.push_back({Tr::tr("Partial crawl"), Tone::Caution});
            score.verdict += ' ' + Tr::tr("This holds for the part of the site that was crawled.");
        }
        blocks.emplace_back(score);
    }
    const auto figure = [&](const QString& name, auto member, std::optional<bool> moreIsBetter) {
        return Figures::Figure{name, numberText(now.*member),
                               before ? changeLabels((*before).*member, now.*member, moreIsBetter)
                                      : std::vector<Label>()};
    };
    blocks.emplace_back(Figures{{figure(Tr::tr("Indexable pages"), &AuditSummary::indexable, true),
                                 figure(Tr::tr("Errors"), &AuditSummary::errors, false),
                                 figure(Tr::tr("Warnings"), &AuditSummary::warnings, false),
                                 figure(Tr::tr("Notices"), &AuditSummary::notices, std::nullopt)}});
    blocks.emplace_back(Paragraph{
        Tr::tr(
            "Indexable pages are those that search engines may show. Errors need fixing, warnings are likely to cost traffic, and notices are worth a look. Each counts once, however many pages it affects."),
        Paragraph::Style::Quiet});
}

void addChangesInBrief(Blocks& blocks, const Facts& facts)
{
    const std::vector<ChangeSummary::Sentence> sentences = facts.changes->sentences();
    Statements statements;
    for (const ChangeSummary::Sentence& sentence : sentences) {
        // The caveat comes last.
        if (statements.items.size() < changesOnFrontPage ||
            (facts.changes->isPartial && &sentence == &sentences.back()))
            statements.items.push_back({sentence.text, sentence.tone});
    }
    blocks.emplace_back(
        Heading{Heading::Level::Section, Tr::tr("Changes since %1").arg(facts.nameOf(*facts.baseline))});
    blocks.emplace_back(statements);
}

// Its first sentence, and further ones while they fit.
QString openingOf(const QString& text)
{
    constexpr qsizetype roomOnFrontPage = 190;
    static const QRegularExpression endOfSentence(R"((?<=\.) (?=\p{Lu}))");
    QStringList sentences = text.split(endOfSentence);
    while (sentences.size() > 1 && sentences.join(' ').size() > roomOnFrontPage)
        sentences.removeLast();
    return sentences.join(' ');
}

// Three broken links are one thing to do, so each is another check's.
void addThingsToDo(Blocks& blocks, const Facts& facts)
{
    const std::vector<ListedCause>& causes = facts.causes.open;
    blocks.emplace_back(Heading{Heading::Level::Section, Tr::tr("What to do first")});
    if (causes.empty())
        blocks.emplace_back(Paragraph{facts.overview.whyNoCauses});
    std::vector<const Check*> listed;
    for (const ListedCause& cause : causes) {
        const Check* check = cause.line.check;
        if (listed.size() == thingsToDo || std::ranges::find(listed, check) != listed.end())
            continue;
        listed.push_back(check);
        Action action{static_cast<int>(listed.size()),
                      check->texts.title,
                      {severityLabel(cause.line.severity)},
                      CauseWording::extent(cause.line),
                      openingOf(check->texts.why),
                      {.text = openingOf(check->texts.fix), .lead = Tr::tr("How to fix it") + '.'},
                      facts.has(ReportSection::Causes) ? anchorOf(*check) : QString()};
        if (cause.isNew)
            action.labels.push_back({Tr::tr("New"), Tone::Muted});
        if (!cause.where.isEmpty())
            action.where = placeText(cause.where, 90) + " · " + action.where;
        const auto others =
            std::ranges::count(causes, check, [](const ListedCause& one) { return one.line.check; }) - 1;
        if (others > 0)
            action.where += " · " + Tr::tr("Other places: %1").arg(numberText(others));
        blocks.emplace_back(action);
    }
}

} // namespace

Blocks frontPage(const Facts& facts)
{
    Blocks blocks;
    const bool hasSummary = facts.has(ReportSection::Summary);
    if (hasSummary && facts.overview.summary)
        addHealth(blocks, facts, *facts.overview.summary);
    // Whatever the sections, the reader must learn that the report is not about the whole site.
    if (!facts.overview.isComplete)
        blocks.emplace_back(Paragraph{readableLine(facts.overview.completeness, 1000), Paragraph::Style::Quiet});
    if (hasSummary && facts.changes)
        addChangesInBrief(blocks, facts);
    if (const auto& migration = facts.overview.migration;
        migration && hasSummary && facts.has(ReportSection::Migration)) {
        const Label result{Tr::tr("The redirects of the old site’s URLs were tested.") + ' ' + migration->describe(),
                           migration->tone()};
        if (auto* changes = blocks.empty() ? nullptr : std::get_if<Statements>(&blocks.back()))
            changes->items.push_back(result);
        else
            blocks.emplace_back(Statements{{result}});
    }
    if (const QString note = readableText(facts.options.note).trimmed(); !note.isEmpty())
        blocks.emplace_back(Paragraph{note, Paragraph::Style::Panel});
    if (hasSummary)
        addThingsToDo(blocks, facts);
    return blocks;
}

} // namespace sitewalk::paper
