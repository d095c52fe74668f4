#pragma once

#include "net/credentials.h"
#include "net/message.h"
#include "settings/routing.h"
#include "url/stand_in.h"

#include <functional>
#include <memory>

namespace sitewalk {

class Session;

// How the requests on behalf of one site are made.
struct Access {
    Url site;
    Routing routing;
    Headers secretHeaders; // For one origin only.
    QString proxyUser;
    bool acceptBadCertificate = false;
    bool allowPrivateAddresses = false;
    StandIn standIn = {}; // Whatever leads to the live site, such as a redirect of robots.txt, is sent to the preview.
    std::optional<Url> secretsAreFor = {}; // By default the site.
    FormLogin login = {};
    std::shared_ptr<Session> session = {}; // Set if that login is wanted. Its cookies go with internal requests.

    bool signsIn() const { return !secretHeaders.fields().empty() || session; }
};

// Sends each request at once and follows no redirect: queueing and politeness are the caller's.
// It belongs to one thread, which needs an event loop. Destroying it drops the requests in flight.
class Fetcher {
public:
    using Done = std::function<void(Response)>;

    explicit Fetcher(Access access);
    ~Fetcher();
    Fetcher(const Fetcher&) = delete;
    Fetcher& operator=(const Fetcher&) = delete;

    // done is called once, and never from inside this call.
    void fetch(Request request, const Done& done);

private:
    class Private;

    std::unique_ptr<Private> m_private;
};

} // namespace sitewalk
