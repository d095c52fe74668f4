#pragma once

#include <QStringList>

namespace sitewalk {

// A sentence for each valid pattern that was probably meant as plain text, as a wildcard or as a list, and so does not
// do what it seems to.
QStringList doubtsAboutPatterns(const QStringList& patterns);

} // namespace sitewalk
