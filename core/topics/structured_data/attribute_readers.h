#pragma once

#include "html/element.h"
#include "topics/structured_data/item_graph.h"

namespace sitewalk {

// Each reads the items that the attributes of a page's elements describe, from its <html> down.
void readMicrodata(const Element& root, ItemGraph& graph);
// RDFa Lite, and the rel that Google's own examples use.
void readRdfa(const Element& root, ItemGraph& graph);

} // namespace sitewalk
