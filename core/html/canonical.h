#pragma once

#include "model/link.h"
#include "model/visit.h"

namespace sitewalk {

struct DeclaredCanonical {
    CanonicalState state = CanonicalState::Missing;
    std::optional<CanonicalSource> source;
    Url url; // Empty unless the state is Self or Other.
    CanonicalQuirks quirks;
};

// As Google reads them: one outside the head is ignored, and so are all if they disagree.
DeclaredCanonical declaredCanonical(const std::vector<Link>& links, const Url& page);

} // namespace sitewalk
