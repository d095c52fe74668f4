// What each assistant may do with each page.
#include "base/tr.h"
#include "tables/computed_rows.h"
#include "tables/row_sorter.h"
#include "tables/segments.h"
#include "topics/ai_access/ai_access.h"
#include "topics/ai_access/ai_pages.h"

namespace sitewalk {
namespace {

// The columns of ai-access. Those of a use follow one another.
enum AiCell : std::size_t {
    UrlCell,
    AssistantCell,
    AnswersCell,
    TrainingCell,
    BasisCell,
    WhyCell,
    AnswersLineCell,
    TrainingLineCell,
    AnswersBasisCell,
    TrainingBasisCell,
    ContentCell,
    ScriptsCell,
    TurnedAwayCell,
    HitsCell,
    LastHitCell,
};

// A row's key is its page and its assistant.
constexpr int assistantBits = 6;

class AiAccessRows : public ComputedRowSource {
public:
    AiAccessRows(Database& database, const Report& report, const Query& query)
        : ComputedRowSource(report, query, &database), m_database(database), m_pages(database, query.crawl)
    {
        for (std::size_t index = 0; index < aiPolicy().assistants.size(); ++index) {
            Slot& slot = m_slots.emplace_back(Slot{.crawlers = aiPolicy().assistants[index].crawlers()});
            slot.row.cells.resize(report.columns.size());
            slot.row.cells[AssistantCell] = static_cast<qint64>(index);
        }
    }

    std::vector<RowKey> orderedKeys(const Cancel& cancel) override
    {
        const std::optional<std::size_t> column = query().sortColumn;
        if (!isUnfiltered() || column > AssistantCell)
            return ComputedRowSource::orderedKeys(cancel);
        // Every page has every row, so this needs not a single verdict.
        const SegmentMembers segment(m_database, query());
        RowSorter sorter(report().columns[column.value_or(0)], query().order);
        for (Statement pages =
                 m_database.run(QString("SELECT url_id, %1 FROM engine_verdicts WHERE crawl_id = ? ORDER BY url_id")
                                    .arg(column == UrlCell ? "(SELECT url FROM urls WHERE id = url_id)" : "NULL"),
                                query().crawl);
             pages.next() && !cancel.requested();) {
            const auto page = pages.get<UrlId>(0);
            const RowSorter::Value url = sorter.valueOfView(pages.get<std::string_view>(1));
            for (std::size_t index = 0; index < m_slots.size() && segment.contains(page); ++index)
                sorter.add(keyOf(page, index),
                           column == AssistantCell ? sorter.valueOf(m_slots[index].row.cells[AssistantCell]) : url);
        }
        return sorter.sortedKeys();
    }

    std::vector<Row> rows(std::span<const RowKey> keys) override
    {
        std::vector<Row> found;
        for (const RowKey key : keys) {
            const std::size_t assistant = key % (1 << assistantBits);
            if (assistant < m_slots.size() && m_pages.moveTo(static_cast<UrlId>(key >> assistantBits)))
                found.push_back(rowOf(assistant, toQString(m_pages.url())));
        }
        return found;
    }

private:
    // An assistant's row. Most pages have the verdicts of the page before, and then keep their wording.
    struct Slot {
        std::vector<const Bot*> crawlers;
        Row row = {};
        AiVerdict answers = {};
        AiVerdict training = {};
        std::size_t verdictsNumber = 0;
    };

    static RowKey keyOf(UrlId page, std::size_t assistant) { return (RowKey{raw(page)} << assistantBits) + assistant; }

    void produce(const Visitor& visit) override
    {
        const SegmentMembers segment(m_database, query());
        for (m_pages.rewind(); m_pages.next();) {
            if (!segment.contains(m_pages.id()))
                continue;
            const QString url = toQString(m_pages.url());
            for (std::size_t assistant = 0; assistant < m_slots.size(); ++assistant) {
                if (!visit(rowOf(assistant, url)))
                    return;
            }
        }
    }

    const Row& rowOf(std::size_t index, const QString& url)
    {
        Slot& slot = m_slots[index];
        slot.row.key = keyOf(m_pages.id(), index);
        slot.row.url = m_pages.id();
        slot.row.cells[UrlCell] = url;
        if (std::exchange(slot.verdictsNumber, m_pages.verdictsNumber()) != m_pages.verdictsNumber()) {
            const AiVerdict& answers = m_pages.verdict(aiPolicy().assistants[index], AiUse::Answers);
            const AiVerdict& training = m_pages.verdict(aiPolicy().assistants[index], AiUse::Training);
            if (answers != slot.answers || training != slot.training) {
                slot.answers = answers;
                slot.training = training;
                fillVerdicts(slot);
            }
        }
        fillEvidence(slot);
        return slot.row;
    }

    static void fillVerdicts(Slot& slot)
    {
        std::vector<Cell>& cells = slot.row.cells;
        for (std::size_t use = 0; const AiVerdict* verdict : {&slot.answers, &slot.training}) {
            cells[AnswersCell + use] = qint64{raw(verdict->access)};
            cells[AnswersLineCell + use] = verdict->line > 0 ? Cell(qint64{verdict->line}) : Cell();
            cells[AnswersBasisCell + use++] = qint64{raw(verdict->basis)};
        }
        cells[BasisCell] = qint64{raw(weaker(slot.answers.basis, slot.training.basis))};
        cells[WhyCell] = describeBothUses(slot.answers, slot.training);
    }

    void fillEvidence(Slot& slot) const
    {
        std::vector<Cell>& cells = slot.row.cells;
        const AiPageSignals& page = m_pages.page();
        const auto isTurnedAway = [&](const AiPageSignals::Refusal& refusal) {
            return isAmong(slot.crawlers, refusal.bot) && m_pages.robots().check(*refusal.bot, page.path).allowed;
        };
        cells[ContentCell] = qint64{m_pages.mayHaveContent()};
        cells[ScriptsCell] = page.obstacle ? Cell() : Cell(qint64{page.needsScripts});
        // The absence of a refusal proves nothing: most pages are neither tested nor in the logs.
        cells[TurnedAwayCell] = std::ranges::any_of(page.refusals, isTurnedAway) ? Cell(qint64{1}) : Cell();
        qint64 hits = 0;
        qint64 lastSeen = 0;
        for (const BotHits& visit : m_pages.hits()) {
            if (isAmong(slot.crawlers, visit.bot)) {
                hits += visit.hits;
                lastSeen = std::max(lastSeen, visit.lastSeen);
            }
        }
        cells[HitsCell] = m_pages.hasLogs() ? Cell(hits) : Cell();
        cells[LastHitCell] = hits > 0 ? Cell(lastSeen) : Cell();
    }

    Database& m_database;
    AiPageReader m_pages;
    std::vector<Slot> m_slots;
};

template <class Value>
bool aiCellIs(const Row& row, AiCell cell, Value value)
{
    const qint64* held = std::get_if<qint64>(&row.cells[cell]);
    return held && *held == static_cast<qint64>(value);
}

std::vector<Facet> aiAccessFacets()
{
    using enum AiAccess;
    const auto ofPages = [](AiCell cell, AiAccess access) {
        return [=](const Row& row) { return aiCellIs(row, cell, access) && aiCellIs(row, ContentCell, true); };
    };
    return {{.key = "answers-refused", .label = Tr::tr("Answers refused"), .accepts = ofPages(AnswersCell, Refused)},
            {.key = "answers-limited", .label = Tr::tr("Answers limited"), .accepts = ofPages(AnswersCell, Limited)},
            {.key = "training-refused", .label = Tr::tr("Training refused"), .accepts = ofPages(TrainingCell, Refused)},
            {.key = "training-only",
             .label = Tr::tr("Training but no answers"),
             .accepts =
                 [](const Row& row) {
                     return aiCellIs(row, AnswersCell, Refused) && row.cells[AnswersLineCell] != Cell() &&
                            aiCellIs(row, TrainingCell, Allowed);
                 },
             .description =
                 Tr::tr("robots.txt lets the assistant learn from the page but not cite it, which few owners intend.")},
            {.key = "turned-away",
             .label = Tr::tr("Turned away by the server"),
             .accepts = [](const Row& row) { return aiCellIs(row, TurnedAwayCell, true); },
             .description = Tr::tr("robots.txt allows a bot, but the server test or the logs show a refusal."),
             .columns = {"turned_away"}},
            {.key = "needs-scripts",
             .label = Tr::tr("Text needs JavaScript"),
             .accepts = [](const Row& row) { return aiCellIs(row, ScriptsCell, true); },
             .description = Tr::tr("A crawl without JavaScript can tell only pages that are all but empty."),
             .columns = {"needs_scripts"}},
            {.key = "fetched",
             .label = Tr::tr("In the logs"),
             .accepts = [](const Row& row) { return row.cells[LastHitCell] != Cell(); },
             .columns = {"bot_hits", "last_hit"}}};
}

std::vector<Row> listAiVerdictsOfUrl(Database& database, const Query& query)
{
    AiPageReader pages(database, query.crawl);
    if (!pages.moveTo(query.subject))
        return {};
    std::vector<Row> rows;
    for (qint64 index = 0; const AiAssistant& assistant : aiPolicy().assistants) {
        for (const AiUse use : allAiUses) {
            const AiVerdict& verdict = pages.verdict(assistant, use);
            rows.push_back({.cells = {index, qint64{raw(use)}, qint64{raw(verdict.access)}, qint64{raw(verdict.basis)},
                                      verdict.sentence()}});
        }
        ++index;
    }
    return rows;
}

} // namespace

Column assistantColumn()
{
    return {"assistant", Tr::tr("Assistant"), ColumnType::Enum, {}, true, &aiAssistantLabels()};
}

const Report& reports::aiAccess()
{
    using enum ColumnType;
    static const Report report{
        .id = "ai-access",
        .title = Tr::tr("Pages"),
        .whenEmpty = Tr::tr("No page has been judged yet."),
        .columns = {{"url", "URL", Url},
                    assistantColumn(),
                    enumColumn<AiAccess>("answers", enumEntry(AiUse::Answers).label, {}),
                    enumColumn<AiAccess>("training", enumEntry(AiUse::Training).label, {}),
                    enumColumn<Basis>("basis", Tr::tr("Basis"), {}),
                    {.key = "why", .heading = Tr::tr("Why"), .width = 70},
                    {"answers_line", Tr::tr("robots.txt line for answers"), Code, {}, hiddenAtFirst},
                    {"training_line", Tr::tr("robots.txt line for training"), Code, {}, hiddenAtFirst},
                    enumColumn<Basis>("answers_basis", Tr::tr("Basis for answers"), {}, hiddenAtFirst),
                    enumColumn<Basis>("training_basis", Tr::tr("Basis for training"), {}, hiddenAtFirst),
                    {"page", Tr::tr("Page"), Boolean, {}, hiddenAtFirst},
                    {"needs_scripts", Tr::tr("Needs JavaScript"), Boolean, {}, hiddenAtFirst},
                    {"turned_away", Tr::tr("Turned away"), Boolean, {}, hiddenAtFirst},
                    {"bot_hits", Tr::tr("Bot hits"), Integer, {}, hiddenAtFirst},
                    {"last_hit", Tr::tr("Last hit"), Time, {}, hiddenAtFirst}},
        .facets = aiAccessFacets(),
        .open = [](Database& database, const Report& self,
                   const Query& query) { return std::make_unique<AiAccessRows>(database, self, query); },
        .quotesUrlsInTexts = true};
    return report;
}

const Report& reports::aiAccessOfUrl()
{
    static const Report report{
        .id = "ai-access-of-url",
        .title = Tr::tr("AI assistants"),
        .whenEmpty = Tr::tr("Verdicts are given for the site's own pages, once they have been crawled."),
        .columns = {assistantColumn(),
                    enumColumn<AiUse>("use", Tr::tr("Use"), {}),
                    {"verdict", Tr::tr("Verdict"), ColumnType::Enum, {}, true, &enumLabels<AiAccess>(), 12},
                    enumColumn<Basis>("basis", Tr::tr("Basis"), {}),
                    {.key = "why", .heading = Tr::tr("Why"), .width = 80}},
        .open = listedRows(listAiVerdictsOfUrl),
        .quotesUrlsInTexts = true};
    return report;
}

} // namespace sitewalk
