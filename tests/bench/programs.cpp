#include "bench/programs.h"

#include "bench/figures.h"
#include "support/fixture.h"

#include <QDir>
#include <QFile>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

namespace sitewalk::bench {
namespace {

// Of a process and its descendants. A page that several share is counted once.
double megabytesOfTree(qint64 process)
{
    const auto textOf = [](const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? QString::fromLatin1(file.readAll()).simplified() : QString();
    };
    const QDir folder("/proc/" + QString::number(process));
    double total = textOf(folder.filePath("smaps_rollup")).section(" Pss: ", 1).section(' ', 0, 0).toDouble() / 1024;
    for (const QString& thread : QDir(folder.filePath("task")).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        for (const QString& child :
             textOf(folder.filePath("task/" + thread + "/children")).split(' ', Qt::SkipEmptyParts))
            total += megabytesOfTree(child.toLongLong());
    }
    return total;
}

qint64 linesOfFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Failure(path + " was not written.");
    qint64 lines = 0;
    while (!file.atEnd())
        lines += file.read(1 << 20).count('\n');
    return lines;
}

} // namespace

ProgramRun runProgram(const QStringList& command, MemoryWatch watch)
{
    const QTemporaryDir folder;
    const QString usageFile = folder.filePath("usage");
    QProcess process;
    process.setStandardInputFile(QProcess::nullDevice());
    process.start("/usr/bin/time", QStringList{"--output", usageFile, "--format", "%e %U %S %M"} + command);
    if (!process.waitForStarted())
        throw Failure("GNU time is needed, as /usr/bin/time.");

    ProgramRun run;
    while (!process.waitForFinished(1000) && process.state() != QProcess::NotRunning) {
        if (watch == MemoryWatch::On)
            run.megabytesOverTime.push_back(megabytesOfTree(process.processId()));
    }
    run.output = process.readAllStandardOutput();
    run.messages = QString::fromUtf8(process.readAllStandardError()).trimmed();
    const QByteArrayList figures = test::contentOf(usageFile).trimmed().split(' ');
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0 || figures.size() != 4)
        throw Failure(QString("%1 ended with status %2.\n%3")
                          .arg(command.mid(0, 3).join(' '), QString::number(process.exitCode()), run.messages));
    run.usage = {.seconds = figures[0].toDouble(),
                 .cpuSeconds = figures[1].toDouble() + figures[2].toDouble(),
                 .peakMegabytes = figures[3].toDouble() / 1024};
    return run;
}

ProgramRun runCli(const QStringList& arguments, MemoryWatch watch)
{
    return runProgram(QStringList{SITEWALK_CLI} + arguments + QStringList{"--language", "en"}, watch);
}

std::vector<QJsonObject> exportedRows(const QString& project, const QStringList& arguments)
{
    std::vector<QJsonObject> rows;
    const ProgramRun run = runCli(QStringList{"export", project} + arguments + QStringList{"--format", "jsonl"});
    for (const QByteArray& line : run.output.split('\n')) {
        if (!line.isEmpty())
            rows.push_back(QJsonDocument::fromJson(line).object());
    }
    return rows;
}

void printUsage(const QString& label, const Usage& usage)
{
    printFigure(label + ", wall time", usage.seconds, "s");
    printFigure(label + ", CPU time", usage.cpuSeconds, "s");
    printFigure(label + ", peak memory", usage.peakMegabytes, "MB");
}

Usage medianUsage(const std::vector<Usage>& runs)
{
    Usage median;
    for (const auto figure : {&Usage::seconds, &Usage::cpuSeconds, &Usage::peakMegabytes}) {
        std::vector<double> values;
        values.reserve(runs.size());
        for (const Usage& run : runs)
            values.push_back(run.*figure);
        median.*figure = medianOf(values);
    }
    return median;
}

void timeTable(const QString& label, const QStringList& arguments)
{
    const QTemporaryDir folder;
    const QString table = folder.filePath("table.csv");
    printUsage(label, runCli(arguments + QStringList{"--output", table}).usage);
    printCount(label + ", rows", linesOfFile(table) - 1);
}

} // namespace sitewalk::bench
