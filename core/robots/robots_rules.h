#pragma once

#include "model/bot.h"
#include "model/settings.h"
#include "model/visit.h"
#include "url/url.h"

namespace sitewalk {

struct RobotsLine;

struct RobotsVerdict {
    bool allowed = true;
    std::optional<RobotsRuleHit> decidedBy;
};

// The part of a robots.txt that one bot obeys, parsed once for many URLs.
class RobotsRules {
public:
    RobotsRules() = default; // Forbids nothing.
    RobotsRules(std::string_view bytes, const Bot& bot);

    RobotsVerdict check(const Url& url) const;
    std::optional<Seconds> crawlDelay() const { return m_crawlDelay; }
    const std::vector<std::string>& sitemaps() const { return m_sitemaps; }

private:
    struct Rule {
        std::string pattern;
        bool allows = false;
        RobotsRuleHit source;
    };

    void addRule(const RobotsLine& line);

    RobotsDialect m_dialect = RobotsDialect::Rfc9309;
    std::vector<Rule> m_rules; // In order of precedence.
    std::optional<Seconds> m_crawlDelay;
    std::vector<std::string> m_sitemaps;
};

} // namespace sitewalk
