#pragma once

#include "html/element.h"

namespace sitewalk {

// The value of a property that an element holds. Nested properties each hold all the text below them, so a page has a
// budget for it.
class ElementValues {
public:
    // Search engines take a content attribute on any element.
    std::string valueOf(const Element& element);

private:
    int m_textsLeft = 20'000;
};

// The other way round, for a stack that is to give them in document order.
std::vector<const GumboNode*> childElementsFromLast(const Element& element);

} // namespace sitewalk
