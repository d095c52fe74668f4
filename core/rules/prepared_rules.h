#pragma once

#include "rules/regex.h"
#include "rules/rule_index.h"

#include <unordered_map>

namespace sitewalk::rules {

// A rule set with what makes it quick to run, which is made when it is first needed. For one thread.
class PreparedRules {
public:
    // The rules are tried with each of the User-Agents, of which there must be one.
    PreparedRules(const RuleSet& rules, std::vector<std::string> agents) : m_rules(rules), m_agents(std::move(agents))
    {
    }

    const RuleSet& rules() const { return m_rules; }
    const std::vector<std::string>& agents() const { return m_agents; }
    Regex& regexOf(const Test& test);
    RuleIndex& indexOf(const Rules& list);
    // For a test of the User-Agent alone. Lists of unwanted bots are long, and the same for every URL.
    bool matchesNoAgent(const Test& test);

private:
    const RuleSet& m_rules;
    std::vector<std::string> m_agents;
    std::unordered_map<const Test*, Regex> m_regexes;
    std::unordered_map<const Rules*, RuleIndex> m_indexes;
    std::unordered_map<const Test*, bool> m_matchesNoAgent;
};

} // namespace sitewalk::rules
