#pragma once

#include <QString>
#include <QStringList>

namespace sitewalk {

// "en", "cs", "pl" and "ru".
const QStringList& languageCodes();

// Once, before any text is translated: many are kept. Empty follows the system. Numbers and dates follow too.
void useLanguage(const QString& code);
QString languageInUse();

} // namespace sitewalk
