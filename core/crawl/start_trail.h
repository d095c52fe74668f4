#pragma once

#include "crawl/assessment.h"

namespace sitewalk {

struct StartFailure {
    QString message;
    Url otherSite; // Set if the start URL redirects there.
};

// Follows the start URL through its redirects to the home page, and puts into words why there is none.
class StartTrail {
public:
    explicit StartTrail(const Url& start) : m_trail{start} {}

    const Url& current() const { return m_trail.back(); }

    struct Step {
        bool arrived = false; // Otherwise, without a failure, current() has moved on.
        std::optional<StartFailure> failure;
    };
    // Takes what became of current().
    Step advance(const Assessment& result, const Settings& settings);

private:
    Step fail(const QString& cause) const;
    Step followRedirect(const Url& target, const Settings& settings);

    std::vector<Url> m_trail;
};

} // namespace sitewalk
