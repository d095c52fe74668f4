#include "url/scope.h"

#include "base/ascii.h"
#include "url/host.h"

namespace sitewalk {

Scope::Scope(const QStringList& hosts)
{
    for (const QString& host : hosts)
        m_hosts.push_back(host.toStdString());
}

void Scope::add(const Url& url)
{
    if (!contains(url))
        m_hosts.emplace_back(withoutWww(url.hostAndPort()));
}

bool Scope::contains(const Url& url) const
{
    return ascii::isOneOf(withoutWww(url.hostAndPort()), m_hosts);
}

QStringList Scope::hosts() const
{
    QStringList result;
    for (const std::string& host : m_hosts)
        result << toQString(host);
    return result;
}

} // namespace sitewalk
