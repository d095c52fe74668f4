#pragma once

#include "net/message.h"

#include <functional>
#include <memory>
#include <vector>

namespace sitewalk {

class ManagerExchange;

// Sends each request at once and follows no redirect: queueing and politeness are the caller's.
// It belongs to one thread, which needs an event loop. Destroying it drops the requests in flight.
class Fetcher {
public:
    using Done = std::function<void(Response)>;

    Fetcher();
    ~Fetcher();
    Fetcher(const Fetcher&) = delete;
    Fetcher& operator=(const Fetcher&) = delete;

    void fetch(const Request& request, Done done);

private:
    ManagerExchange* takeIdleExchange(const Url& url);

    std::vector<std::unique_ptr<ManagerExchange>> m_exchanges;
    std::vector<ManagerExchange*> m_idle;
};

} // namespace sitewalk
