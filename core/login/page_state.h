#pragma once

#include "net/message.h"

namespace sitewalk {

// What a reply shows of whether its visitor is signed in.
struct PageState {
    int status = 0;          // 0 if there was no reply.
    std::string redirectsTo; // The host and the path.
    bool isPage = false;
    bool asksForPassword = false;
    bool offersSignOut = false;

    // It skims the markup, and builds no tree.
    static PageState of(const Url& url, const Response& response);
    static std::string placeOf(const Url& url);

    // Not a failure of the network or of the server, and no firewall's reply.
    bool isTelling() const { return status > 0 && status < 500 && status != 429; }
    bool showsMoreThan(const PageState& signedOut) const;

    bool operator==(const PageState&) const = default;
};

constexpr qsizetype mostBytesOfLoginPage = bytesInMegabytes(10);

} // namespace sitewalk
