#include "topics/ai_access/ai_facts.h"

#include "html/fact_extractor.h"

namespace sitewalk {
namespace {

class DataNosnippetExtractor : public FactExtractor {
public:
    void read(const Element& element, const ElementPlace&, FactValues& values) override
    {
        // Google reads the attribute only on these, whatever its value.
        const bool counts = element.is(GUMBO_TAG_DIV) || element.is(GUMBO_TAG_SPAN) || element.is(GUMBO_TAG_SECTION);
        if (counts && element.children().length > 0 && element.attribute("data-nosnippet"))
            values.add(facts::dataNosnippet);
    }
};

} // namespace

FactSet aiFacts()
{
    return FactSet::of<DataNosnippetExtractor>({&facts::dataNosnippet});
}

} // namespace sitewalk
