#pragma once

#include "model/link.h"
#include "store/batch.h"
#include "url/patterns.h"

namespace sitewalk {

// How a URL was come upon.
struct Discovery {
    QueuePlace place;
    LinkKind kind = LinkKind::Hyperlink;
    bool nofollow = false;
    // Named as a canonical or an alternate by a page within the depth limit, which gives it no depth of its own.
    bool vouchedFor = false;
};

Discovery discoveryThrough(const LinkTraits& link, const QueuePlace& source, bool sourceIsPage);

// The settings' say on whether a URL is requested. robots.txt is not its concern.
class Admission {
public:
    explicit Admission(const Settings& settings);

    void setHome(const Url& home);
    // Nothing if the URL is to be requested.
    std::optional<Note> reasonToSkip(const Url& url, bool internal, const Discovery& discovery) const;
    // Whether the same URL might be admitted if it is come upon in another way.
    static bool dependsOnDiscovery(NoteCode reason);

private:
    const Settings& m_settings;
    UrlPatterns m_include;
    UrlPatterns m_exclude;
    std::string m_folder = "/";
};

} // namespace sitewalk
