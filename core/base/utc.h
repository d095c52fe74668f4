#pragma once

#include <QTimeZone>

namespace sitewalk {

// For QDateTime and QDate. Qt 6.4 has only the second, whose overloads Qt 6.9 deprecates.
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
inline constexpr auto inUtc = QTimeZone::UTC;
#else
inline constexpr auto inUtc = Qt::UTC;
#endif

} // namespace sitewalk
