#include "base/ascii.h"
#include "topics/structured_data/attribute_readers.h"
#include "topics/structured_data/element_values.h"
#include "topics/structured_data/term_context.h"

#include <memory>

namespace sitewalk {
namespace {

struct RdfaPlace {
    const GumboNode* node = nullptr;
    std::shared_ptr<const TermContext> terms;
    bool hasVocabulary = false;
    Item* subject = nullptr;
    std::string openProperty = {}; // Of a rel without a target, which the next item below completes.
};

std::vector<std::string_view> rdfaTokens(const Element& element, const char* attribute)
{
    return ascii::split(element.attributeOrEmpty(attribute), " \t\n\f\r");
}

void readDefinitions(const Element& element, RdfaPlace& place)
{
    if (!element.attribute("vocab") && !element.attribute("prefix"))
        return;
    TermContext terms = *place.terms;
    if (const auto vocabulary = element.attribute("vocab")) {
        terms.setVocabulary(*vocabulary);
        place.hasVocabulary = !vocabulary->empty();
    }
    const std::vector<std::string_view> prefixes = rdfaTokens(element, "prefix");
    for (std::size_t at = 0; at + 1 < prefixes.size(); at += 2)
        terms.define(prefixes[at].substr(0, prefixes[at].find(':')), prefixes[at + 1]);
    place.terms = std::make_shared<const TermContext>(std::move(terms));
}

// Without a vocabulary, a bare name means nothing. Nor does one in rel, which HTML has its own uses for.
std::vector<std::string> rdfaNames(const Element& element, const char* attribute, const RdfaPlace& place,
                                   bool takesBareNames)
{
    std::vector<std::string> names;
    for (const std::string_view token : rdfaTokens(element, attribute)) {
        if ((takesBareNames && place.hasVocabulary) || isForeignName(token))
            names.push_back(place.terms->nameOf(token));
    }
    return names;
}

class RdfaReader {
public:
    explicit RdfaReader(ItemGraph& graph) : m_graph(graph) {}

    void read(const Element& root)
    {
        for (std::vector<RdfaPlace> waiting{{&root.node(), std::make_shared<const TermContext>()}};
             !waiting.empty() && !m_graph.isFull();) {
            RdfaPlace place = std::move(waiting.back());
            waiting.pop_back();
            const Element element(*place.node);
            readDefinitions(element, place);
            readElement(element, place);
            for (const GumboNode* child : childElementsFromLast(element))
                waiting.emplace_back(place).node = child;
        }
    }

private:
    static std::optional<std::string_view> targetOf(const Element& element)
    {
        for (const char* name : {"resource", "href", "src"}) {
            if (const auto target = element.attribute(name))
                return target;
        }
        return std::nullopt;
    }

    // It leaves in the place what holds for the element's children.
    void readElement(const Element& element, RdfaPlace& place)
    {
        const std::vector<std::string> properties = rdfaNames(element, "property", place, true);
        const std::vector<std::string> relations = rdfaNames(element, "rel", place, !targetOf(element));
        if (const auto about = element.attribute("about"))
            place.subject = &enter(element, *about, place, {});
        else if (element.attribute("typeof") ||
                 (element.attribute("resource") && properties.empty() && relations.empty()))
            place.subject =
                &enter(element, targetOf(element).value_or(""), place, relations.empty() ? properties : relations);
        const bool namedItsItem = !element.attribute("about") && element.attribute("typeof");
        if (!place.subject || (namedItsItem && relations.empty()))
            return;

        for (const std::string& property : properties)
            addValue(*place.subject, property, element);
        if (namedItsItem || relations.empty())
            return;
        if (targetOf(element))
            addValue(*place.subject, relations.front(), element);
        else
            place.openProperty = relations.front();
    }

    Item& enter(const Element& element, std::string_view id, RdfaPlace& place, std::vector<std::string> through)
    {
        Item& item = m_graph.itemOf(MarkupFormat::Rdfa, id);
        for (std::string& type : rdfaNames(element, "typeof", place, true))
            item.addType(std::move(type));
        if (through.empty() && !place.openProperty.empty())
            through.push_back(place.openProperty);
        place.openProperty.clear();
        item.isWrittenAtTop |= through.empty() || !place.subject;
        for (const std::string& property : through) {
            if (place.subject)
                place.subject->addItem(property, item);
        }
        return item;
    }

    void addValue(Item& subject, const std::string& property, const Element& element)
    {
        const auto resource = element.attribute("content") ? std::nullopt : element.attribute("resource");
        if (resource && (resource->starts_with('#') || resource->starts_with("_:")))
            subject.addItem(property, m_graph.itemOf(MarkupFormat::Rdfa, *resource));
        else if (const auto target = element.attribute("content") ? std::nullopt : targetOf(element))
            subject.addText(property, *target);
        else
            subject.addText(property, m_values.valueOf(element));
    }

    ItemGraph& m_graph;
    ElementValues m_values;
};

} // namespace

void readRdfa(const Element& root, ItemGraph& graph)
{
    RdfaReader(graph).read(root);
}

} // namespace sitewalk
