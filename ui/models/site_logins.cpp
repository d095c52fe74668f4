#include "models/site_logins.h"

namespace sitewalk {

void SiteLogins::give(const QString& address, const Credentials& credentials)
{
    Login login = of(address);
    if (login.credentials != credentials || login.session->refusal())
        login = {credentials};
    login.wasGiven = true;
    const auto typed = parseTypedAddress(address);
    (typed ? m_byOrigin[typed->url.origin()] : m_forNextAddress) = login;
    if (typed && typed->httpFallback)
        m_byOrigin[typed->httpFallback->origin()] = login;
}

SiteLogins::Login SiteLogins::of(const QString& address) const
{
    const auto typed = parseTypedAddress(address);
    if (!typed)
        return m_forNextAddress;
    auto found = m_byOrigin.find(typed->url.origin());
    if (found == m_byOrigin.end() && typed->httpFallback)
        found = m_byOrigin.find(typed->httpFallback->origin());
    return found == m_byOrigin.end() ? Login() : found->second;
}

void SiteLogins::takeAddressTyped(const QString& address)
{
    if (m_forNextAddress.wasGiven && parseTypedAddress(address))
        give(address, std::exchange(m_forNextAddress, {}).credentials);
}

void SiteLogins::settleScheme(const Url& start)
{
    const auto used = m_byOrigin.find(start.origin());
    if (used != m_byOrigin.end())
        std::erase_if(m_byOrigin, [&](const auto& other) {
            return other.first != used->first && other.second.session == used->second.session;
        });
}

} // namespace sitewalk
