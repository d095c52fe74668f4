#pragma once

#include <QByteArray>
#include <QString>

#include <functional>

namespace sitewalk::bench {

// What comes before, between and after the lines of a file.
struct Framing {
    QByteArray start = {};
    QByteArray separator = "\n";
    QByteArray end = "\n";
};

// Streams them, since a log may be larger than the memory.
void writeLines(const QString& path, int lines, const std::function<QByteArray(int)>& lineAt,
                const Framing& framing = {});
void writeInput(const QString& path, const QByteArray& bytes);

} // namespace sitewalk::bench
