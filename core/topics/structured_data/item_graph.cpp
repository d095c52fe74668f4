#include "topics/structured_data/item_graph.h"

#include "base/ascii.h"
#include "base/encoding.h"
#include "base/enum_sets.h"

namespace sitewalk {
namespace {

constexpr std::size_t mostItemsOfPage = 20'000;
constexpr std::size_t mostTypesOfItem = 20;
constexpr std::size_t longestItemText = 500;
// Blocks that describe one id often repeat each other, but a long list is not worth the search.
constexpr std::size_t mostValuesCompared = 50;

void addOnce(std::vector<PropertyValue>& values, PropertyValue value)
{
    if (values.size() > mostValuesCompared || !isAmong(values, value))
        values.push_back(std::move(value));
}

} // namespace

template <>
const EnumLabels& enumLabels<MarkupFormat>()
{
    static const EnumLabels labels{{MarkupFormat::JsonLd, "json-ld", "JSON-LD"},
                                   {MarkupFormat::Microdata, "microdata", "Microdata"},
                                   {MarkupFormat::Rdfa, "rdfa", "RDFa"}};
    return labels;
}

void Item::addType(std::string type)
{
    if (!type.empty() && types.size() < mostTypesOfItem && !isAmong(types, type))
        types.push_back(std::move(type));
}

void Item::addText(const std::string& property, std::string_view text)
{
    if (text = ascii::trimmed(text); !text.empty())
        addOnce(properties[property], {std::string(utf8Prefix(text, longestItemText))});
}

void Item::addItem(const std::string& property, Item& value)
{
    addOnce(properties[property], {.item = &value});
    if (property == "mainEntityOfPage")
        addOnce(value.impliedMainEntities, {.item = this});
}

std::span<const PropertyValue> Item::valuesOf(std::string_view property) const
{
    const auto found = properties.find(property);
    if (found != properties.end())
        return found->second;
    return property == "mainEntity" ? impliedMainEntities : std::span<const PropertyValue>();
}

Item& ItemGraph::itemOf(MarkupFormat format, std::string_view id)
{
    id = ascii::trimmed(id);
    // Templates leave these where they have nothing to fill in.
    if (id.empty() || id == "#")
        return m_items.emplace_back(Item{format});
    const Reference resolved =
        id.starts_with("_:") || m_base.text().size() > longestItemText ? Reference() : resolveReference(id, m_base);
    const auto [known, isNew] =
        m_byId.try_emplace(resolved.url.isEmpty() ? std::string(id) : resolved.url.identity() + resolved.rest);
    if (isNew)
        known->second = &m_items.emplace_back(Item{format, known->first});
    return *known->second;
}

bool ItemGraph::isFull() const
{
    return m_items.size() >= mostItemsOfPage;
}

std::optional<std::string_view> schemaOrgName(std::string_view iri)
{
    iri = ascii::trimmed(iri);
    for (const std::string_view optional : {"https:", "http:", "//", "www."})
        iri.remove_prefix(ascii::startsWithIgnoringCase(iri, optional) ? optional.size() : 0);
    constexpr std::string_view host = "schema.org";
    // Its extensions once had hosts of their own, such as bib.schema.org.
    const std::string_view ownHost = iri.substr(0, iri.find('/'));
    if (!ascii::equalsIgnoringCase(ownHost, host) && !ownHost.ends_with(".schema.org"))
        return std::nullopt;
    iri.remove_prefix(std::min(iri.find_first_not_of('/', ownHost.size()), iri.size()));
    return iri.substr(0, iri.find_last_not_of('/') + 1);
}

} // namespace sitewalk
