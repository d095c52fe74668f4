#include "rehearse/effects.h"

#include "base/tr.h"

namespace sitewalk {
namespace {

bool isHomeLike(const Url& url, const Url& home)
{
    const std::string_view name = url.path().substr(url.folder().size());
    return (url.folder() == "/" || url.folder() == home.folder()) && (name.empty() || name.starts_with("index."));
}

class EffectFinder {
public:
    EffectFinder(Overlay& after, const Cancel& cancel)
        : m_site(after.site()), m_after(after), m_before(m_site, m_noChange), m_graph(m_site.graph()), m_cancel(cancel)
    {
    }

    Effects find()
    {
        for (const UrlId id : m_site.internalUrls()) {
            if (m_cancel.requested())
                return {};
            if (m_after.changeOf(id) || m_site[id].redirect != UrlId::None)
                addEffectOn(id);
        }
        m_effects.paths = m_isGraphAltered ? shortestClickPaths(m_graph) : m_site.paths();
        for (Effect& effect : m_effects.ofUrls)
            effect.depth = depthAfter(effect.url);
        for (const UrlId id : m_site.internalUrls()) {
            if (m_graph.isLivePage(id) && !m_hasEffect[raw(id)] &&
                m_effects.paths.depth[raw(id)] != m_site.paths().depth[raw(id)])
                addEffectOnDepth(id);
        }
        std::ranges::stable_sort(m_effects.ofUrls, {}, [this](const Effect& effect) {
            const KnownUrl& known = m_site[effect.url];
            return std::tuple(effect.kind, !effect.losesTraffic(), -known.clicks.value_or(0), -known.linkScore);
        });
        return std::move(m_effects);
    }

private:
    std::optional<int> depthAfter(UrlId id) const
    {
        return m_effects.paths.reaches(id) ? std::optional(m_effects.paths.depth[raw(id)]) : std::nullopt;
    }

    void addEffectOn(UrlId id)
    {
        const Journey after = m_after.follow(m_site[id].url);
        const Hop* changed = after.firstChanged();
        if (!changed)
            return;
        const Journey before = m_before.follow(m_site[id].url);
        if (changed == &after.first())
            alterGraph(before.first(), after);
        Effect effect{.url = id,
                      .cause = *changed->changedBy,
                      .status = after.first().status,
                      .leavesIndexOf = after.first().leavesIndexOf};
        if (after.redirects()) {
            effect.redirect = after.first().redirect;
            effect.landing = landingOf(after);
            effect.hops = after.loops ? 0 : static_cast<int>(after.hops.size()) - 1;
            effect.end = after.loops ? Url() : after.last().url;
            effect.endsBroken = after.last().isBroken();
            effect.endsAtHomePage = !after.loops && m_site.crawl().scope.contains(effect.end) &&
                                    effect.end.query().empty() && isHomeLike(effect.end, m_site.home()) &&
                                    !isHomeLike(m_site[id].url, m_site.home());
        }
        if (!classify(effect, before, after))
            return;
        m_hasEffect[raw(id)] = true;
        m_effects.ofUrls.push_back(std::move(effect));
    }

    // False if nothing differs that is worth a row.
    bool classify(Effect& effect, const Journey& before, const Journey& after) const
    {
        using enum UrlEffect;
        const Hop& was = before.first();
        const Hop& is = after.first();
        const BotSet blocked = is.blockedFor & ~was.blockedFor;
        const bool answersOtherwise = is.changedBy && is.changedBy->part != ChangePart::Robots;
        const bool leadsElsewhere = std::any_of(after.hops.begin() + 1, after.hops.end(),
                                                [](const Hop& hop) { return hop.changedBy.has_value(); });
        const auto set = [&](UrlEffect kind, const QString& why = {}) {
            effect.kind = kind;
            effect.why = why;
            return true;
        };
        const auto setByRobots = [&](UrlEffect kind, const QString& why, BotSet bots) {
            effect.cause = {ChangePart::Robots, is.robotsLine};
            effect.sparesGoogle = !bots[indexOf(Engine::Google)];
            return set(kind, why.arg(namesOfEngines(bots).isEmpty() ? m_site.bot().name : namesOfEngines(bots)));
        };
        // A bot that may not fetch a URL never sees what else has changed there.
        if (blocked.any() && (blocked[ownBotBit] || !answersOtherwise))
            return setByRobots(Blocked, Tr::tr("robots.txt would block it for %1."), blocked);
        if (after.loops && (!before.loops || answersOtherwise))
            return set(Loop, Tr::tr("Its redirects would never end."));
        if (is.state == Hop::State::Uncertain)
            return set(Unknown, is.doubt);
        if (is.addsNoindex)
            return set(Noindex);
        if (answersOtherwise && !after.redirects()) {
            return was.status >= 400 ? was.status != is.status && set(OtherStatus) : set(Broken, whyBroken(effect.url));
        }
        if (answersOtherwise)
            return set(Redirected, whyOfRedirect(effect, after));
        if (leadsElsewhere && after.last().state == Hop::State::Uncertain)
            return set(Unknown, whyOfRedirect(effect, after));
        if (leadsElsewhere)
            return set(effect.endsBroken && !before.last().isBroken() ? Broken : Redirected,
                       (Tr::tr("It redirects already, and what it leads to would change.") + ' ' +
                        whyOfRedirect(effect, after))
                           .trimmed());
        return setByRobots(Unblocked, Tr::tr("robots.txt would no longer block it for %1."),
                           was.blockedFor & ~is.blockedFor);
    }

    QString whyBroken(UrlId id) const
    {
        const int links = m_site[id].inlinks;
        return links > 0 ? Tr::tr("%Ln links lead to it.", nullptr, links) : QString();
    }

    static QString whyOfRedirect(const Effect& effect, const Journey& after)
    {
        const Hop& end = after.last();
        if (end.state == Hop::State::Uncertain)
            return Tr::tr("What its target returns is unknown.") + ' ' + end.doubt;
        if (effect.endsBroken && end.status > 0)
            return Tr::tr("Its target returns %1.").arg(end.status);
        if (effect.endsAtHomePage)
            return Tr::tr("Search engines may take a redirect to the home page for a soft 404.");
        if (effect.landing == raw(Landing::Unknown))
            return Tr::tr("No crawl has seen its target.");
        if (effect.hops > 1)
            return Tr::tr("It is a chain of redirects. Hops: %1.").arg(effect.hops);
        return after.first().status == 302 || after.first().status == 307 ? Tr::tr("The redirect is temporary.")
                                                                          : QString();
    }

    // Where nothing is known of what takes a page's place, it keeps its links, so that no page is called an orphan on a
    // guess.
    void alterGraph(const Hop& was, const Journey& after)
    {
        const Hop& is = after.first();
        const Hop& end = after.last();
        // Depth is one figure, so it follows the crawl's bot and Google, whose clicks are counted.
        const BotSet blocked = is.blockedFor & ~was.blockedFor;
        const bool isBlocked = blocked[ownBotBit] || blocked[indexOf(Engine::Google)];
        m_effects.isDepthOnlyGoogles = m_effects.isDepthOnlyGoogles || (isBlocked && !blocked[ownBotBit]);
        if (!isBlocked && end.id == is.id && !after.loops && !end.isBroken())
            return;
        if (!isBlocked && !after.redirects() && !is.isBroken())
            return;
        const bool leavesSite = !m_site.crawl().scope.contains(m_site.crawl().standIn().onPreview(end.url));
        const bool isDeadEnd = isBlocked || after.loops || end.isBroken() || end.blockedFor[ownBotBit];
        const auto isInGraph = [&](const Hop& hop) {
            return hop.id != is.id && m_site[hop.id].source == KnownFrom::ThisCrawl &&
                   hop.state != Hop::State::Uncertain;
        };
        if (!isDeadEnd && !leavesSite && !isInGraph(end)) {
            m_effects.movesToUnseenPages += m_graph.isLivePage(is.id) ? 1 : 0;
            return;
        }
        const auto next = std::find_if(after.hops.begin() + 1, after.hops.end(), isInGraph);
        if (isBlocked || next == after.hops.end())
            m_graph.remove(is.id);
        else
            m_graph.redirect(is.id, {next->id});
        m_isGraphAltered = true;
        m_causeOfAltered.emplace(is.id, isBlocked ? ChangeLine{ChangePart::Robots, is.robotsLine} : *is.changedBy);
    }

    // The nearest URL above it on its shortest path that the change has touched.
    UrlId alteredAbove(UrlId id, const ClickPaths& paths)
    {
        auto& known = &paths == &m_site.paths() ? m_alteredAboveBefore : m_alteredAboveAfter;
        std::vector<UrlId> walked;
        for (; id != UrlId::None && !m_causeOfAltered.contains(id) && !known.contains(id); id = paths.parent[raw(id)])
            walked.push_back(id);
        const UrlId found = known.contains(id) ? known.at(id) : id;
        for (const UrlId each : walked)
            known.emplace(each, found);
        return found;
    }

    void addEffectOnDepth(UrlId id)
    {
        const auto depth = depthAfter(id);
        const bool isShallower = depth && *depth < m_site.paths().depth[raw(id)];
        const UrlId above = alteredAbove(id, isShallower ? m_effects.paths : m_site.paths());
        if (above == UrlId::None)
            return;
        const QString through = m_site[above].url.toString();
        const QString before = m_site.paths().reaches(id) ? QString::number(m_site.paths().depth[raw(id)]) : "∞";
        const QString why =
            depth ? Tr::tr("Depth %1 → %2, because of %3.").arg(before, QString::number(*depth), through)
                  : Tr::tr("No links would lead to it from the start page. Today they do through %1.").arg(through);
        m_effects.ofUrls.push_back({.url = id,
                                    .kind = isShallower ? UrlEffect::Shallower
                                            : depth     ? UrlEffect::Deeper
                                                        : UrlEffect::Orphaned,
                                    .cause = m_causeOfAltered.at(above),
                                    .status = m_site[id].status,
                                    .depth = depth,
                                    .why = why});
    }

    const KnownSite& m_site;
    Overlay& m_after;
    PreparedChange m_noChange;
    Overlay m_before;
    LinkGraph m_graph;
    const Cancel& m_cancel;
    bool m_isGraphAltered = false;
    std::vector<bool> m_hasEffect = std::vector<bool>(m_graph.urlCount());
    std::unordered_map<UrlId, ChangeLine> m_causeOfAltered;
    std::unordered_map<UrlId, UrlId> m_alteredAboveBefore;
    std::unordered_map<UrlId, UrlId> m_alteredAboveAfter;
    Effects m_effects;
};

} // namespace

template <>
const EnumLabels& enumLabels<UrlEffect>()
{
    using enum UrlEffect;
    static const EnumLabels labels{{Loop, "loop", Tr::tr("Redirect loop"), Tone::Bad},
                                   {Broken, "broken", Tr::tr("Broken"), Tone::Bad},
                                   {Blocked, "blocked", Tr::tr("Blocked"), Tone::Bad},
                                   {Noindex, "noindex", Tr::tr("Noindex"), Tone::Bad},
                                   {Orphaned, "orphaned", Tr::tr("Orphaned"), Tone::Caution},
                                   {Unknown, "unknown", Tr::tr("Unknown"), Tone::Caution},
                                   {Redirected, "redirected", Tr::tr("Redirected"), Tone::Accent},
                                   {OtherStatus, "other-status", Tr::tr("Another error status"), Tone::Muted},
                                   {Deeper, "deeper", Tr::tr("Deeper"), Tone::Caution},
                                   {Shallower, "shallower", Tr::tr("Shallower"), Tone::Good},
                                   {Unblocked, "unblocked", Tr::tr("No longer blocked"), Tone::Good}};
    return labels;
}

qint64 landingOf(const Journey& journey)
{
    const Hop& end = journey.last();
    if (journey.loops)
        return raw(Reason::Redirect);
    if (end.blockedFor[ownBotBit])
        return raw(Reason::Blocked);
    if (end.state == Hop::State::Uncertain || (end.state == Hop::State::Unseen && !end.reason))
        return raw(Landing::Unknown);
    return end.reason ? raw(*end.reason) : raw(Landing::Indexable);
}

const EnumLabels& landingLabels()
{
    static const EnumLabels labels = [] {
        EnumLabels made{{Landing::Indexable, "indexable", Tr::tr("Indexable"), Tone::Good},
                        {Landing::Unknown, "unknown", Tr::tr("Unknown"), Tone::Muted}};
        for (EnumEntry reason : enumLabels<Reason>()) {
            reason.tone = reason.value == raw(Reason::Canonicalized) ? Tone::Caution : Tone::Bad;
            made.push_back(reason);
        }
        return made;
    }();
    return labels;
}

bool Effect::losesTraffic() const
{
    using enum UrlEffect;
    if (kind == Redirected)
        return endsAtHomePage || (landing != raw(Landing::Indexable) && landing != raw(Landing::Unknown) &&
                                  landing != raw(Reason::Canonicalized));
    return kind == Loop || kind == Broken || kind == Blocked || kind == Noindex || kind == Orphaned;
}

Effects findEffects(Overlay& after, const Cancel& cancel)
{
    return EffectFinder(after, cancel).find();
}

QString namesOfEngines(BotSet bots)
{
    QStringList names;
    for (const Engine engine : allEngines) {
        if (bots[indexOf(engine)])
            names << enumEntry(engine).label;
    }
    return names.join(", ");
}

} // namespace sitewalk
