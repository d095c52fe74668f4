#pragma once

#include <QStringList>

namespace sitewalk {

// By its name, on PATH or where this system's packages put it; or by its path. Empty if there is none.
QString findProgram(const QString& name);

// Chromium, Chrome and Edge, in that order, as findProgram takes them.
QStringList usualBrowsers();
// What they need to run under Sitewalk's control on this system.
QStringList systemBrowserFlags();

} // namespace sitewalk
