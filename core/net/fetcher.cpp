#include "net/fetcher.h"

#include "net/manager_exchange.h"

namespace sitewalk {

Fetcher::Fetcher() = default;
Fetcher::~Fetcher() = default;

void Fetcher::fetch(const Request& request, Done done)
{
    ManagerExchange* exchange = takeIdleExchange(request.url);
    exchange->start(request, [this, exchange, deliver = std::move(done)](Response response) {
        m_idle.push_back(exchange);
        deliver(std::move(response));
    });
}

// By preference one that already has a connection to that origin.
ManagerExchange* Fetcher::takeIdleExchange(const Url& url)
{
    if (m_idle.empty())
        return m_exchanges.emplace_back(std::make_unique<ManagerExchange>()).get();
    const auto connected = std::ranges::find(m_idle, url.origin(), &ManagerExchange::lastOrigin);
    const auto chosen = connected == m_idle.end() ? m_idle.begin() : connected;
    ManagerExchange* exchange = *chosen;
    m_idle.erase(chosen);
    return exchange;
}

} // namespace sitewalk
