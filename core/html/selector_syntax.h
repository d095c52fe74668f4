#pragma once

#include "html/selector.h"

#include <optional>

namespace sitewalk {

// Private to this folder: a parsed selector.
struct Selector::Compound {
    struct Attribute {
        std::string name;
        char test = 0; // 0 for presence, else the first character of "=", "~=", "|=", "^=", "$=" or "*=".
        std::string value;
        bool ignoresCase = false;
    };

    // The place step * n + first, for some n from 0.
    struct Place {
        int step = 0;
        int first = 1;
        bool fromEnd = false;
        bool ofType = false;
    };

    char combinator = ' '; // To the compound before it.
    std::string tag;
    std::vector<Attribute> attributes;
    std::vector<Place> places;
    std::vector<Compound> negated;
    bool isEmpty = false;
};

} // namespace sitewalk
