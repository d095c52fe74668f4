#pragma once

#include "base/result.h"

#include <QJsonDocument>

namespace sitewalk {

// Reads JSON as editors save it, in UTF-8 or UTF-16. The name is for the error.
Result<QJsonDocument> parseJson(const QByteArray& bytes, const QString& name);

} // namespace sitewalk
