#include "cli/command.h"

#include "workflow/export.h"

#include <QFile>

#include <cerrno>
#include <cstdio>

namespace sitewalk::cli {

void say(const QString& message)
{
    QString safe = message;
    safe.removeIf([](QChar c) { return c.category() == QChar::Other_Control && c != '\n'; });
    std::fprintf(stderr, "%s\n", safe.toLocal8Bit().constData());
}

ExitStatus fail(const Error& error)
{
    say(error.message);
    return error.kind == Error::Kind::Cancelled ? ExitStatus::Interrupted : ExitStatus::BadInput;
}

void Output::declare(QCommandLineParser& parser)
{
    parser.addOption(
        {"format", Tr::tr("csv or jsonl. By default the output's extension decides, else csv."), "FORMAT"});
    parser.addOption({"output", Tr::tr("The file to write, whole or not at all. By default standard output."), "PATH"});
}

Result<Output> Output::from(const QCommandLineParser& parser)
{
    const QString path = parser.value("output") == "-" ? QString() : parser.value("output");
    const auto format = parser.isSet("format") ? exportFormatNamed(parser.value("format")) : exportFormatOfPath(path);
    if (!format)
        return format.error();
    return Output{*format, path};
}

ExitStatus Output::print(const std::vector<Column>& columns, const RowList& rows) const
{
    const auto write = [&](const RowWriter::Target& target) {
        return writeRows(target, columns, indexesOf(columns), rows);
    };
    if (path.isEmpty())
        return toStandardOutput(write);
    const Status written = writeExport(path, [&](QIODevice& file) { return write({file, format}); });
    return written ? ExitStatus::Done : fail(written.error());
}

ExitStatus Output::toStandardOutput(const std::function<Status(const RowWriter::Target&)>& write) const
{
    QFile out;
    if (!out.open(fileno(stdout), QIODevice::WriteOnly | QIODevice::Unbuffered))
        return fail({Tr::tr("Cannot write the output: %1.").arg(out.errorString())});
    const Status written = write({out, format, false});
    // A reader that has had enough, as head does, is no failure.
    const bool readerLeft = out.error() != QFile::NoError && out.errorString() == qt_error_string(EPIPE);
    return written || readerLeft ? ExitStatus::Done : fail(written.error());
}

} // namespace sitewalk::cli
