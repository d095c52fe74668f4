#pragma once

#include "base/cancel.h"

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

// Someone sees standard error, and can type.
bool canAskUser();
// What has come on standard input, once something has. Empty at its end, and after a cancel.
QByteArray readStandardInput(const Cancel& cancel);
// A line of standard input. Empty after a cancel.
QString readAnswer(const Cancel& cancel);

bool isTerminal(const QFileDevice& file);
bool isOutputTerminal();
// Unbuffered.
bool openStandardOutput(QFile& file);
// Whether a write failed because nobody reads the pipe any more.
bool hasLostItsReader(const QFile& file);

} // namespace sitewalk
