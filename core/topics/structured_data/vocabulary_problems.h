#pragma once

#include "topics/structured_data/item_graph.h"
#include "topics/structured_data/problem.h"

namespace sitewalk {

// What schema.org does not allow in an item's types, in the names of its properties and in their values.
std::vector<Problem> problemsWithVocabulary(const Item& item);

// "Product", or "Car, Product".
std::string typesAsText(const Item& item);

} // namespace sitewalk
