#pragma once

#include "html/element.h"

namespace sitewalk {

// A link before its base URL is known: <base> counts for the whole page, wherever it stands.
struct WrittenLink {
    std::string href;
    LinkKind kind = LinkKind::Hyperlink;
    LinkFlags flags;
    std::string_view anchor;
    std::string rel = {};
    std::optional<ImageUse> image = {};
};

// What an element's references mean depends on where it stands.
struct ReferenceContext {
    bool parentIsMedia = false;         // Its <source> is of sound or video, not of pictures.
    const GumboNode* picture = nullptr; // If that is its parent.
    bool inNoscript = false;
};

// What the element's own attributes refer to.
void appendReferences(const Element& element, ReferenceContext context, std::vector<WrittenLink>& out);

} // namespace sitewalk
