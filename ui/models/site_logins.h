#pragma once

#include "net/credentials.h"
#include "net/session.h"
#include "url/typed_address.h"

#include <map>

namespace sitewalk {

// The credentials that the user has given in this window, each for its own origin. They are never stored.
class SiteLogins {
public:
    struct Login {
        Credentials credentials;
        bool wasGiven = false; // Even if it is empty, which says that there are none.
        std::shared_ptr<Session> session = std::make_shared<Session>(); // So that a recheck needs no new sign-in.
    };

    // The address is as typed. Without one they are for the URL that is typed next.
    void give(const QString& address, const Credentials& credentials);
    Login of(const QString& address) const;
    void takeAddressTyped(const QString& address);
    // Once a crawl has found out which scheme was meant.
    void settleScheme(const Url& start);

private:
    std::map<std::string, Login> m_byOrigin;
    Login m_forNextAddress;
};

} // namespace sitewalk
