#pragma once

#include "html/element.h"

namespace sitewalk {

// What holds for an element and everything in it.
struct Surroundings {
    LinkPosition position = LinkPosition::Content;
    int region = 0;
    bool inMain = false;
    bool inArticle = false;
    bool inNoscript = false;
    bool isHidden = false; // Until a click or a script shows it, so its text counts.
    bool visible = true;
};

// If the element opens a part of the page, that takes the next number of the regions.
Surroundings surroundingsInside(const Element& element, Surroundings around, int& regions);

} // namespace sitewalk
