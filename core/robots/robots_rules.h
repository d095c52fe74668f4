#pragma once

#include "base/pattern_index.h"
#include "bots/bot.h"
#include "model/visit.h"
#include "robots/robots_file.h"
#include "settings/settings.h"
#include "url/url.h"

namespace sitewalk {

struct RobotsVerdict {
    bool allowed = true;
    std::optional<RobotsRuleHit> decidedBy;
    Basis basis = Basis::Documented;
};

// The part of a robots.txt that one bot obeys, parsed once for many URLs.
class RobotsRules {
public:
    // What a file comes to as a whole.
    enum class FileState {
        Obeyed,
        TooLarge,     // So it forbids nothing.
        FailedOpen,   // It could not be fetched, and so forbids nothing.
        FailedClosed, // It could not be fetched, and so forbids everything.
    };

    RobotsRules() = default; // Forbids nothing.
    RobotsRules(std::string_view bytes, const Bot& bot);
    // As the bot takes the last reply to its request for the file. No status means that none came.
    static RobotsRules ofReply(std::optional<int> status, std::string_view bytes, const Bot& bot);

    RobotsVerdict check(const Url& url) const { return checkPath(url.pathAndQuery()); }
    RobotsVerdict checkPath(std::string_view pathAndQuery) const;

    FileState fileState() const { return m_fileState; }
    // What the file asks for, whether or not the real bot would listen.
    std::optional<Seconds> crawlDelay() const { return m_crawlDelay; }
    const std::vector<std::string>& sitemaps() const { return m_sitemaps; }

private:
    struct Rule {
        std::string pattern;
        bool allows = false;
        bool isShellPattern = false;
        // False for one that the bot passes over. Its basis then says how sure that is.
        bool applies = true;
        Basis basis = Basis::Documented;
        RobotsRuleHit source;
    };

    void addGroup(RobotsGroup group, const Bot& bot, std::size_t rank);
    void addRule(const RobotsLine& line, Rule rule);
    void indexRules();
    Basis basisAgainst(const Rule* winner, const Rule& rival) const;

    RobotsDialect m_dialect = RobotsDialect::Rfc9309;
    FileState m_fileState = FileState::Obeyed;
    Basis m_basis = Basis::Documented;
    Basis m_basisOfRefusal = Basis::Documented;
    std::vector<Rule> m_rules; // In order of precedence.
    PatternIndex m_index;
    std::optional<Seconds> m_crawlDelay;
    std::vector<std::string> m_sitemaps;
};

} // namespace sitewalk
