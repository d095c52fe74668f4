#include "cli/command.h"

#include "interruption.h"
#include "workflow/export.h"

#include <QFile>

#include <sys/ioctl.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>

namespace sitewalk::cli {

void say(const QString& message)
{
    showProgressLine({});
    QString safe = message;
    safe.removeIf([](QChar c) { return c.category() == QChar::Other_Control && c != '\n'; });
    std::fprintf(stderr, "%s\n", safe.toLocal8Bit().constData());
}

ExitStatus fail(const Error& error)
{
    say(error.message);
    return error.kind == Error::Kind::Cancelled ? ExitStatus::Interrupted : ExitStatus::BadInput;
}

void showProgressLine(const QString& text)
{
    winsize size{};
    if (ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0)
        std::fprintf(stderr, "\r%s\x1b[K", text.left(size.ws_col > 0 ? size.ws_col - 1 : 79).toLocal8Bit().constData());
}

Progress terminalProgress()
{
    static const Cancel cancel = cancelOnInterruption();
    return {cancel, [](const QString& step, double share) { showProgressLine(describeStep(step, share)); }};
}

void ChosenCrawl::declare(QCommandLineParser& parser)
{
    parser.addOption({"crawl", Tr::tr("The crawl's number, from 1. By default the latest."), "N"});
}

Result<ChosenCrawl> ChosenCrawl::from(const QCommandLineParser& parser)
{
    if (parser.positionalArguments().isEmpty())
        return Error{Tr::tr("Name a project.")};
    bool isNumber = true;
    const auto number = parser.isSet("crawl") ? std::optional(parser.value("crawl").toInt(&isNumber)) : std::nullopt;
    if (!isNumber)
        return Error{Tr::tr("--crawl takes a crawl's number, not “%1”.").arg(parser.value("crawl"))};
    auto project = openForReading(parser.positionalArguments().constFirst(), number, terminalProgress());
    showProgressLine({});
    const auto crawl = project ? project->crawl(number) : project.error();
    if (!crawl)
        return crawl.error();
    if (crawl->state == CrawlState::Unfinished)
        say(Tr::tr("Crawl %1 is not finished; this is what it has found so far.").arg(raw(crawl->id)));
    if (!number && crawl->id != project->crawls.back().id)
        say(Tr::tr("The latest crawl reached no page; this is crawl %1.").arg(raw(crawl->id)));
    return ChosenCrawl{std::move(*project), *crawl};
}

void FailOn::declare(QCommandLineParser& parser)
{
    parser.addOption({"fail-on", Tr::tr("Exit with status 1 if there is a finding of this severity or a graver one."),
                      "error|warning|notice"});
}

Result<FailOn> FailOn::from(const QCommandLineParser& parser)
{
    const auto named = std::ranges::find(vocabulary<Severity>(), parser.value("fail-on").toLower(), &Term::key);
    if (named != vocabulary<Severity>().end())
        return FailOn{Severity{named->value}};
    return parser.isSet("fail-on")
               ? Result<FailOn>(
                     Error{Tr::tr("--fail-on takes error, warning or notice, not “%1”.").arg(parser.value("fail-on"))})
               : FailOn();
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
    showProgressLine({});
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
