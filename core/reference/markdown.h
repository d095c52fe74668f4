#pragma once

#include <QStringList>

// The pieces of GitHub's Markdown that the generated pages are made of.
namespace sitewalk::markdown {

// A text that was not written as Markdown. Its tags, URLs, flags and variables become code, and the rest is escaped.
QString prose(const QString& text);
QString code(const QString& text);
// Separated by commas.
QString codeList(const QStringList& texts);

QString tableHead(const QStringList& headings);
QString tableRow(QStringList cells);

// What follows the # in a link to that heading, by GitHub's rule.
QString anchorOf(const QString& heading);

} // namespace sitewalk::markdown
