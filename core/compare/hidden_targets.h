#pragma once

#include "compare/comparison.h"

namespace sitewalk {

// The URLs that the earlier crawl could read, and that are still linked but now blocked or refused. A finding about a
// link to one of them has gone without having been fixed. They are spelled as in the earlier crawl.
std::set<std::string> findHiddenTargets(const Comparison& comparison);

} // namespace sitewalk
