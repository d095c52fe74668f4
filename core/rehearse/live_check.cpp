#include "rehearse/live_check.h"

#include "base/tr.h"
#include "rehearse/rehearsal_tables.h"
#include "tables/computed_rows.h"

#include <QLocale>

namespace sitewalk {
namespace {

// Enough to show a rule that catches more than it should.
constexpr std::ptrdiff_t unchangedPagesChecked = 100;

bool isSameAnswer(const Hop& expected, const Hop& found)
{
    // Whether a removed page returns 404 or 410 is the site's own choice.
    const bool isRemoved = expected.changedBy && expected.changedBy->part == ChangePart::Removed && found.status == 410;
    return isRemoved ||
           (expected.status == found.status && expected.redirect == found.redirect && expected.reason == found.reason);
}

// As far as both are known.
bool isSameJourney(const Journey& expected, const Journey& found)
{
    for (std::size_t at = 0; at < std::min(expected.hops.size(), found.hops.size()); ++at) {
        const Hop& is = found.hops[at];
        if (expected.hops[at].blockedFor != is.blockedFor)
            return false;
        if (expected.hops[at].state != Hop::State::Known || is.state != Hop::State::Known)
            break;
        if (!isSameAnswer(expected.hops[at], is))
            return false;
    }
    return true;
}

// Those that are known not to index it. Another site's pages are not read.
BotSet enginesKeptFrom(const KnownSite& site, const Hop& hop)
{
    const bool isJudged = hop.state == Hop::State::Known && site[hop.id].isInternal;
    return hop.blockedFor | hop.leavesIndexOf | (isJudged ? ~site[hop.id].listedBy : BotSet());
}

bool isAboutDepth(const Effect& effect)
{
    return effect.kind == UrlEffect::Orphaned || effect.kind == UrlEffect::Deeper ||
           effect.kind == UrlEffect::Shallower;
}

std::optional<int> depthIn(const ClickPaths& paths, UrlId url)
{
    return raw(url) < paths.depth.size() && paths.reaches(url) ? std::optional(paths.depth[raw(url)]) : std::nullopt;
}

QString withDepth(const QString& journey, std::optional<int> depth)
{
    return journey + " · " + (depth ? Tr::tr("depth %1").arg(*depth) : enumEntry(UrlEffect::Orphaned).label);
}

class LiveChecker {
public:
    LiveChecker(const Rehearsal& rehearsal, const KnownSite& later)
        : m_rehearsal(rehearsal),
          m_site(*rehearsal.site),
          m_later(later),
          m_before(m_site, m_noChange),
          m_expected(m_site, rehearsal.change),
          m_found(later, m_noChange)
    {
        const auto isWhole = [](const CrawlRecord& crawl) {
            return crawl.kind == CrawlKind::Site && crawl.state == CrawlState::Finished && !crawl.partial;
        };
        m_check.hasDepth = isWhole(m_site.crawl()) && isWhole(later.crawl()) && !rehearsal.effects.isDepthOnlyGoogles;
    }

    LiveCheck check(const Cancel& cancel)
    {
        std::unordered_map<UrlId, const Effect*> effects;
        for (const Effect& effect : m_rehearsal.effects.ofUrls)
            effects.emplace(effect.url, &effect);
        for (const UrlId id : m_site.internalUrls()) {
            if (cancel.requested())
                return {};
            if (const auto effect = effects.find(id); effect != effects.end())
                add(id, effect->second);
            else if (m_site[id].source == KnownFrom::ThisCrawl && m_later.idOf(m_site[id].url) != UrlId::None)
                add(id, nullptr);
        }
        std::ranges::stable_sort(m_rows, {}, [](const Row& row) {
            return std::pair(std::get<qint64>(row.cells[1]), -rehearsed::liveCheck().cell<qint64>(row, u"clicks"));
        });
        if (const auto& planned = m_rehearsal.change.robots) {
            const auto [refused, admitted] = m_site.aiBotsTreatedOtherwise(*planned, m_later.robotsOf(m_site.home()));
            m_check.aiBotsNotAsRehearsed = refused + admitted;
            m_check.aiBotsNotAsRehearsed.removeDuplicates();
        }
        m_check.rows = RowList::of(std::move(m_rows));
        return m_check;
    }

private:
    CheckVerdict verdictOn(const Journey& expected, const Journey& found, const Effect* effect)
    {
        using enum CheckVerdict;
        if (found.first().state != Hop::State::Known && expected.first().blockedFor == found.first().blockedFor)
            return found.first().blockedFor[ownBotBit] ? AsRehearsed : NotChecked;
        if (!isSameJourney(expected, found))
            return effect && isSameJourney(m_before.follow(found.first().url), found) ? NotReleased : Differs;
        const bool wasToRedirect = effect && (effect->kind == UrlEffect::Redirected ||
                                              effect->kind == UrlEffect::Loop || effect->kind == UrlEffect::Unknown);
        if (wasToRedirect && found.redirects() && (found.loops || found.last().isBroken()))
            return BrokenTarget;
        // A rehearsal shows an old target that is kept out of search, but it cannot know a new one.
        const BotSet unforeseen = enginesKeptFrom(m_later, found.last()) & ~enginesKeptFrom(m_site, expected.last());
        if (wasToRedirect && found.redirects() && (m_site[effect->url].listedBy & unforeseen).any())
            return TargetNotIndexable;
        return expected.first().state == Hop::State::Uncertain ? NowKnown : AsRehearsed;
    }

    void add(UrlId id, const Effect* effect)
    {
        const Journey expected = m_expected.follow(m_site[id].url);
        const Journey found = m_found.follow(m_site[id].url);
        CheckVerdict verdict = verdictOn(expected, found, effect);
        QString expectedText = describeJourney(expected);
        QString foundText = describeJourney(found);
        if (verdict == CheckVerdict::AsRehearsed && m_check.hasDepth && m_later.graph().isLivePage(id) &&
            m_site.graph().isLivePage(id)) {
            const auto expectedDepth = depthIn(m_rehearsal.effects.paths, id);
            const auto foundDepth = depthIn(m_later.paths(), id);
            verdict = expectedDepth == foundDepth                           ? verdict
                      : effect && foundDepth == depthIn(m_site.paths(), id) ? CheckVerdict::NotReleased
                                                                            : CheckVerdict::Differs;
            expectedText = withDepth(expectedText, expectedDepth);
            foundText = withDepth(foundText, foundDepth);
        } else if (verdict == CheckVerdict::AsRehearsed && effect && isAboutDepth(*effect)) {
            verdict = CheckVerdict::NotChecked;
        }
        if (!effect && (verdict == CheckVerdict::AsRehearsed || verdict == CheckVerdict::NotChecked)) {
            m_check.unchanged += verdict == CheckVerdict::AsRehearsed ? 1 : 0;
            return;
        }
        ++m_check.counts[raw(verdict)];
        const ChangeLine cause = effect ? effect->cause : ChangeLine();
        m_rows.push_back({.url = id,
                          .cells = {m_site[id].url.toString(), qint64{raw(verdict)},
                                    effect ? Cell(qint64{raw(effect->kind)}) : Cell(), expectedText, foundText,
                                    toCell(m_site[id].clicks), textOrNothing(m_rehearsal.change.describe(cause)),
                                    effect ? Cell(qint64{raw(cause.part)}) : Cell(),
                                    cause.line > 0 ? Cell(qint64{cause.line}) : Cell()}});
    }

    const Rehearsal& m_rehearsal;
    const KnownSite& m_site;
    const KnownSite& m_later;
    PreparedChange m_noChange;
    Overlay m_before;
    Overlay m_expected;
    Overlay m_found;
    std::vector<Row> m_rows;
    LiveCheck m_check;
};

} // namespace

template <>
const EnumLabels& enumLabels<CheckVerdict>()
{
    using enum CheckVerdict;
    static const EnumLabels labels{
        {Differs, "differs", Tr::tr("Not as rehearsed"), Tone::Bad},
        {BrokenTarget, "broken-target", Tr::tr("Broken target"), Tone::Bad},
        {TargetNotIndexable, "target-not-indexable", Tr::tr("Target not indexable"), Tone::Bad},
        {NotReleased, "not-released", Tr::tr("Still as before"), Tone::Caution},
        {NowKnown, "now-known", Tr::tr("Was unknown"), Tone::Accent},
        {NotChecked, "not-checked", Tr::tr("Not checked"), Tone::Muted},
        {AsRehearsed, "as-rehearsed", Tr::tr("As rehearsed"), Tone::Good}};
    return labels;
}

const Report& rehearsed::liveCheck()
{
    static const Report report{
        .id = "rehearsal-check",
        .title = Tr::tr("After the release"),
        .columns = {{"url", "URL", ColumnType::Url},
                    enumColumn<CheckVerdict>("verdict", Tr::tr("Verdict"), {}),
                    enumColumn<UrlEffect>("change", Tr::tr("Change"), {}),
                    {.key = "expected", .heading = Tr::tr("Rehearsed"), .width = 40},
                    {.key = "found", .heading = Tr::tr("On the live site"), .width = 40},
                    {"clicks", Tr::tr("Clicks"), ColumnType::Integer},
                    {"rule", Tr::tr("Rule")},
                    enumColumn<ChangePart>("part", Tr::tr("Part of the change"), {}, hiddenAtFirst),
                    {"line", Tr::tr("Line"), ColumnType::Code, {}, hiddenAtFirst}},
        .facets = facetsOfEach<CheckVerdict>(1),
        .quotesUrlsInTexts = true};
    return report;
}

QStringList urlsToCheck(const Rehearsal& rehearsal)
{
    const KnownSite& site = *rehearsal.site;
    QStringList urls;
    std::vector<bool> isListed(site.graph().urlCount());
    for (const Effect& effect : rehearsal.effects.ofUrls) {
        // A list cannot show depth, and removing one hub can move most of a site.
        if (isAboutDepth(effect))
            continue;
        urls << site[effect.url].url.toString();
        isListed[raw(effect.url)] = true;
    }
    std::vector<UrlId> others;
    std::ranges::copy_if(site.internalUrls(), std::back_inserter(others),
                         [&](UrlId id) { return !isListed[raw(id)] && site.graph().isLivePage(id); });
    const auto end = others.begin() + std::min(std::ssize(others), unchangedPagesChecked);
    std::ranges::partial_sort(others, end, std::greater(),
                              [&](UrlId id) { return std::pair(site[id].clicks, site[id].linkScore); });
    std::transform(others.begin(), end, std::back_inserter(urls), [&](UrlId id) { return site[id].url.toString(); });
    return urls;
}

bool LiveCheck::passes() const
{
    using enum CheckVerdict;
    return std::ranges::all_of(std::array{Differs, BrokenTarget, TargetNotIndexable, NotReleased},
                               [this](CheckVerdict fault) { return counts[raw(fault)] == 0; }) &&
           aiBotsNotAsRehearsed.isEmpty();
}

QString LiveCheck::summary() const
{
    QStringList sentences;
    for (const EnumEntry& verdict : enumLabels<CheckVerdict>()) {
        if (counts[verdict.value] > 0)
            sentences << verdict.label + ": " + QLocale().toString(counts[verdict.value]) + '.';
    }
    if (!aiBotsNotAsRehearsed.isEmpty())
        sentences << Tr::tr("The live robots.txt is not as rehearsed for %1.").arg(aiBotsNotAsRehearsed.join(", "));
    sentences << Tr::tr("Other URLs that are unchanged, as they should be: %1.").arg(QLocale().toString(unchanged));
    if (!hasDepth && counts[raw(CheckVerdict::NotChecked)] > 0)
        sentences << Tr::tr("Orphan pages and depth take a crawl of the whole site to check.");
    return sentences.join(' ');
}

LiveCheck checkAgainst(const Rehearsal& rehearsal, Database& database, const CrawlRecord& later, const Cancel& cancel)
{
    const KnownSite site(database, later, KnownSite::Sources::ThisCrawl);
    return LiveChecker(rehearsal, site).check(cancel);
}

} // namespace sitewalk
