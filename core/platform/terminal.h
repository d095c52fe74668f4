#pragma once

#include <QString>

#include <optional>

class QFile;
class QFileDevice;

namespace sitewalk {

// In characters. Nothing unless standard error is a terminal.
std::optional<int> errorTerminalWidth();
// Replaces the line of that terminal that the cursor is in.
void overwriteErrorLine(const QString& text);

// Control characters, and those that reorder a line, become \u and four digits, as in JSON. Line breaks and tabs stay.
QString safeForTerminal(const QString& text);

bool isTerminal(const QFileDevice& file);
bool isOutputTerminal();
// Unbuffered.
bool openStandardOutput(QFile& file);
// Whether a write failed because nobody reads the pipe any more.
bool hasLostItsReader(const QFile& file);

} // namespace sitewalk
