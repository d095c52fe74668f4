#include "topics/structured_data/schema_org_facts.h"

#include "html/fact_extractor.h"
#include "topics/structured_data/item_collector.h"
#include "topics/structured_data/item_summary.h"
#include "topics/structured_data/vocabulary.h"

#include <set>

namespace sitewalk {
namespace {

// As release 0.1 wrote it, since users' rules to ignore findings quote it.
std::string missingFieldOf(const Problem& problem)
{
    const std::string type = Vocabulary::get().isA(problem.type, "LocalBusiness") ? "LocalBusiness" : problem.type;
    const std::string field =
        problem.property == "price|priceSpecification.price" ? "price|priceSpecification" : problem.property;
    return type.empty() ? field : type + ": " + field;
}

void addFactOfProblem(const Problem& problem, FactValues& values)
{
    const auto place = [&] { return problem.type + (problem.type.empty() ? "" : ": ") + problem.property; };
    if (problem.kind() == ProblemKind::MissingRequired)
        values.add(facts::missingField, missingFieldOf(problem));
    else if (problem.kind() == ProblemKind::UnknownType)
        values.add(facts::unknownType, problem.type);
    else if (problem.kind() == ProblemKind::UnknownProperty)
        values.add(facts::unknownProperty, place());
    else if (problem.kind() == ProblemKind::BadValue)
        values.add(facts::badValue, place() + '\n' + problem.value);
}

std::string distinctTypesOf(const std::vector<ItemSummary>& items)
{
    std::string types;
    std::set<std::string_view> seen{""};
    for (const ItemSummary& item : items) {
        if (seen.insert(item.type).second)
            types.append(types.empty() ? "" : ", ").append(item.type);
    }
    return types;
}

class SchemaOrgExtractor : public FactExtractor {
public:
    void enter(const Element& element, const ElementPlace&, FactValues& values) override
    {
        m_collector.see(element);
        if (element.attribute("itemscope") && !element.attribute("itemtype") && !element.attribute("itemprop"))
            values.add(facts::microdataWithoutType);
    }

    void finish(const PageTexts& texts, FactValues& values) override
    {
        ItemGraph graph(texts.baseUrl);
        for (const JsonLdFaults& block : m_collector.readInto(graph)) {
            if (!block.syntax.empty())
                values.add(facts::jsonLdError, block.syntax);
            if (block.lacksContext)
                values.add(facts::jsonLdWithoutContext);
        }
        const std::vector<ItemSummary> items = summariesOf(validateItems(graph));
        for (const ItemSummary& item : items) {
            if (item.format == MarkupFormat::JsonLd && item.type.empty())
                values.add(facts::jsonLdWithoutType);
            for (const Problem& problem : item.problems)
                addFactOfProblem(problem, values);
        }
        if (!items.empty())
            values.add(facts::structuredItems, packSummaries(items));
        if (const std::string types = distinctTypesOf(items); !types.empty())
            values.add(facts::topLevelTypes, types);
    }

private:
    ItemCollector m_collector;
};

} // namespace

FactSet schemaOrgFacts()
{
    using namespace facts;
    return FactSet::of<SchemaOrgExtractor>({&jsonLdError, &jsonLdWithoutType, &jsonLdWithoutContext,
                                            &microdataWithoutType, &structuredItems, &topLevelTypes, &missingField,
                                            &unknownType, &unknownProperty, &badValue});
}

} // namespace sitewalk
