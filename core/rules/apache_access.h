#pragma once

#include "rules/apache_syntax.h"

namespace sitewalk::rules {

// Gathers the access directives of one section, for a visitor without a login whose address no directive names.
class ApacheAccess {
public:
    static bool isItsDirective(std::string_view name);

    // False if it is not supported. Of <RequireAll>, every line has to hold.
    bool add(std::string_view name, const Words& words, int line, bool mustAllHold);
    // Before the rules that the block has, since a later or narrower section replaces them.
    void addTo(Block& block, const Test& files) const;

private:
    bool addRequirement(const Words& words, int line, bool mustAllHold);

    Rules m_allowed;
    Rules m_denied;
    bool m_deniesByDefault = false;
    int m_lastOrderLine = 0;

    Rules m_refusals;
    Rules m_grants;
    int m_requirements = 0;
    int m_statusByDefault = 403;
    int m_lastRequireLine = 0;
};

} // namespace sitewalk::rules
