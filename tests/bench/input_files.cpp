#include "bench/input_files.h"

#include "bench/figures.h"

#include <QFile>

namespace sitewalk::bench {

void writeLines(const QString& path, int lines, const std::function<QByteArray(int)>& lineAt, const Framing& framing)
{
    QFile file(path);
    bool isWell = file.open(QIODevice::WriteOnly) && file.write(framing.start) >= 0;
    for (int line = 0; isWell && line < lines; ++line)
        isWell = file.write(lineAt(line) + (line + 1 < lines ? framing.separator : framing.end)) >= 0;
    if (!isWell || !file.flush())
        throw Failure(path + " cannot be written: " + file.errorString());
}

void writeInput(const QString& path, const QByteArray& bytes)
{
    writeLines(path, 0, {}, {.start = bytes});
}

} // namespace sitewalk::bench
