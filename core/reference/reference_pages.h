#pragma once

#include <QString>

namespace sitewalk {

// The pages of the manual that follow from the code, as Markdown. ./dev reference writes them into docs.

QString checksPage();
QString settingsPage();
QString columnsPage();

// The line under a check's heading begins with this, by which the window finds its section in any language.
QString checkIdLine(const QString& id);
// Where the English title leads in checks.md.
QString linkToCheck(const QString& id, const QString& page);

} // namespace sitewalk
