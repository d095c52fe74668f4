#pragma once

#include "base/pattern_index.h"
#include "rules/rule_set.h"

#include <list>

namespace sitewalk::rules {

// Narrows a list of rules down to the few that can apply to a request. Each is filed under one test that it cannot do
// without.
class RuleIndex {
public:
    using Expand = std::function<std::optional<std::string>(const Text&)>;

    explicit RuleIndex(const Rules& rules);

    // Places in the list, ascending. Every rule that applies is among them.
    std::vector<std::uint32_t> candidates(const Expand& expand);
    // Whether a rule from the first place up to the second has a regular expression as its pattern.
    bool hasRegexBetween(std::size_t from, std::size_t to) const { return m_regexesBefore[to] > m_regexesBefore[from]; }

private:
    struct Subject {
        const Text* text = nullptr;
        PatternIndex patterns{0};
        std::vector<std::uint32_t> ruleOfPattern;
        // The rules run several times for one request, with the same few paths. The latest comes first.
        std::list<std::pair<std::string, std::vector<std::uint32_t>>> recent;

        const std::vector<std::uint32_t>& rulesFor(const std::string& value);
    };

    std::map<std::string, Subject> m_subjects;
    std::vector<std::uint32_t> m_unfiled;
    std::vector<std::uint32_t> m_regexesBefore{0};
};

} // namespace sitewalk::rules
