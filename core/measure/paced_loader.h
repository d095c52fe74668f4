#pragma once

#include "browser/interception.h"
#include "measure/emulated_connection.h"
#include "measure/measured_site.h"
#include "model/measurement.h"

#include <QElapsedTimer>
#include <QTimer>

#include <deque>
#include <set>

namespace sitewalk {

// Makes the requests of one page load under the crawl's guards, and hands the replies over at the pace of an emulated
// connection. Like a visitor's browser it keeps nothing from earlier loads, and does not ask robots.txt about a page's
// files.
class PacedLoader {
public:
    struct Order {
        Request request;
        RequestType type = RequestType::Other;
        int priority = 0;    // The highest goes first when connections are scarce.
        bool isPage = false; // It is wanted whatever the settings leave out.
        bool isUnsizedImage = false;
        // The response is the server's, without its body. It is empty if the request was withheld.
        std::function<void(const PageFile&, const Response&)> done;
    };

    // Its clock starts now.
    PacedLoader(const MeasuredSite& site, EmulatedConnection::Limits limits, std::string userAgent);

    void load(Order order);
    // For a request that the task refuses itself.
    void noteWithheld(const Url& url, RequestType type);

    EmulatedConnection::Time now() const { return EmulatedConnection::Time(m_clock.elapsed()); }
    const std::vector<TimedRequest>& requests() const { return m_log; }

private:
    enum class State { Waiting, Fetching, Downloading, HandedOver, Done };

    struct Load {
        Order order;
        std::size_t entry = 0; // In the log.
        State state = State::Waiting;
        std::optional<EmulatedConnection::Time> sentAt = {};
        std::size_t download = 0;
        double usefulShare = 1;
        PageFile file = {};
        Response response = {};
    };

    TimedRequest& addToLog(const Url& url, RequestType type);
    bool isMultiplexed(const Url& url) const;
    void sendWaiting();
    void send(Load& load);
    void onResponse(Load& load, EmulatedConnection::Time fetchedFrom, Response response);
    void handOverArrived();

    const MeasuredSite& m_site;
    const std::string m_userAgent;
    EmulatedConnection m_connection;
    QElapsedTimer m_clock;
    QTimer m_tick;
    std::deque<Load> m_loads;
    std::vector<TimedRequest> m_log;
    std::set<std::string> m_http2Origins;
    Fetcher m_fetcher; // Last, so that no reply comes to what has been destroyed.
};

} // namespace sitewalk
