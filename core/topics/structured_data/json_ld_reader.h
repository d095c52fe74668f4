#pragma once

#include "topics/structured_data/item_graph.h"

namespace sitewalk {

struct JsonLdFaults {
    std::string syntax; // Empty if it is JSON.
    bool lacksContext = false;
};

// The number tells the blocks of a page apart, since an id that begins with "_:" holds only within one.
JsonLdFaults readJsonLd(std::string_view script, int number, ItemGraph& graph);

} // namespace sitewalk
