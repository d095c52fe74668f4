#pragma once

#include "url/url.h"

#include <QStringList>

#include <vector>

namespace sitewalk {

// Which URLs are internal: those on the hosts added, on their www twins, and under either scheme.
class Scope {
public:
    Scope() = default;
    explicit Scope(const QStringList& hosts);

    void add(const Url& url);
    bool contains(const Url& url) const;
    QStringList hosts() const;

private:
    std::vector<std::string> m_hosts; // With any port, without "www.".
};

} // namespace sitewalk
