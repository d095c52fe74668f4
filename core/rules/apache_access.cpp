#include "rules/apache_access.h"

#include "base/ascii.h"

#include <span>

namespace sitewalk::rules {
namespace {

Rule ruleOnVariable(std::string_view written, int line, int status)
{
    const bool isNegated = written.starts_with('!');
    const std::string name = ascii::lowered(written.substr(isNegated ? 1 : 0));
    return {.line = line,
            .conditions = {{Test::Kind::IsSet, {name, {{Part::Kind::Variable, name}}}, {}, line, isNegated}},
            .status = status};
}

void putFirst(Rules& list, const Test& files, std::initializer_list<const Rules*> parts, const Rule& last)
{
    Rules added;
    for (const Rules* part : parts)
        added.insert(added.end(), part->begin(), part->end());
    added.push_back(last);
    for (Rule& rule : added)
        rule.pattern = files;
    list.insert(list.begin(), added.begin(), added.end());
}

} // namespace

bool ApacheAccess::isItsDirective(std::string_view name)
{
    return ascii::isOneOf(name, {"order", "allow", "deny", "require", "satisfy"});
}

bool ApacheAccess::add(std::string_view name, const Words& words, int line, bool mustAllHold)
{
    if (words.empty())
        return false;
    const std::string first = ascii::lowered(words.front());
    if (name == "require")
        return addRequirement(words, line, mustAllHold);
    if (name == "satisfy")
        return first == "all";
    m_lastOrderLine = line;
    if (name == "order") {
        m_deniesByDefault = first != "deny,allow";
        return ascii::isOneOf(first, {"deny,allow", "allow,deny", "mutual-failure"}) && words.size() == 1;
    }
    Rules& list = name == "allow" ? m_allowed : m_denied;
    const int status = name == "allow" ? 0 : 403;
    for (const std::string& word : std::span(words).subspan(1)) {
        if (ascii::equalsIgnoringCase(word, "all"))
            list.push_back({.line = line, .status = status});
        else if (ascii::startsWithIgnoringCase(word, "env="))
            list.push_back(ruleOnVariable(word.substr(4), line, status));
    }
    return first == "from";
}

bool ApacheAccess::addRequirement(const Words& words, int line, bool mustAllHold)
{
    const bool isNegated = ascii::equalsIgnoringCase(words.front(), "not") && words.size() > 1;
    const std::string kind = ascii::lowered(words[isNegated ? 1 : 0]);
    const std::span values = std::span(words).subspan(isNegated ? 2 : 1);
    m_lastRequireLine = line;
    if (kind == "env") {
        for (const std::string& variable : values)
            (isNegated ? m_refusals : m_grants).push_back(ruleOnVariable(variable, line, isNegated ? 403 : 0));
    } else if (kind == "all" && values.size() == 1 && !isNegated) {
        if (ascii::equalsIgnoringCase(values.front(), "granted"))
            m_grants.push_back({.line = line});
    } else if (ascii::isOneOf(kind, {"valid-user", "user", "group"})) {
        m_statusByDefault = 401;
    } else if (!ascii::isOneOf(kind, {"ip", "host", "local"})) {
        return false;
    }
    return isNegated || !mustAllHold || ++m_requirements == 1;
}

void ApacheAccess::addTo(Block& block, const Test& files) const
{
    if (m_lastOrderLine > 0)
        putFirst(block.access, files,
                 {m_deniesByDefault ? &m_denied : &m_allowed, m_deniesByDefault ? &m_allowed : &m_denied},
                 {.line = m_lastOrderLine, .status = m_deniesByDefault ? 403 : 0});
    if (m_lastRequireLine > 0)
        putFirst(block.requirements, files, {&m_refusals, &m_grants},
                 {.line = m_lastRequireLine, .status = m_statusByDefault});
}

} // namespace sitewalk::rules
