#pragma once

#include "url/scope.h"
#include "url/url.h"

namespace sitewalk {

// A preview that stands for a live site: the live site's URLs are read as the same paths on the preview.
class StandIn {
public:
    StandIn() = default;
    // The live site is as the user typed it, and may be empty.
    StandIn(const QString& liveSite, const Url& preview);

    // The live site's www twin and its other scheme count too. Any other URL stays as it is.
    Url onPreview(Url url) const;
    // The other way.
    Url onLiveSite(Url url) const;

private:
    Scope m_live;
    std::string m_liveOrigin;
    std::string m_previewOrigin;
};

} // namespace sitewalk
