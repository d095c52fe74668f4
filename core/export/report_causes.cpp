#include "audit/cause_wording.h"
#include "base/tr.h"
#include "export/cause_examples.h"
#include "export/report_facts.h"

#include <algorithm>
#include <map>
#include <span>

namespace sitewalk::paper {
namespace {

// With these, a report's length depends on the number of checks and not on the size of the site.
constexpr std::size_t placesInFull = 3;
constexpr std::size_t placesOfNoticeInFull = 1;
constexpr std::size_t placesListed = 15;
constexpr std::size_t examplesOfPlace = 5;
constexpr std::size_t examplesOfNotice = 3;

// The causes of one check, which share their reason and their fix.
struct Problem {
    const Check* check = nullptr;
    Severity severity = Severity::Notice;
    std::vector<const ListedCause*> causes = {};
};

struct TopicProblems {
    const Topic* topic = nullptr;
    std::vector<Problem> problems = {};
    std::map<Severity, int> counts = {};
};

// Topics and problems each come in the order of their most urgent cause.
std::vector<TopicProblems> groupByTopic(const std::vector<ListedCause>& causes)
{
    std::vector<TopicProblems> topics;
    for (const ListedCause& cause : causes) {
        const Check* check = cause.line.check;
        auto topic = std::ranges::find(topics, &topicOf(*check), &TopicProblems::topic);
        if (topic == topics.end())
            topic = topics.insert(topic, {&topicOf(*check)});
        auto problem = std::ranges::find(topic->problems, check, &Problem::check);
        if (problem == topic->problems.end())
            problem = topic->problems.insert(problem, {check, cause.line.severity});
        problem->severity = std::min(problem->severity, cause.line.severity);
        problem->causes.push_back(&cause);
        ++topic->counts[cause.line.severity];
    }
    return topics;
}

std::vector<Label> marksOf(const ListedCause& cause)
{
    std::vector<Label> labels;
    if (cause.isNew)
        labels.push_back({Tr::tr("New"), Tone::Muted});
    if (!cause.note.ticket.isEmpty())
        labels.push_back({Tr::tr("Ticket") + ' ' + readableLine(cause.note.ticket, 30), Tone::Muted});
    return labels;
}

void addExampleUrls(Blocks& blocks, const Facts& facts, const std::vector<AffectedUrl>& urls, bool quotesOneAlready)
{
    Table table{{{Tr::tr("Example URLs")}, {Tr::tr("Evidence")}}};
    QStringList paths;
    for (const AffectedUrl& url : urls) {
        paths << placeText(facts.shortened(url.url));
        table.rows.push_back({{paths.last()}, {facts.shortened(url.detail)}});
    }
    const auto addsEvidence = [&](const AffectedUrl& url) {
        return url.detail != (quotesOneAlready ? urls.front().detail : QString());
    };
    if (std::ranges::any_of(urls, addsEvidence))
        addTable(blocks, table);
    else if (!paths.isEmpty())
        blocks.emplace_back(Paragraph{paths.join(", "), Paragraph::Style::Quiet, Tr::tr("Example URLs") + ':'});
}

void addPlace(Blocks& blocks, const Facts& facts, const ListedCause& cause, bool isOnlyPlace)
{
    const CauseLine& line = cause.line;
    const CauseExamples examples = loadCauseExamples(
        facts.database, cause, facts.segment, line.severity == Severity::Notice ? examplesOfNotice : examplesOfPlace);
    // A fault of one page, or of the site as a whole, is told in a sentence.
    const bool hasTitle = !isOnlyPlace || line.pages > 1 || line.isExtrapolated() || !marksOf(cause).empty();
    if (hasTitle) {
        Place place{cause.where.isEmpty() ? line.check->texts.title : placeText(cause.where), marksOf(cause)};
        place.labels.insert(place.labels.begin(), {CauseWording::extent(line)});
        blocks.emplace_back(place);
    }

    QStringList sentences{cause.found, QString(cause.fix).remove(line.check->texts.fix)};
    if (line.pagesInSegment != line.pages)
        sentences.insert(1, Tr::tr("In this segment, it affects %1.").arg(pagesText(line.pagesInSegment)));
    if (!cause.explains.isEmpty())
        sentences << Tr::tr("It also causes: %1.").arg(cause.explains);
    if (const QString text = readableLine(sentences.join(' '), 2000); !text.isEmpty())
        blocks.emplace_back(Paragraph{.text = text, .lead = hasTitle ? QString() : Tr::tr("What was found") + '.'});
    if (const auto& markup = examples.markup) {
        blocks.emplace_back(
            Paragraph{Tr::tr("Markup on %1").arg(placeText(facts.shortened(markup->url))), Paragraph::Style::Caption});
        blocks.emplace_back(Code{readableText(markup->text.left(markup->start)),
                                 readableText(markup->text.mid(markup->start, markup->length)),
                                 readableText(markup->text.mid(markup->start + markup->length))});
    }
    // What was found names a single page already.
    if (examples.urls.size() > 1 || cause.found.isEmpty() || !facts.segment.isWhole())
        addExampleUrls(blocks, facts, examples.urls, !cause.found.isEmpty() && facts.segment.isWhole());
}

void addProblem(Blocks& blocks, const Facts& facts, const Problem& problem)
{
    const Check& check = *problem.check;
    blocks.emplace_back(
        Heading{Heading::Level::Problem, check.texts.title, {severityLabel(problem.severity)}, anchorOf(check)});
    blocks.emplace_back(Paragraph{.text = check.texts.why, .lead = Tr::tr("Why it matters") + '.'});
    blocks.emplace_back(Paragraph{.text = check.texts.fix, .lead = Tr::tr("How to fix it") + '.'});

    const std::span causes(problem.causes);
    const std::size_t inFull =
        std::min(causes.size(), problem.severity == Severity::Notice ? placesOfNoticeInFull : placesInFull);
    for (const ListedCause* cause : causes.first(inFull))
        addPlace(blocks, facts, *cause, causes.size() == 1);
    Table others{{{Tr::tr("Other places"), 8}, {Tr::tr("Pages"), 2, true}}};
    for (const ListedCause* cause : causes.subspan(inFull, std::min(causes.size() - inFull, placesListed))) {
        QString where = placeText(cause->where);
        for (const Label& mark : marksOf(*cause))
            where += " · " + mark.text;
        others.rows.push_back({{where}, {CauseWording::pageCount(cause->line)}});
    }
    addTable(blocks, others, static_cast<qint64>(causes.size() - inFull));
}

std::vector<Label> countsOf(const TopicProblems& topic)
{
    std::vector<Label> labels;
    for (const auto& [severity, count] : topic.counts) {
        const QString text = severity == Severity::Error     ? Tr::tr("Errors: %1")
                             : severity == Severity::Warning ? Tr::tr("Warnings: %1")
                                                             : Tr::tr("Notices: %1");
        labels.push_back({text.arg(numberText(count)), severityLabel(severity).tone});
    }
    return labels;
}

} // namespace

Blocks causesChapter(const Facts& facts)
{
    if (facts.causes.open.empty())
        return facts.has(ReportSection::Summary) ? Blocks() : Blocks{Paragraph{facts.overview.whyNoCauses}};
    Blocks blocks{
        Heading{Heading::Level::Chapter, enumEntry(ReportSection::Causes).label, {}, "causes", true},
        Paragraph{
            Tr::tr(
                "The topics with the most urgent problems come first. Each place is usually one edit to the site, however many pages it affects."),
            Paragraph::Style::Quiet}};
    for (const TopicProblems& topic : groupByTopic(facts.causes.open)) {
        blocks.emplace_back(Heading{Heading::Level::Section, topic.topic->title, countsOf(topic),
                                    QString("topic-") + topic.topic->key});
        for (const Problem& problem : topic.problems) {
            if (facts.database.stop().requested())
                return {};
            addProblem(blocks, facts, problem);
        }
    }
    return blocks;
}

} // namespace sitewalk::paper
