#include "base/ascii.h"
#include "topics/structured_data/attribute_readers.h"
#include "topics/structured_data/element_values.h"
#include "topics/structured_data/term_context.h"

#include <unordered_map>

namespace sitewalk {
namespace {

constexpr std::string_view tokenSeparators = " \t\n\f\r";

// By the algorithm of the HTML standard, 5.2.5, without recursion.
class MicrodataReader {
public:
    explicit MicrodataReader(ItemGraph& graph) : m_graph(graph) {}

    void read(const Element& root)
    {
        findScopes(root);
        for (const GumboNode* node : m_scopes)
            readProperties(Element(*node), m_items.at(node));
        // One with itemprop that nothing holds is taken as it stands.
        for (const GumboNode* node : m_scopes)
            m_items.at(node).item->isWrittenAtTop |= !m_items.at(node).isHeld;
    }

private:
    struct Scope {
        Item* item = nullptr;
        TermContext terms;
        bool isHeld = false;
    };

    void findScopes(const Element& root)
    {
        for (std::vector waiting{&root.node()}; !waiting.empty();) {
            const Element element(*waiting.back());
            waiting.pop_back();
            if (const auto id = element.attribute("id"))
                m_elementOfId.try_emplace(*id, &element.node());
            if (element.attribute("itemscope") && !m_graph.isFull())
                addScope(element);
            std::ranges::copy(childElementsFromLast(element), std::back_inserter(waiting));
        }
    }

    void addScope(const Element& element)
    {
        Scope scope{&m_graph.itemOf(MarkupFormat::Microdata, element.attributeOrEmpty("itemid"))};
        for (const std::string_view type : ascii::split(element.attributeOrEmpty("itemtype"), tokenSeparators))
            scope.item->addType(scope.terms.nameOf(type));
        // The first type tells whose the properties are.
        if (const auto& types = scope.item->types; !types.empty() && isForeignName(types.front()))
            scope.terms.setVocabulary(types.front().substr(0, types.front().find_last_of("/#:") + 1));
        m_scopes.push_back(&element.node());
        m_items.emplace(&element.node(), std::move(scope));
    }

    void readProperties(const Element& holder, const Scope& scope)
    {
        std::vector<const GumboNode*> waiting;
        for (const std::string_view id : ascii::split(holder.attributeOrEmpty("itemref"), tokenSeparators)) {
            if (const auto named = m_elementOfId.find(id); named != m_elementOfId.end())
                waiting.push_back(named->second);
        }
        std::ranges::copy(childElementsFromLast(holder), std::back_inserter(waiting));
        while (!waiting.empty() && m_visitsLeft-- > 0) {
            const Element element(*waiting.back());
            waiting.pop_back();
            if (&element.node() != &holder.node() && element.attribute("itemprop"))
                readProperty(element, scope);
            if (!element.attribute("itemscope"))
                std::ranges::copy(childElementsFromLast(element), std::back_inserter(waiting));
        }
    }

    void readProperty(const Element& element, const Scope& scope)
    {
        const auto inner = m_items.find(&element.node());
        const std::string text = inner == m_items.end() ? m_values.valueOf(element) : std::string();
        for (const std::string_view name : ascii::split(element.attributeOrEmpty("itemprop"), tokenSeparators)) {
            if (inner == m_items.end()) {
                scope.item->addText(scope.terms.nameOf(name), text);
                continue;
            }
            scope.item->addItem(scope.terms.nameOf(name), *inner->second.item);
            inner->second.isHeld = true;
            if (inner->second.item->types.empty())
                inner->second.terms = scope.terms;
        }
    }

    ItemGraph& m_graph;
    ElementValues m_values;
    std::vector<const GumboNode*> m_scopes;
    std::unordered_map<const GumboNode*, Scope> m_items;
    std::unordered_map<std::string_view, const GumboNode*> m_elementOfId;
    int m_visitsLeft = 2'000'000; // Each item could refer to all of the page.
};

} // namespace

void readMicrodata(const Element& root, ItemGraph& graph)
{
    MicrodataReader(graph).read(root);
}

} // namespace sitewalk
