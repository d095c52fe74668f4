#pragma once

#include "engines/ai_robots.h"
#include "engines/page_verdict.h"

namespace sitewalk {

enum class AiReason {
    Open,
    NoControl,
    // robots.txt
    RobotsAllows,
    RobotsDisallows,
    RobotsRefusesTraining,
    RobotsFails,
    RobotsUnread,
    // The reply
    NotFetched,
    Redirects,
    ReturnsError,
    NoReply,
    Soft404,
    OfEngine,
    // The page
    Directive,
    DataNosnippet,
    NeedsScripts,
    // The server
    RefusedInTest,
    RefusedInLogs,
    VerifiedBotRefused,
    VerifiedBotRefusedElsewhere,
};

// What a crawl, the logs and the server test say of a page.
struct AiPageSignals {
    struct Refusal {
        const Bot* bot;
        AiReason evidence;
        QString reply;
    };

    std::string_view path; // With the query.
    // Why the URL is no page, or is not known to be one: NotFetched to Soft404.
    std::optional<AiReason> obstacle = {};
    std::optional<int> status = {};
    EngineVerdicts engines = {}; // Those that assistants answer from.
    std::vector<Directive> directives = {};
    std::optional<bool> hasDataNosnippet = false; // Nothing if it was stored before that was looked for.
    bool needsScripts = false;
    std::vector<Refusal> refusals = {}; // The strongest evidence first.
};

struct AiVerdict {
    AiAccess access = AiAccess::Allowed;
    Basis basis = Basis::Documented;
    AiReason reason = AiReason::Open;
    QString subject = {}; // The bot, the search engine or the directive.
    QString detail = {};  // The rule of robots.txt or the reply.
    int line = 0;         // Of robots.txt, if one decides.
    Note engineNote = {};
    const AiRule* rule = nullptr;     // The one that decides, if any.
    const AiRule* upcoming = nullptr; // One that the site uses, and that will decide otherwise once it counts.

    QString sentence() const;
    bool operator==(const AiVerdict&) const = default;
};

// By the rules that count on that day. docs/ai-access.md lists them.
AiVerdict aiVerdictOn(const AiPageSignals& page, const AiAssistant& assistant, AiUse use, const AiRobots& robots,
                      QDate day);

// One text for both, which names the uses unless their reasons are the same.
QString describeBothUses(const AiVerdict& answers, const AiVerdict& training);
// "noarchive", "max-snippet:0" or a name of robots.txt.
QString nameOfSignal(const AiRule& rule);
// A sentence on when a rule begins to count.
QString describeStart(const AiRule& rule);

} // namespace sitewalk
