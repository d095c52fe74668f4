#pragma once

#include "model/headers.h"
#include "net/message.h"
#include "url/url.h"

#include <memory>

namespace sitewalk {

// The cookies that the replies of one redirect chain have set. Search engines keep no others, and neither do we.
class CookieTrail {
public:
    CookieTrail after(const Url& url, const Headers& replyHeaders) const;
    bool isEmpty() const { return !m_last; }
    // The value of a Cookie header; empty for none.
    std::string headerFor(const Url& url) const;
    void addTo(Request& request) const;

private:
    struct Step;

    std::shared_ptr<const Step> m_last;
};

} // namespace sitewalk
