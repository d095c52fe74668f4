#include "topics/structured_data/item_collector.h"

#include "topics/structured_data/attribute_readers.h"

namespace sitewalk {

void ItemCollector::see(const Element& element)
{
    m_root = m_root ? m_root : &element.node();
    if (element.isJsonLd())
        m_scripts.push_back(&element.node());
    m_hasMicrodata = m_hasMicrodata || element.attribute("itemscope");
    m_hasRdfa = m_hasRdfa || element.attribute("typeof");
}

std::vector<JsonLdFaults> ItemCollector::readInto(ItemGraph& graph) const
{
    std::vector<JsonLdFaults> faults;
    faults.reserve(m_scripts.size());
    for (const GumboNode* script : m_scripts)
        faults.push_back(readJsonLd(Element(*script).ownText(), static_cast<int>(faults.size()), graph));
    if (m_hasMicrodata)
        readMicrodata(Element(*m_root), graph);
    if (m_hasRdfa)
        readRdfa(Element(*m_root), graph);
    return faults;
}

} // namespace sitewalk
