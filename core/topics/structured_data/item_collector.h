#pragma once

#include "html/element.h"
#include "topics/structured_data/json_ld_reader.h"

namespace sitewalk {

// Notes where a page has structured data while the page is walked, and then reads all of it.
class ItemCollector {
public:
    // Each element, in document order.
    void see(const Element& element);
    // The page's tree must still stand. Gives the faults of each JSON-LD block.
    std::vector<JsonLdFaults> readInto(ItemGraph& graph) const;

private:
    const GumboNode* m_root = nullptr;
    std::vector<const GumboNode*> m_scripts;
    bool m_hasMicrodata = false;
    bool m_hasRdfa = false;
};

} // namespace sitewalk
