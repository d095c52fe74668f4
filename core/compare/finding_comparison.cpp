#include "audit/findings_by_page.h"
#include "audit/ignored.h"
#include "audit/results.h"
#include "base/tr.h"
#include "compare/comparison.h"
#include "compare/hidden_targets.h"
#include "compare/measured_change.h"
#include "compare/outcome_tally.h"
#include "project/crawl_table.h"
#include "project/url_table.h"

#include <climits>
#include <deque>

namespace sitewalk {
namespace {

constexpr int crawlsRemembered = 10;

using TextMapping = std::function<QString(QString)>;

// A second broken link on a page is a new finding; a title that is too long by another amount is not. So a finding is
// known by its page and, for some checks, its value.
class KeyedFindings {
public:
    struct Entry {
        Hash value;
        std::uint32_t evidence;

        auto operator<=>(const Entry&) const = default;
    };

    using OnPage = std::vector<Entry>; // Sorted, with each value once.

    KeyedFindings(Database& database, CrawlId crawl, const Check& check, const TextMapping& mapValue = std::identity())
        : m_stored(database, crawl, check)
    {
        for (const Evidence& evidence : m_stored.evidence())
            m_values.push_back(check.groupsByValue ? hashOf(mapValue(toQString(evidence.value)).toStdString())
                                                   : Hash::None);
    }

    const FindingsByPage& stored() const { return m_stored; }

    OnPage on(UrlId page) const
    {
        OnPage entries;
        for (const std::uint32_t evidence : m_stored.evidenceOn(page))
            entries.push_back({m_values[evidence], evidence});
        std::ranges::sort(entries);
        entries.erase(std::ranges::unique(entries, {}, &Entry::value).begin(), entries.end());
        return entries;
    }

    OnPage all() const
    {
        OnPage entries;
        for (std::uint32_t evidence = 0; evidence < m_values.size(); ++evidence)
            entries.push_back({m_values[evidence], evidence});
        return entries;
    }

private:
    FindingsByPage m_stored;
    std::vector<Hash> m_values;
};

KeyedFindings::OnPage without(const KeyedFindings::OnPage& entries, const KeyedFindings::OnPage& others)
{
    KeyedFindings::OnPage rest;
    std::ranges::set_difference(entries, others, std::back_inserter(rest), {}, &KeyedFindings::Entry::value,
                                &KeyedFindings::Entry::value);
    return rest;
}

// The evidence of a menu is worded once, not for each page.
class EvidenceTexts {
public:
    EvidenceTexts(const Check& check, const KeyedFindings& findings, TextMapping map = std::identity())
        : m_check(check), m_evidence(findings.stored().evidence()), m_map(std::move(map)), m_texts(m_evidence.size())
    {
    }

    const QString& of(std::uint32_t index)
    {
        if (m_texts[index].isNull())
            m_texts[index] = m_map(m_check.describe(m_evidence[index]));
        return m_texts[index];
    }

private:
    const Check& m_check;
    const std::vector<Evidence>& m_evidence;
    TextMapping m_map;
    std::vector<QString> m_texts;
};

// The lowest version among the facts of its pages.
int oldestFactsOf(const ComparedCrawl& compared)
{
    return compared.database
        .run("SELECT min(facts_version) FROM visits JOIN pages ON pages.id = page_id WHERE crawl_id = ? AND internal "
             "AND status BETWEEN 200 AND 299",
             compared.crawl.id)
        .single<std::optional<int>>()
        .value_or(INT_MAX);
}

// Tells where a crawl's lack of a finding means that the fault is not there.
class ProofOfAbsence {
public:
    // With coversEarlier, it is known to have fetched all that the other crawl did.
    ProofOfAbsence(const ComparedCrawl& compared, const Check& check, bool coversEarlier = false)
        : m_crawl(compared.crawl.id),
          m_applies(check.urlRule          ? check.urlRule->applies
                    : check.isAboutPages() ? Applies::Reply
                                           : Applies::Url),
          m_showsWhatIsGone(compared.showsWhatIsGone()),
          m_isAllNoindex(
              m_applies == Applies::Indexable &&
              !compared.database
                   .run("SELECT 1 FROM visits WHERE crawl_id = ? AND internal AND page_id AND reply_reason IS NULL",
                        m_crawl)
                   .single<bool>()),
          m_visit(
              compared.database,
              "SELECT outcome, reason, note, loss FROM analysed_visits LEFT JOIN url_lives USING (crawl_id, url_id) "
              "WHERE crawl_id = ? AND url_id = ?")
    {
        const auto state =
            compared.database
                .run("SELECT state FROM check_results WHERE crawl_id = ? AND check_id = ?", m_crawl, check.id)
                .single<std::optional<CheckState>>();
        m_isSettled = (state == CheckState::Found || state == CheckState::Clear) &&
                      ((check.urlRule && !check.looksAtTargets()) || coversEarlier || compared.reachedEverything());
        if (check.sampling)
            m_measured = check.sampling->pagesOf(compared.database, m_crawl);
    }

    bool clears(UrlId url)
    {
        if (m_measured)
            return findMeasured(*m_measured, url) != nullptr;
        if (!m_isSettled)
            return false;
        if (!m_visit.run(m_crawl, url).next())
            return m_showsWhatIsGone && m_applies == Applies::Url;
        // A page that has died or fails, or that has left the index, hides its faults without having lost them.
        const UrlFacts page{.note = m_visit.get<NoteCode>(2), .reason = m_visit.get<std::optional<Reason>>(1)};
        const bool isDead = page.isError() || page.reason == Reason::Soft404 ||
                            (page.reason == Reason::Redirect && m_visit.get<bool>(3));
        const bool hidesFaults = page.reason == Reason::ServerError || (m_applies != Applies::Url && isDead) ||
                                 (m_applies == Applies::Indexable && page.reason == Reason::Noindex && !m_isAllNoindex);
        return m_visit.get<Outcome>(0) == Outcome::Fetched && !hidesFaults && !page.isUnverified();
    }

    // Its faults have gone with it, neither fixed nor hidden.
    bool isGone(UrlId url)
    {
        if (!m_visit.run(m_crawl, url).next())
            return m_showsWhatIsGone;
        const auto reason = m_visit.get<std::optional<Reason>>(1);
        return reason == Reason::ClientError || reason == Reason::Redirect;
    }

private:
    CrawlId m_crawl;
    Applies m_applies;
    bool m_showsWhatIsGone;
    bool m_isAllNoindex; // As on a staging site, which the audit sees through.
    bool m_isSettled = false;
    std::optional<std::vector<MeasuredPage>> m_measured;
    Statement m_visit;
};

// It left out nothing that the earlier crawl had fetched, as is so for a recheck, or for two crawls with one limit.
bool hasFetchedAllOf(const ComparedCrawl& later, const CrawlRecord& earlier)
{
    return later.crawl.kind == earlier.kind && later.crawl.state == CrawlState::Finished &&
           !later.database
                .run("SELECT 1 FROM visits a JOIN visits b ON b.crawl_id = ? AND b.url_id = a.url_id "
                     "WHERE a.crawl_id = ? AND b.outcome = ? AND (a.outcome = ? OR (a.note IS NOT b.note AND " +
                         sql::isAnyOf("a.note", unverifiedNotes) + ")) LIMIT 1",
                     earlier.id, later.crawl.id, Outcome::Fetched, Outcome::Skipped)
                .single<bool>();
}

// A first crawl cannot have lost a page.
bool wasNotLookedFor(const Check& check, const CheckResult& before)
{
    return before.state == CheckState::NotRun && check.impact != Impact::Lost;
}

struct PastCrawl {
    KeyedFindings findings;
    ProofOfAbsence absence;
};

// Of a page's findings that the crawl before lacks, those that were there when they were last looked for are no change.
// The crawls are from the newest.
std::vector<std::pair<KeyedFindings::Entry, FindingChange>> changesAgainst(std::deque<PastCrawl>& past, UrlId page,
                                                                           KeyedFindings::OnPage unexplained)
{
    std::vector<std::pair<KeyedFindings::Entry, FindingChange>> changes;
    bool wasGone = false;
    for (auto crawl = past.begin(); crawl != past.end() && !unexplained.empty(); ++crawl) {
        KeyedFindings::OnPage rest = without(unexplained, crawl->findings.on(page));
        for (const auto& entry : wasGone ? without(unexplained, rest) : KeyedFindings::OnPage())
            changes.emplace_back(entry, FindingChange::Returned);
        unexplained = std::move(rest);
        wasGone = wasGone || crawl->absence.clears(page);
    }
    for (const auto& entry : unexplained)
        changes.emplace_back(entry, FindingChange::New);
    return changes;
}

// The findings of one check in both crawls.
class ComparedCheck {
public:
    ComparedCheck(const Comparison& comparison, const Check& check)
        : m_comparison(comparison),
          m_check(check),
          m_database(comparison.laterCrawl().database),
          m_laterUrl(m_database, "SELECT url FROM urls WHERE id = ?"),
          m_before(comparison.earlierCrawl().database, comparison.earlierCrawl().crawl.id, check,
                   [this](const QString& value) { return followedValue(value); }),
          m_after(m_database, comparison.laterCrawl().crawl.id, check)
    {
        // A page takes its faults along when it moves.
        for (const UrlId url : m_before.stored().pages()) {
            const auto successor = comparison.successors().find(url);
            m_earlierPages.emplace_back(
                successor == comparison.successors().end() ? comparison.laterIdOf(url) : successor->second, url);
        }
        std::ranges::sort(m_earlierPages);
        if (check.sampling)
            m_measured.emplace(comparison, *check.sampling);
    }

    void visitAppeared(const Comparison::FindingVisitor& visit, const Cancel& cancel)
    {
        EvidenceTexts texts(m_check, m_after);
        forEachAppeared(cancel,
                        [&](UrlId page, const QString& address, KeyedFindings::Entry entry, FindingChange change) {
                            visit({&m_check, change, page, address, texts.of(entry.evidence)});
                        });
    }

    void visitNew(const Comparison::NewFindingVisitor& visit, const Cancel& cancel)
    {
        std::set<int> newCauses;
        findAppearedCauses(newCauses);
        const std::set<Hash> known = knownValues();
        Statement wasFetched(m_database, "SELECT 1 FROM visits WHERE crawl_id = ? AND url_id = ? AND outcome = ?");
        forEachAppeared(cancel, [&](UrlId page, const QString& address, KeyedFindings::Entry entry, FindingChange) {
            const int cause = m_after.stored().causeOf(entry.evidence);
            const bool isNewCause = newCauses.contains(cause);
            const bool isOldFault = m_check.blame == Blame::Page ? !isNewCause && m_check.severity != Severity::Error
                                                                 : known.contains(entry.value);
            visit({cause, page, address, m_after.stored().evidence()[entry.evidence], entry.value, isNewCause,
                   isOldFault,
                   wasFetched.run(m_comparison.earlierCrawl().crawl.id, page, Outcome::Fetched).single<bool>()});
        });
    }

    void visitVanished(const Comparison::FindingVisitor& visit, const Cancel& cancel)
    {
        EvidenceTexts texts(m_check, m_before, std::bind_front(&Comparison::mapped, &m_comparison));
        const IgnoredFindings ignored(m_database, m_check);
        Statement earlierUrl(m_comparison.earlierCrawl().database, "SELECT url FROM urls WHERE id = ?");
        std::optional<ProofOfAbsence> absence;
        for (const auto& [page, earlier] : m_earlierPages) {
            if (cancel.requested())
                return;
            const KeyedFindings::OnPage vanished = without(m_before.on(earlier), m_after.on(page));
            if (vanished.empty() || !earlierUrl.run(earlier).next())
                continue;
            const QString address = m_comparison.successors().contains(earlier)
                                        ? m_laterUrl.run(page).single<QString>()
                                        : m_comparison.mapped(earlierUrl.get<QString>(0));
            if (ignored.coversUrl(address.toStdString()))
                continue;
            if (!absence)
                absence.emplace(m_comparison.laterCrawl(), m_check);
            const FindingChange change = isFixedOn(page, *absence) ? FindingChange::Fixed : FindingChange::NotRechecked;
            for (const auto& entry : vanished) {
                if (!ignored.coversValue(m_before.stored().evidence()[entry.evidence].value))
                    visit({&m_check, hasHiddenTarget(entry) ? FindingChange::NotRechecked : change, page, address,
                           texts.of(entry.evidence)});
            }
        }
    }

    void findAppearedCauses(std::set<int>& appeared) const
    {
        std::set<int> own;
        for (const auto& entry : m_measured ? findingsThatMayBeWorse() : m_after.all())
            own.insert(m_after.stored().causeOf(entry.evidence));
        for (auto pages = m_earlierPages.begin(); pages != m_earlierPages.end() && !own.empty(); ++pages) {
            const KeyedFindings::OnPage now = m_after.on(pages->first);
            for (const auto& entry : without(now, without(now, m_before.on(pages->second))))
                own.erase(m_after.stored().causeOf(entry.evidence));
        }
        // A link that is still broken is not new for standing on other pages.
        const std::set<Hash> known = knownValues();
        for (const auto& entry : m_after.all()) {
            if (known.contains(entry.value))
                own.erase(m_after.stored().causeOf(entry.evidence));
        }
        appeared.merge(own);
    }

    void tallyOutcomes(std::map<int, CauseOutcome>& outcomes, bool coversEarlier, const Cancel& cancel)
    {
        OutcomeTally tally(m_before.stored(), m_check);
        const IgnoredFindings ignored(m_database, m_check);
        std::optional<ProofOfAbsence> absence;
        for (auto pages = m_earlierPages.begin(); pages != m_earlierPages.end() && !cancel.requested(); ++pages) {
            const KeyedFindings::OnPage before = m_before.on(pages->second);
            const KeyedFindings::OnPage vanished = without(before, m_after.on(pages->first));
            for (const auto& entry : without(before, vanished))
                tally.add(entry.evidence, FindingFate::Remains);
            if (!vanished.empty() &&
                !(ignored.coversSomeUrls() && ignored.coversUrl(m_laterUrl.run(pages->first).single<std::string>()))) {
                if (!absence)
                    absence.emplace(m_comparison.laterCrawl(), m_check, coversEarlier);
                const FindingFate fate = isFixedOn(pages->first, *absence) ? FindingFate::Fixed : FindingFate::Unknown;
                const bool isCounted = fate == FindingFate::Fixed || !absence->isGone(pages->first);
                for (const auto& entry : vanished) {
                    if (isCounted && !ignored.coversValue(m_before.stored().evidence()[entry.evidence].value))
                        tally.add(entry.evidence, hasHiddenTarget(entry) ? FindingFate::Unknown : fate);
                }
            }
            tally.endPage();
        }
        outcomes.merge(tally.takeOutcomes());
    }

private:
    bool isFixedOn(UrlId page, ProofOfAbsence& absence) const
    {
        return m_measured ? m_measured->mayBeBetter(page) : absence.clears(page);
    }

    bool hasHiddenTarget(KeyedFindings::Entry earlier)
    {
        if (!m_check.linkRule || m_check.blame != Blame::Value)
            return false;
        if (!m_hiddenTargets)
            m_hiddenTargets = findHiddenTargets(m_comparison);
        return m_hiddenTargets->contains(m_before.stored().evidence()[earlier.evidence].value);
    }

    std::vector<KeyedFindings::Entry> findingsThatMayBeWorse() const
    {
        std::vector<KeyedFindings::Entry> entries;
        for (const UrlId page : m_after.stored().pages()) {
            if (m_measured->mayBeWorse(page))
                std::ranges::copy(m_after.on(page), std::back_inserter(entries));
        }
        return entries;
    }

    template <class Visit>
    void forEachAppeared(const Cancel& cancel, const Visit& visit)
    {
        std::deque<PastCrawl> past;
        for (const UrlId page : m_after.stored().pages()) {
            if (cancel.requested())
                return;
            if (m_measured && !m_measured->mayBeWorse(page))
                continue;
            KeyedFindings::OnPage appeared = m_after.on(page);
            if (m_measured && m_measured->wasBarelyPastLimit(page)) {
                visit(page, m_laterUrl.run(page).single<QString>(), appeared.front(), FindingChange::New);
                continue;
            }
            for (auto earlier = std::ranges::lower_bound(m_earlierPages, std::pair(page, UrlId::None));
                 earlier != m_earlierPages.end() && earlier->first == page; ++earlier)
                appeared = without(appeared, m_before.on(earlier->second));
            if (appeared.empty() || !m_laterUrl.run(page).next())
                continue;
            const auto address = m_laterUrl.get<QString>(0);
            if (past.empty() && m_comparison.isOneProject())
                loadPast(past);
            for (const auto& [entry, change] : changesAgainst(past, page, std::move(appeared)))
                visit(page, address, entry, change);
        }
    }

    std::set<Hash> knownValues() const
    {
        std::set<Hash> known;
        for (const auto& entry : m_check.blame == Blame::Page ? KeyedFindings::OnPage() : m_before.all())
            known.insert(entry.value);
        return known;
    }

    // A page that a finding names is followed too.
    QString followedValue(const QString& value)
    {
        const auto& successors = m_comparison.successors();
        const qsizetype fragment = value.contains('#') ? value.indexOf('#') : value.size();
        const auto successor =
            successors.empty() || !value.startsWith("http")
                ? successors.end()
                : successors.find(findUrl(m_comparison.earlierCrawl().database, value.left(fragment).toStdString()));
        return successor == successors.end()
                   ? m_comparison.mapped(value)
                   : QString(m_laterUrl.run(successor->second).single<QString>() + value.mid(fragment));
    }

    void loadPast(std::deque<PastCrawl>& past)
    {
        const auto crawls = loadCrawls(m_database);
        for (const CrawlRecord* crawl = &m_comparison.earlierCrawl().crawl;
             crawls && crawl && past.size() <= crawlsRemembered; crawl = crawlBefore(*crawls, *crawl))
            past.push_back(
                {KeyedFindings(m_database, crawl->id, m_check), ProofOfAbsence({m_database, *crawl}, m_check)});
    }

    const Comparison& m_comparison;
    const Check& m_check;
    Database& m_database; // The later crawl's.
    Statement m_laterUrl;
    const KeyedFindings m_before;
    const KeyedFindings m_after;
    std::vector<std::pair<UrlId, UrlId>> m_earlierPages; // Each after its id in the later crawl; sorted.
    std::optional<MeasuredChange> m_measured;
    std::optional<std::set<std::string>> m_hiddenTargets;
};

} // namespace

template <>
const EnumLabels& enumLabels<FindingChange>()
{
    static const EnumLabels labels{
        {FindingChange::New, "new", Tr::tr("New"), Tone::Bad},
        {FindingChange::Returned, "returned", Tr::tr("Returned"), Tone::Bad},
        {FindingChange::Fixed, "fixed", Tr::tr("Fixed"), Tone::Good},
        {FindingChange::NotRechecked, "not-rechecked", Tr::tr("Not rechecked"), Tone::Muted}};
    return labels;
}

std::set<const Check*> Comparison::checksWithoutEarlierFacts(const CheckList& checks) const
{
    const int oldest = m_before.crawl.kind == CrawlKind::Import ? INT_MAX : oldestFactsOf(m_before);
    std::set<const Check*> lacking;
    for (const Check& check : checks) {
        if (std::ranges::any_of(check.factsRead, [&](const Fact* fact) { return fact->version > oldest; }))
            lacking.insert(&check);
    }
    return lacking;
}

void Comparison::visitFindings(const CheckList& checks, const FindingVisitor& visit, const Progress& progress) const
{
    double done = 0;
    const std::set<const Check*> leftOut = checksWithoutEarlierFacts(checks);
    for (const Check& check : checks) {
        if (!progress.step(Tr::tr("Comparing findings"), done++ / static_cast<double>(checks.size())))
            return;
        if (leftOut.contains(&check) || m_after.crawl.kind == CrawlKind::Import ||
            (m_ignoresNoindex && check.isAboutNoindex))
            continue;
        ComparedCheck compared(*this, check);
        compared.visitAppeared(visit, progress.cancel);
        compared.visitVanished(visit, progress.cancel);
    }
}

CauseChanges Comparison::causes(const CheckList& checks, const Cancel& cancel) const
{
    CauseChanges changes;
    if (m_before.crawl.kind == CrawlKind::Import || m_after.crawl.kind == CrawlKind::Import)
        return changes;
    const std::set<const Check*> leftOut = checksWithoutEarlierFacts(checks);
    const bool coversEarlier = isOneProject() && hasFetchedAllOf(m_after, m_before.crawl);
    for (const Check& check : checks) {
        const CheckResult before = loadCheckResult(m_before.database, m_before.crawl.id, check);
        const CheckResult after = loadCheckResult(m_after.database, m_after.crawl.id, check);
        if (cancel.requested() || before.urls + after.urls == 0 || wasNotLookedFor(check, before) ||
            leftOut.contains(&check) || (m_ignoresNoindex && check.isAboutNoindex))
            continue;
        ComparedCheck compared(*this, check);
        compared.findAppearedCauses(changes.appeared);
        compared.tallyOutcomes(changes.outcomes, coversEarlier, cancel);
    }
    return changes;
}

void Comparison::visitNewFindings(const Check& check, const NewFindingVisitor& visit, const Cancel& cancel) const
{
    if (!wasNotLookedFor(check, loadCheckResult(m_before.database, m_before.crawl.id, check)))
        ComparedCheck(*this, check).visitNew(visit, cancel);
}

} // namespace sitewalk
