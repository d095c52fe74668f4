#pragma once

#include "html/element.h"
#include "html/surroundings.h"

namespace sitewalk {

// How a browser loads a file that the element names: LinkFlag::Blocking, LinkFlag::Fallback or neither.
LinkFlags loadingFlagsOf(const Element& element, LinkKind kind, const Surroundings& inside);

} // namespace sitewalk
