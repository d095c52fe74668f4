#include "crawl/admission.h"

#include "model/log_values.h"
#include "url/acting_links.h"
#include "url/percent.h"

namespace sitewalk {
namespace {

// Settings are checked when they are made, so the patterns compile.
UrlPatterns compiledOrNone(const QStringList& patterns)
{
    const auto compiled = UrlPatterns::compile(patterns);
    return compiled ? *compiled : UrlPatterns();
}

} // namespace

Discovery discoveryThrough(const LinkTraits& link, const Discovery& source, bool sourceIsPage, bool sourceIsRepeat)
{
    if (link.kind == LinkKind::Redirect)
        return {source.level, source.hops + 1, (source.flags & ~QFlags(Discovery::Nofollow)) | Discovery::VouchedFor};
    const bool sourceHasLevel = source.level != Discovery::noLevel;
    const bool givesDepth = link.kind == LinkKind::Hyperlink || isResource(link.kind);
    Discovery found;
    if (givesDepth)
        found.level = sourceHasLevel && sourceIsPage ? source.level + 1 : source.level;
    found.flags.setFlag(Discovery::AsResource, isResource(link.kind) && link.kind != LinkKind::Frame);
    found.flags.setFlag(Discovery::Nofollow, link.flags.testFlag(LinkFlag::Nofollow));
    found.flags.setFlag(Discovery::VouchedFor, !givesDepth && sourceHasLevel);
    found.flags.setFlag(Discovery::FromRepeat, sourceIsRepeat);
    found.flags.setFlag(Discovery::AsAlternate, link.kind == LinkKind::Alternate && !link.anchor.empty());
    return found;
}

Discovery merged(const Discovery& a, const Discovery& b)
{
    // These two speak against a URL, and hold only if every way to it has them. The others speak for it.
    const auto against = QFlags(Discovery::Nofollow) | Discovery::FromRepeat;
    return {std::min(a.level, b.level), std::min(a.hops, b.hops),
            ((a.flags | b.flags) & ~against) | (a.flags & b.flags)};
}

void logRefusal(const Url& url, const Visit& visit)
{
    if (visit.outcome == Outcome::Blocked) {
        const RobotsRuleHit hit = visit.robots.value_or(RobotsRuleHit());
        qCDebug(logCrawl) << "blocked" << url
                          << QString("(robots.txt, line %1: %2)").arg(QString::number(hit.line), hit.rule);
    } else {
        qCDebug(logCrawl) << "skipped" << url << visit.note.value_or(Note());
    }
}

Admission::Admission(const Settings& settings, const TrapWatch& traps, bool isSignedIn)
    : m_settings(settings),
      m_traps(traps),
      m_isSignedIn(isSignedIn),
      m_include(compiledOrNone(settings.include)),
      m_exclude(compiledOrNone(settings.exclude))
{
}

void Admission::setHome(const Url& home)
{
    // "/docs" names a folder as much as "/docs/" does; "/docs/index.html" is a file in it.
    const std::string_view name = home.path().substr(home.folder().size());
    m_folder =
        name.empty() || name.find('.') != std::string_view::npos ? home.folder() : std::string(home.path()) + '/';
}

std::optional<Note> Admission::reasonToSkip(const Url& url, bool internal, const Discovery& discovery,
                                            std::string_view anchor) const
{
    using enum NoteCode;
    const bool isResource = discovery.flags.testFlag(Discovery::AsResource);
    if (std::cmp_greater(url.text().size(), m_settings.maxUrlLength))
        return Note{UrlTooLong, QString::number(m_settings.maxUrlLength)};
    if (discovery.hops > m_settings.maxRedirects)
        return Note{TooManyRedirects, QString::number(m_settings.maxRedirects)};
    if (!internal && !m_settings.checkExternal)
        return Note{ExternalNotChecked};
    if (discovery.flags.testFlag(Discovery::Demanded))
        return std::nullopt;
    if (const auto pattern = m_exclude.mayMatch(url))
        return Note{Excluded, *pattern};
    if (internal && !isResource && wouldSignOut(url, anchor))
        return Note{SignOutLink};
    if (const auto action = isResource || m_settings.followActions ? std::nullopt : actionInUrl(url))
        return Note{ActingLink, *action};
    // Resources too: a server that answers every path with its home page makes relative ones endless.
    const bool mayBeTrapped = internal && m_settings.cutTraps && discovery.flags.testFlag(Discovery::FromRepeat);
    if (const auto trap = mayBeTrapped ? m_traps.trapOf(url) : std::nullopt)
        return Note{Trap, *trap};
    // The images and scripts of a wanted page are wanted too, wherever they lie.
    if (auto reason = internal && !isResource ? reasonToSkipPage(url, discovery) : std::nullopt)
        return reason;
    const bool isExempt = discovery.level == Discovery::noLevel && discovery.flags.testFlag(Discovery::VouchedFor);
    if (m_settings.maxDepth && discovery.level > *m_settings.maxDepth && !isExempt)
        return Note{PastDepthLimit, QString::number(*m_settings.maxDepth)};
    return std::nullopt;
}

std::optional<Note> Admission::reasonToSkipPage(const Url& url, const Discovery& discovery) const
{
    using enum NoteCode;
    if (m_settings.stayInFolder &&
        !equalsIgnoringEscapeCase((std::string(url.path()) + '/').substr(0, m_folder.size()), m_folder))
        return Note{OutsideFolder, toQString(m_folder)};
    if (!m_include.isEmpty() && !m_include.surelyMatches(url))
        return Note{NotIncluded};
    if (discovery.flags.testFlag(Discovery::Nofollow) && !m_settings.followNofollow)
        return Note{Nofollow};
    return std::nullopt;
}

bool Admission::wouldSignOut(const Url& url, std::string_view anchor) const
{
    return m_isSignedIn && signsOut(url, anchor);
}

bool Admission::canBeReconsidered(NoteCode reason)
{
    using enum NoteCode;
    constexpr NoteCode reasons[] = {UrlTooLong,    TooManyRedirects, ExternalNotChecked, Excluded, ActingLink,
                                    OutsideFolder, NotIncluded,      Nofollow,           Trap,     PastDepthLimit};
    return std::ranges::find(reasons, reason) != std::end(reasons);
}

} // namespace sitewalk
