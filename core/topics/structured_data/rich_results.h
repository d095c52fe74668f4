#pragma once

#include "topics/structured_data/item_graph.h"

namespace sitewalk {

// What Google asks of an item. A field is a path such as "offers.price", or several with "|" between them, of which
// any will do.
struct Shape {
    std::vector<std::string> types; // It fits only these, if it names any.
    std::vector<std::string> required;
    std::vector<std::string> requiredAtTop;      // Of an item that no other holds.
    std::vector<std::string> requiredBeforeLast; // Of all the values of a property but the last.
    std::vector<std::string> recommended;
    std::string unless;                                      // With this field it needs none of those.
    std::vector<std::string> positive;                       // Properties whose numbers must be above zero.
    bool isRating = false;                                   // Its ratingValue must fit its scale.
    std::map<std::string, std::vector<const Shape*>> within; // Each value takes the first that fits.

    bool fits(const Item& item) const;
};

struct RichResult {
    std::string name;
    std::vector<std::string> types;
    std::vector<std::string> except;
    bool takesSubtypes = true;
    std::string when;        // A field without which it does not apply.
    bool isAnywhere = false; // Else only at the top, and for the main entity of what is there.
    bool isOptional = false; // The type has other uses, so what it requires is only recommended.
    const Shape* shape = nullptr;

    bool appliesTo(const Item& item) const;
};

// From resources/rich-results.json.
const std::vector<RichResult>& richResults();
// The name of the one that Google no longer shows for that item. Empty if there is none.
std::string retiredRichResultOf(const Item& item);

bool hasField(const Item& item, std::string_view field);

} // namespace sitewalk
