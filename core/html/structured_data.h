#pragma once

#include "model/page.h"

#include <set>

namespace sitewalk {

// A thing that JSON-LD or Microdata describes.
struct StructuredItem {
    std::vector<std::string> types; // With or without the address of schema.org.
    std::set<std::string, std::less<>> properties;
    bool isNested = false;
    bool isOfGoods = false; // Its parent is for sale. Only then does an offer need a price.

    bool isForSale() const;
};

// A mark for each field that Google requires of such an item for a rich result, and that it lacks.
void markMissingFields(const StructuredItem& item, std::vector<Mark>& marks);

void markJsonLd(std::string_view script, std::vector<Mark>& marks);

} // namespace sitewalk
