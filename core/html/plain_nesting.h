#pragma once

#include <gumbo.h>

// What the HTML standard's tree construction does with a start tag in the body, as far as it only nests elements in the
// order of their tags.
namespace sitewalk {

enum class Nesting {
    Irregular,  // It has rules of its own, as tables, forms, scripts and SVG do.
    Inline,     // It is simply opened.
    Formatting, // The same, but it is opened again if something else closes it, and it may close one of its kind.
    Void,       // It has no content and no end tag.
    Block,      // It closes an open <p>.
    Cell,       // Nothing inside it can close what is outside.
};

Nesting nestingOf(GumboTag tag);

// Whether it would be opened inside that parent, and not close it or look further up for an element to close.
bool nestsIn(GumboTag tag, GumboTag parent, bool isInParagraph);

} // namespace sitewalk
