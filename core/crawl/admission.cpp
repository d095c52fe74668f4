#include "crawl/admission.h"

namespace sitewalk {
namespace {

// Settings are checked when they are made, so the patterns compile.
UrlPatterns compiledOrNone(const QStringList& patterns)
{
    const auto compiled = UrlPatterns::compile(patterns);
    return compiled ? *compiled : UrlPatterns();
}

} // namespace

Discovery discoveryThrough(const LinkTraits& link, const QueuePlace& source, bool sourceIsPage)
{
    Discovery found{.kind = link.kind, .nofollow = link.flags.testFlag(LinkFlag::Nofollow)};
    const bool sourceHasLevel = source.level != QueuePlace::noLevel;
    if (link.kind == LinkKind::Redirect) {
        found.place = {source.level, source.hops + 1};
        found.vouchedFor = true;
    } else if (link.kind == LinkKind::Hyperlink || isResource(link.kind)) {
        found.place.level = sourceHasLevel && sourceIsPage ? source.level + 1 : source.level;
    } else {
        found.vouchedFor = sourceHasLevel;
    }
    return found;
}

Admission::Admission(const Settings& settings)
    : m_settings(settings), m_include(compiledOrNone(settings.include)), m_exclude(compiledOrNone(settings.exclude))
{
}

void Admission::setHome(const Url& home)
{
    // "/docs" names a folder as much as "/docs/" does; "/docs/index.html" is a file in it.
    const std::string_view name = home.path().substr(home.folder().size());
    m_folder =
        name.empty() || name.find('.') != std::string_view::npos ? home.folder() : std::string(home.path()) + '/';
}

std::optional<Note> Admission::reasonToSkip(const Url& url, bool internal, const Discovery& discovery) const
{
    using enum NoteCode;
    if (std::cmp_greater(url.text().size(), m_settings.maxUrlLength))
        return Note{UrlTooLong, QString::number(m_settings.maxUrlLength)};
    if (const auto pattern = m_exclude.match(url))
        return Note{Excluded, *pattern};
    if (!internal && !m_settings.checkExternal)
        return Note{ExternalNotChecked};
    // The images and scripts of a wanted page are wanted too, wherever they lie.
    if (internal && (!isResource(discovery.kind) || discovery.kind == LinkKind::Frame)) {
        if (m_settings.stayInFolder && !(std::string(url.path()) + '/').starts_with(m_folder))
            return Note{OutsideFolder, toQString(m_folder)};
        if (!m_include.isEmpty() && !m_include.match(url))
            return Note{NotIncluded};
    }
    if (internal && discovery.nofollow && !m_settings.followNofollow)
        return Note{Nofollow};
    const int level = discovery.place.level;
    if (m_settings.maxDepth && level > *m_settings.maxDepth && !(level == QueuePlace::noLevel && discovery.vouchedFor))
        return Note{PastDepthLimit, QString::number(*m_settings.maxDepth)};
    if (discovery.place.hops > m_settings.maxRedirects)
        return Note{TooManyRedirects, QString::number(m_settings.maxRedirects)};
    return std::nullopt;
}

bool Admission::dependsOnDiscovery(NoteCode reason)
{
    using enum NoteCode;
    return reason == OutsideFolder || reason == NotIncluded || reason == Nofollow || reason == PastDepthLimit ||
           reason == TooManyRedirects;
}

} // namespace sitewalk
