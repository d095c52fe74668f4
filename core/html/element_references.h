#pragma once

#include "html/element.h"

namespace sitewalk {

// A link before its base URL is known: <base> counts for the whole page, wherever it stands.
struct WrittenLink {
    std::string href;
    LinkKind kind = LinkKind::Hyperlink;
    LinkFlags flags;
    std::string_view anchor;
};

// What the element's own attributes refer to. The parent tells a <source> of pictures from one of sound or video.
void appendReferences(const Element& element, bool parentIsMedia, std::vector<WrittenLink>& out);

} // namespace sitewalk
