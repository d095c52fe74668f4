#pragma once

#include "base/cancel.h"
#include "platform/standard_streams.h"

#include <QString>

class QFile;
class QFileDevice;

namespace sitewalk {

// Replaces the line that the cursor is in. Standard error has to be a terminal.
void overwriteErrorLine(const QString& text);

// Control characters, and those that reorder a line, become \u and four digits, as in JSON. Line breaks and tabs stay.
QString safeForTerminal(const QString& text);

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
