#pragma once

#include <QJsonObject>
#include <QStringList>

#include <vector>

namespace sitewalk::bench {

struct Usage {
    double seconds = 0;
    double cpuSeconds = 0;
    double peakMegabytes = 0; // Of the largest single process.
};

struct ProgramRun {
    Usage usage;
    QByteArray output;
    QString messages;
    // Of the program with all that it has started, once a second, if that was asked for.
    std::vector<double> megabytesOverTime = {};
};

enum class MemoryWatch { Off, On };

// Under GNU time. A program that fails is a Failure.
ProgramRun runProgram(const QStringList& command, MemoryWatch watch = MemoryWatch::Off);
ProgramRun runCli(const QStringList& arguments, MemoryWatch watch = MemoryWatch::Off);
// The rows of a report of the latest crawl. The arguments begin with the report's name.
std::vector<QJsonObject> exportedRows(const QString& project, const QStringList& arguments);

void printUsage(const QString& label, const Usage& usage);
Usage medianUsage(const std::vector<Usage>& runs);

// Runs a command of sitewalk-cli that writes CSV, and prints its usage and its number of rows.
void timeTable(const QString& label, const QStringList& arguments);

} // namespace sitewalk::bench
