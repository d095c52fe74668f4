#pragma once

#include "topics/structured_data/validation.h"

namespace sitewalk {

// What is stored of a top-level item. Its tree is read from the page's source when it is wanted.
struct ItemSummary {
    MarkupFormat format = MarkupFormat::JsonLd;
    std::string type;
    std::string richResults;
    std::string retiredRichResult;
    std::vector<Problem> problems; // Each once, however many of its parts have it.

    bool operator==(const ItemSummary&) const = default;
};

std::vector<ItemSummary> summariesOf(const std::vector<ValidatedItem>& items);

// As JSON; docs/project-format.md gives its layout.
std::string packSummaries(const std::vector<ItemSummary>& summaries);
std::vector<ItemSummary> unpackSummaries(std::string_view packed);

} // namespace sitewalk
