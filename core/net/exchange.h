#pragma once

#include "net/message.h"

#include <QNetworkProxy>

#include <functional>

// What the two ways of sending a request share.
namespace sitewalk {

using ResponseHandler = std::function<void(Response)>;

struct Route {
    std::string address; // To connect to in place of the host, as URLs write it. Usually empty.
    QNetworkProxy proxy;
    bool acceptBadCertificate = false;
};

inline Note timeoutNote(const Request& request)
{
    return {NoteCode::TimedOut, QString::number(request.timeout.count())};
}

} // namespace sitewalk
