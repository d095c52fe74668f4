#include "url/stand_in.h"

#include "url/typed_address.h"

namespace sitewalk {

StandIn::StandIn(const QString& liveSite, const Url& preview)
{
    const auto live = parseTypedAddress(liveSite);
    if (!live)
        return;
    m_live.add(live->url);
    m_liveOrigin = live->url.origin();
    m_previewOrigin = m_live.contains(preview) ? "" : preview.origin();
}

Url StandIn::onPreview(Url url) const
{
    if (m_previewOrigin.empty() || url.isEmpty() || !m_live.contains(url))
        return url;
    return Url::parse(m_previewOrigin + std::string(url.pathAndQuery())).value_or(url);
}

Url StandIn::onLiveSite(Url url) const
{
    if (m_previewOrigin.empty() || url.isEmpty() || url.origin() != m_previewOrigin)
        return url;
    return Url::parse(m_liveOrigin + std::string(url.pathAndQuery())).value_or(url);
}

} // namespace sitewalk
