#pragma once

#include <QHostAddress>

#include <functional>
#include <string>

namespace sitewalk {

// Loopback, private, link-local and other addresses that are not on the public Internet.
bool isPrivateAddress(const QHostAddress& address);

// Keeps a public site from sending the crawler to the user's own computer or network. A site that is itself on a
// private address may link anywhere.
class AddressGuard {
public:
    // Answers with no address if it cannot tell. It may answer at once or later.
    using Resolver = std::function<void(const std::string& host, std::function<void(const QList<QHostAddress>&)>)>;

    AddressGuard(std::string siteHost, Resolver resolver)
        : m_siteHost(std::move(siteHost)), m_resolver(std::move(resolver))
    {
    }

    struct Verdict {
        enum class Kind {
            Unguarded, // The site is private, so any address will do.
            Public,
            Private,
            NotFound,
        };

        Kind kind;
        // Those that were found public. A name may resolve otherwise the next time, so only these are connected to.
        QList<QHostAddress> addresses = {};
    };

    void check(const std::string& host, const std::function<void(const Verdict&)>& decided);

private:
    void judge(const std::string& host, const std::function<void(const Verdict&)>& answer) const;

    std::string m_siteHost;
    Resolver m_resolver;
    std::optional<bool> m_siteIsPrivate;
};

} // namespace sitewalk
