#pragma once

#include "html/fact_set.h"
#include "model/core_facts.h"

namespace sitewalk {

FactSet languageFacts();

} // namespace sitewalk
