#include "topics/ai_access/ai_summary.h"

#include "base/tr.h"
#include "tables/computed_rows.h"
#include "tables/segments.h"
#include "topics/ai_access/ai_access.h"
#include "topics/ai_access/ai_pages.h"

#include <map>
#include <tuple>

namespace sitewalk {
namespace {

// Counts the reasons of one assistant for one use.
class AiReasonCounter {
public:
    void add(const AiVerdict& verdict)
    {
        const Key key{verdict.access,          verdict.reason, verdict.line,
                      verdict.engineNote.code, verdict.rule,   verdict.upcoming};
        auto& [pages, example] = m_reasons[key];
        if (pages++ == 0)
            example = verdict;
    }

    void appendTallies(std::size_t assistant, AiUse use, std::vector<AiTally>& tallies) const
    {
        std::map<AiAccess, AiTally> byAccess;
        for (const auto& [key, counted] : m_reasons) {
            const auto& [pages, example] = counted;
            AiTally& tally = byAccess.try_emplace(example.access, AiTally{assistant, use}).first->second;
            tally.pages += pages;
            if (pages > tally.pagesWithThatReason)
                std::tie(tally.pagesWithThatReason, tally.commonest) = counted;
        }
        for (const auto& [access, tally] : byAccess)
            tallies.push_back(tally);
    }

private:
    using Key = std::tuple<AiAccess, AiReason, int, NoteCode, const AiRule*, const AiRule*>;

    std::map<Key, std::pair<qint64, AiVerdict>> m_reasons;
};

std::vector<Row> listAiSummary(Database& database, const Query& query)
{
    std::vector<Row> rows;
    for (const AiTally& tally : summariseAiAccess(database, query).tallies)
        rows.push_back({.cells = {static_cast<qint64>(tally.assistant), qint64{raw(tally.use)},
                                  qint64{raw(tally.commonest.access)}, tally.pages, tally.commonest.sentence(),
                                  tally.pagesWithThatReason, qint64{raw(tally.commonest.basis)}}});
    return rows;
}

} // namespace

Conditions AiTally::conditions() const
{
    return {{"assistant", Relation::Is, aiAssistantLabels()[assistant].key},
            {enumEntry(use).key, Relation::Is, enumEntry(commonest.access).key},
            {"page", Relation::Is, "true"}};
}

AiSummary summariseAiAccess(Database& database, const Query& query)
{
    const std::vector<AiAssistant>& assistants = aiPolicy().assistants;
    std::vector<std::array<AiReasonCounter, allAiUses.size()>> counters(assistants.size());
    const SegmentMembers segment(database, query);
    AiPageReader pages(database, query.crawl);
    while (pages.next()) {
        if (!pages.mayHaveContent() || !segment.contains(pages.id()))
            continue;
        for (std::size_t assistant = 0; assistant < assistants.size(); ++assistant) {
            for (std::size_t use = 0; use < allAiUses.size(); ++use)
                counters[assistant][use].add(pages.verdict(assistants[assistant], allAiUses[use]));
        }
    }
    AiSummary summary{pages.dayOfCrawl(), !loadBotTests(database, query.crawl).empty()};
    for (std::size_t assistant = 0; assistant < assistants.size(); ++assistant) {
        for (std::size_t use = 0; use < allAiUses.size(); ++use)
            counters[assistant][use].appendTallies(assistant, allAiUses[use], summary.tallies);
    }
    return summary;
}

const Report& reports::aiSummary()
{
    static const Report report{.id = "ai-summary",
                               .title = Tr::tr("AI assistants"),
                               .whenEmpty = Tr::tr("No page has been judged yet."),
                               .columns = {assistantColumn(),
                                           enumColumn<AiUse>("use", Tr::tr("Use"), {}),
                                           enumColumn<AiAccess>("verdict", Tr::tr("Verdict"), {}),
                                           {"pages", Tr::tr("Pages"), ColumnType::Integer},
                                           {"why", Tr::tr("Commonest reason")},
                                           {"why_pages", Tr::tr("Pages with that reason"), ColumnType::Integer},
                                           enumColumn<Basis>("basis", Tr::tr("Basis"), {})},
                               .open = listedRows(listAiSummary)};
    return report;
}

} // namespace sitewalk
