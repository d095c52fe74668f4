#pragma once

#include "rules/answer.h"
#include "rules/prepared_rules.h"

namespace sitewalk::rules {

// Tells what a server with these rules would answer. For one thread; the rules must outlive it.
class RuleTester {
public:
    // An answer is known only if it is the same for each of the User-Agents, of which there must be one.
    RuleTester(const RuleSet& rules, std::vector<std::string> agents) : m_prepared(rules, std::move(agents)) {}

    // The file's own remarks, and one for each invalid regular expression. In the order of their lines.
    std::vector<Remark> check();
    Answer answerTo(const Request& request);
    // False if the file has servers, and none is for that host and scheme.
    bool reachesServer(const Request& request);
    // Those of the wanted rules that could apply to it if no other rule came first.
    std::vector<const Rule*> rulesMatchingAlone(const Request& request, const RuleChoice& wanted);

private:
    Answer answerInEveryCase(const Request& request);
    int lineOfErrorPage(const Url& site, int status);

    PreparedRules m_prepared;
    std::map<std::pair<std::string, int>, int> m_errorPageLines; // By origin and status.
};

} // namespace sitewalk::rules
