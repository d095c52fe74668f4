#pragma once

#include "topics/structured_data/item_graph.h"
#include "topics/structured_data/problem.h"

namespace sitewalk {

// A top-level item, with all that it holds.
struct ValidatedItem {
    const Item* item = nullptr;
    std::vector<std::pair<const Item*, Problem>> problems; // Each with the item that has it.
    std::vector<std::string> richResults;                  // Those whose requirements it meets.
    std::string retiredRichResult;
};

// An item that another names by its id counts as a part of that one, unless it can earn a rich result of its own.
std::vector<ValidatedItem> validateItems(const ItemGraph& graph);

} // namespace sitewalk
