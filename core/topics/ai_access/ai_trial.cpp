#include "topics/ai_access/ai_trial.h"

#include "base/tr.h"
#include "tables/segments.h"
#include "topics/ai_access/ai_access.h"
#include "topics/ai_access/ai_pages.h"

#include <QLocale>

#include <deque>

namespace sitewalk {
namespace {

// A wish changes most pages for most assistants, in only a few ways. So a row is no more than two indexes.
class AiChanges {
public:
    struct Change {
        std::size_t assistant = 0;
        AiAccess answersBefore = AiAccess::Unknown;
        AiAccess trainingBefore = AiAccess::Unknown;
        AiVerdict answers;
        AiVerdict training;

        bool operator==(const Change&) const = default;
        bool changesAnswers() const { return answers.access != answersBefore; }
        bool changesTraining() const { return training.access != trainingBefore; }
    };

    void add(UrlId id, const std::string& url, const Change& change)
    {
        if (m_pages.empty() || m_pages.back().first != id)
            m_pages.emplace_back(id, url);
        auto& [last, index] = m_lastOfAssistant[change.assistant];
        if (last != change) {
            last = change;
            index = m_kinds.size();
            m_kinds.push_back(cellsOf(change));
        }
        m_rows.emplace_back(m_pages.size() - 1, index);
    }

    std::size_t size() const { return m_rows.size(); }
    std::size_t pageCount() const { return m_pages.size(); }

    Row row(std::size_t index) const
    {
        const auto& [id, url] = m_pages[m_rows[index].first];
        Row made{.url = id, .cells = m_kinds[m_rows[index].second]};
        made.cells.front() = toQString(url);
        return made;
    }

private:
    static std::vector<Cell> cellsOf(const Change& change)
    {
        // The use that stays as it is needs no reason.
        const AiVerdict& first = change.changesAnswers() ? change.answers : change.training;
        const AiVerdict& second = change.changesTraining() ? change.training : change.answers;
        return {{},
                static_cast<qint64>(change.assistant),
                qint64{raw(change.answersBefore)},
                qint64{raw(change.answers.access)},
                qint64{raw(change.trainingBefore)},
                qint64{raw(change.training.access)},
                qint64{raw(weaker(first.basis, second.basis))},
                describeBothUses(first, second)};
    }

    std::deque<std::pair<UrlId, std::string>> m_pages;
    std::deque<std::vector<Cell>> m_kinds;
    std::deque<std::pair<std::uint32_t, std::uint32_t>> m_rows;
    std::map<std::size_t, std::pair<Change, std::uint32_t>> m_lastOfAssistant;
};

Facet aiChangeFacet(const char* key, const QString& label, std::size_t columnBefore)
{
    return {.key = key, .label = label, .accepts = [columnBefore](const Row& row) {
                return row.cells[columnBefore] != row.cells[columnBefore + 1];
            }};
}

} // namespace

const Report& reports::aiWhatIf()
{
    static const Report report{.id = "ai-what-if",
                               .title = Tr::tr("What if"),
                               .whenEmpty =
                                   Tr::tr("These rules change no assistant’s verdict on the pages of the crawl."),
                               .columns = {{"url", "URL", ColumnType::Url},
                                           assistantColumn(),
                                           enumColumn<AiAccess>("answers_before", Tr::tr("Answers now"), {}),
                                           enumColumn<AiAccess>("answers", Tr::tr("Answers after"), {}),
                                           enumColumn<AiAccess>("training_before", Tr::tr("Training now"), {}),
                                           enumColumn<AiAccess>("training", Tr::tr("Training after"), {}),
                                           enumColumn<Basis>("basis", Tr::tr("Basis"), {}, hiddenAtFirst),
                                           {.key = "why", .heading = Tr::tr("Why"), .width = 60}},
                               .facets = {aiChangeFacet("answers", Tr::tr("Changed for answers"), 2),
                                          aiChangeFacet("training", Tr::tr("Changed for training"), 4)}};
    return report;
}

ComputedTable tryRobotsOnAssistants(Database& database, const Query& query, std::string_view draft, QDate day)
{
    const AiRobots drafted(200, draft);
    const SegmentMembers segment(database, query);
    const auto changes = std::make_shared<AiChanges>();
    AiPageReader pages(database, query.crawl);
    for (const std::string origin = pages.crawl().homeUrl.origin(); pages.next();) {
        if (pages.origin() != origin || !pages.mayHaveContent() || !segment.contains(pages.id()))
            continue;
        for (std::size_t index = 0; const AiAssistant& assistant : aiPolicy().assistants) {
            const auto verdict = [&](AiUse use, const AiRobots& robots) {
                return aiVerdictOn(pages.page(), assistant, use, robots, day);
            };
            const AiChanges::Change change{index++, verdict(AiUse::Answers, pages.robots()).access,
                                           verdict(AiUse::Training, pages.robots()).access,
                                           verdict(AiUse::Answers, drafted), verdict(AiUse::Training, drafted)};
            if (change.changesAnswers() || change.changesTraining())
                changes->add(pages.id(), pages.url(), change);
        }
    }
    return {std::make_shared<const Report>(reports::aiWhatIf()),
            {changes->size(), [changes](std::size_t index) { return changes->row(index); }},
            Tr::tr("Pages whose verdicts would change, by the rules of %1: %2.")
                .arg(day.toString(Qt::ISODate), QLocale().toString(static_cast<qint64>(changes->pageCount()))),
            true};
}

} // namespace sitewalk
