#pragma once

#include <string>
#include <string_view>

namespace sitewalk {

// The running text of a page's main content, with a line for each paragraph. Headings and controls are left out.
struct Prose {
    std::string text;
    // The same, with line breaks in place of what is a link already, or code.
    std::string linkable;
};

Prose readProse(std::string utf8Html);

// The text outside links, without building a tree, and so some twenty times as fast. It holds all that is linkable in
// the prose, and also the text of sidebars and the like. A line break stands for what is left out.
std::string skimText(std::string_view utf8Html);

} // namespace sitewalk
