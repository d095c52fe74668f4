#include "html/fact_set.h"

#include <algorithm>

namespace sitewalk {

FactSet FactSet::join(const std::vector<FactSet>& sets)
{
    FactSet all;
    for (const FactSet& set : sets) {
        all.facts.insert(all.facts.end(), set.facts.begin(), set.facts.end());
        all.extractors.insert(all.extractors.end(), set.extractors.begin(), set.extractors.end());
    }
    return all;
}

int FactSet::version() const
{
    int highest = std::max({pageColumnsVersion, linkDetailsVersion, facts::appShell.version});
    for (const Fact* fact : facts)
        highest = std::max(highest, fact->version);
    return highest;
}

void FactSet::copyServedValues(const FactValues& ofHtml, FactValues& ofDom) const
{
    for (const Fact* fact : facts) {
        if (fact->source == Fact::Source::ServedHtml)
            ofDom.copy(*fact, ofHtml);
    }
}

} // namespace sitewalk
