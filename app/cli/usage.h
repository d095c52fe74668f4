#pragma once

#include <QCommandLineOption>
#include <QList>

namespace sitewalk::cli {

// What a command takes. The parser, --help and docs/commands.md all read it, for Qt's parser does not list its options.
struct Usage {
    QString remark; // It follows the command's summary.
    QList<QCommandLineOption> flags;
    QStringList settings; // The names of those flags that are settings of a crawl.

    void add(const QCommandLineOption& flag) { flags << flag; }
};

} // namespace sitewalk::cli
