#pragma once

#include <QString>

namespace sitewalk {

// docs/checks.md, from the catalogue.
QString checksAsMarkdown();

} // namespace sitewalk
