#pragma once

#include "base/cancel.h"
#include "report/row_writer.h"

#include <QCommandLineParser>

namespace sitewalk::cli {

// Scripts rely on these numbers.
enum class ExitStatus { Done = 0, BadInput = 2, CouldNotCrawl = 3, Interrupted = 130 };

struct Command {
    const char* name;
    QString arguments;
    QString summary;
    void (*declare)(QCommandLineParser&);
    ExitStatus (*run)(const QCommandLineParser&);
};

Command crawlCommand();
Command exportCommand();
Command robotsCommand();
Command botsCommand();
Command blockCommand();
Command inspectCommand();

// To standard error. Control characters, which a site could send to steer the terminal, are left out.
void say(const QString& message);
ExitStatus fail(const Error& error);

// --format and --output, for whatever prints rows.
struct Output {
    ExportFormat format = ExportFormat::Csv;
    QString path; // Empty for standard output.

    static void declare(QCommandLineParser& parser);
    static Result<Output> from(const QCommandLineParser& parser);

    ExitStatus print(const std::vector<Column>& columns, const RowList& rows) const;
    ExitStatus toStandardOutput(const std::function<Status(const RowWriter::Target&)>& write) const;
};

} // namespace sitewalk::cli
