#include "base/tr.h"
#include "documents/readers.h"
#include "platform/processes.h"
#include "platform/programs.h"
#include "platform/scratch_folder.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QFile>
#include <QProcess>

namespace sitewalk {
namespace {

constexpr std::chrono::seconds longestReading{20};
constexpr int mostReaderMegabytes = 1000;

struct ToolOutput {
    QString text;
    QByteArray errors;
    bool succeeded = false;
    std::optional<Note> problem;
};

// In a process of its own, so that a file that crashes or hangs the reader costs only its own row.
ToolOutput runTool(const QString& name, QStringList arguments, const QByteArray& input, const Cancel& cancel)
{
    const QString program = findProgram(name);
    if (program.isEmpty())
        return {.problem = Note{NoteCode::DocumentToolMissing, name}};
    const ScratchFolder folder;
    QFile file(folder.path() + "/document");
    if (!folder.isValid() || !file.open(QIODevice::WriteOnly) || file.write(input) != input.size() || !file.flush())
        return {.problem =
                    Note{NoteCode::DocumentTooComplex, Tr::tr("it could not be written to %1").arg(QDir::tempPath())}};
    arguments.replaceInStrings("FILE", file.fileName());
    QProcess process;
    prepareReaderProcess(process, mostReaderMegabytes);
    process.start(program, arguments, QIODevice::ReadOnly);
    const QDeadlineTimer deadline(longestReading);
    const auto hasEnough = [&] { return process.bytesAvailable() > 4 * longestDocumentText; };
    QByteArray errors; // Only the last, for a file can cause complaints without end.
    bool isTooLarge = false;
    for (bool isAtWork = true;
         isAtWork && !isTooLarge && !deadline.hasExpired() && !hasEnough() && !cancel.requested();) {
        isAtWork = !process.waitForFinished(100) && process.state() != QProcess::NotRunning;
        errors = (errors + process.readAllStandardError()).right(4000);
        isTooLarge = hasOutgrownLimit(process, mostReaderMegabytes);
    }
    const bool wasStopped = process.state() != QProcess::NotRunning;
    process.kill();
    process.waitForFinished();
    if (wasStopped && !isTooLarge && !hasEnough())
        return {.problem = Note{NoteCode::DocumentTooSlow, QString::number(longestReading.count())}};
    const bool succeeded = wasStopped || (process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0);
    if (isTooLarge || (!succeeded && (errors.contains("Out of memory") || errors.contains("bad_alloc"))))
        return {.problem = Note{NoteCode::DocumentTooComplex,
                                Tr::tr("it needs more than %1 MB of memory").arg(mostReaderMegabytes)}};
    return {QString::fromUtf8(process.readAllStandardOutput()), errors, succeeded};
}

// The markup round the text is pdftotext's own, and it escapes only the title.
QString between(const QString& text, const QString& start, const QString& end, bool toLast)
{
    const qsizetype from = text.indexOf(start);
    if (from < 0)
        return {};
    const qsizetype to = toLast ? text.lastIndexOf(end) : text.indexOf(end, from);
    return text.mid(from + start.size(), to < from ? -1 : to - from - start.size());
}

} // namespace

std::optional<DocumentText> readPdf(const QByteArray& bytes, const Cancel& cancel)
{
    const ToolOutput output = runTool("pdftotext", {"-htmlmeta", "-enc", "UTF-8", "FILE", "-"}, bytes, cancel);
    if (output.problem || output.errors.contains("Incorrect password"))
        return DocumentText{.problem = output.problem.value_or(Note{NoteCode::DocumentLocked})};
    if (!output.succeeded)
        return std::nullopt;
    QString title = between(output.text, "<title>", "</title>", false);
    title.replace("&lt;", "<")
        .replace("&gt;", ">")
        .replace("&quot;", "\"")
        .replace("&apos;", "'")
        .replace("&amp;", "&");
    return DocumentText{title, between(output.text, "<pre>", "</pre>", true)};
}

std::optional<DocumentText> readOldWordFile(const QByteArray& bytes, const Cancel& cancel)
{
    const ToolOutput output = runTool("catdoc", {"-w", "-d", "utf-8", "FILE"}, bytes, cancel);
    if (output.problem)
        return DocumentText{.problem = output.problem};
    return output.succeeded ? std::optional(DocumentText{.text = output.text}) : std::nullopt;
}

} // namespace sitewalk
