#include "rules/prepared_rules.h"

namespace sitewalk::rules {

Regex& PreparedRules::regexOf(const Test& test)
{
    const Regex::Options options{test.ignoresCase, m_rules.dialect == Dialect::Apache};
    return m_regexes.try_emplace(&test, test.value, options).first->second;
}

RuleIndex& PreparedRules::indexOf(const Rules& list)
{
    return m_indexes.try_emplace(&list, list).first->second;
}

bool PreparedRules::matchesNoAgent(const Test& test)
{
    const auto [known, isNew] = m_matchesNoAgent.try_emplace(&test);
    if (isNew)
        known->second = std::ranges::all_of(
            m_agents, [&](const std::string& agent) { return regexOf(test).match(agent) == Regex::Match::No; });
    return known->second;
}

} // namespace sitewalk::rules
