#pragma once

#include "browser/tab.h"
#include "model/core_facts.h"
#include "net/message.h"

namespace sitewalk {

// The browser has no network. It pauses each request of a page, and a task answers it.

// Why a page did not get what it asked for.
struct RequestFault {
    const Fact* fact = nullptr; // One of the facts about requests.
    std::string request;
};

// A reply as the browser gets it: decoded.
struct PageFile {
    int status = 0; // 0 for a request that failed or was refused.
    Headers headers;
    QByteArray body;
    std::chrono::milliseconds queued{0}; // How long it waited for its turn, which is not the page's fault.
    std::optional<RequestFault> fault = {};
};

// The first argument is the member "request" of the event Fetch.requestPaused.
Request requestOf(const QJsonObject& asked, const Url& url);
// It is for the next page, and has the type Fetch or Other.
bool isPrefetch(const QJsonObject& headers);
bool isPreflight(const Request& request);
PageFile preflightReplyTo(const Headers& asked);
// The session is the one that paused the request.
void answerRequest(Tab& tab, const QString& session, const QString& id, const PageFile& file);

// Has the page see that visitor, and nothing of the user's computer.
void poseAs(Tab& tab, const std::string& userAgent, const std::string& acceptLanguage);

} // namespace sitewalk
