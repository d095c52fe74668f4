#pragma once

#include "base/enum_labels.h"
#include "url/url.h"

#include <deque>
#include <map>
#include <span>

namespace sitewalk {

enum class MarkupFormat { JsonLd = 0, Microdata = 1, Rdfa = 2 };

template <>
const EnumLabels& enumLabels<MarkupFormat>();

struct Item;

struct PropertyValue {
    std::string text;
    Item* item = nullptr; // In place of a text.

    bool operator==(const PropertyValue&) const = default;
};

// The name of a type or a property is schema.org's, without its prefix, unless it holds a colon.
inline bool isForeignName(std::string_view name)
{
    return name.find(':') != std::string_view::npos;
}

// A thing that structured data describes.
struct Item {
    MarkupFormat format = MarkupFormat::JsonLd;
    std::string id;
    std::vector<std::string> types;
    std::map<std::string, std::vector<PropertyValue>, std::less<>> properties;
    std::vector<PropertyValue> impliedMainEntities; // Those that name it as their mainEntityOfPage.
    bool isWrittenAtTop = false;
    bool mayUseOtherTerms = false; // Its context draws on a vocabulary that is not known here.

    void addType(std::string type);
    // An empty text says nothing, and is left out.
    void addText(const std::string& property, std::string_view text);
    void addItem(const std::string& property, Item& value);
    std::span<const PropertyValue> valuesOf(std::string_view property) const;
    // Nothing but its id is on this page.
    bool isOnlyReference() const { return !id.empty() && types.empty() && properties.empty(); }
};

// All the items of a page. What is said of one id, in any block or format, is one item.
class ItemGraph {
public:
    explicit ItemGraph(const Url& base) : m_base(base) {}
    Q_DISABLE_COPY_MOVE(ItemGraph)
    ~ItemGraph() = default;

    // Without an id it is a new one.
    Item& itemOf(MarkupFormat format, std::string_view id);
    // In the order in which they were first named.
    const std::deque<Item>& items() const { return m_items; }
    // Past the limit, readers stop.
    bool isFull() const;

private:
    const Url& m_base;
    std::deque<Item> m_items;
    std::map<std::string, Item*> m_byId;
};

// What follows the prefix of schema.org in any of its spellings. Nothing for another IRI.
std::optional<std::string_view> schemaOrgName(std::string_view iri);

} // namespace sitewalk
