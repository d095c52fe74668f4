#pragma once

#include "html/fact_set.h"

namespace sitewalk {

namespace facts {
// Some element keeps its text out of snippets and answers.
inline constexpr Fact dataNosnippet{"data_nosnippet", 5};
} // namespace facts

FactSet aiFacts();

} // namespace sitewalk
