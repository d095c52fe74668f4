#include "bench/figures.h"

#include <algorithm>
#include <chrono>
#include <cstdio>

namespace sitewalk::bench {

void expectCount(const QString& what, qint64 found, qint64 expected)
{
    if (found != expected)
        throw Failure(QString("%1: %2 instead of %3").arg(what).arg(found).arg(expected));
}

void printFigure(const QString& label, double value, const char* unit)
{
    std::printf("%-60s %10.2f %s\n", qPrintable(label), value, unit);
    std::fflush(stdout);
}

void printCount(const QString& label, qint64 count)
{
    std::printf("%-57s %10s\n", qPrintable(label), qPrintable(QString::number(count)));
    std::fflush(stdout);
}

double secondsOf(const std::function<void()>& work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double medianOf(std::vector<double> values)
{
    std::ranges::sort(values);
    return (values.at((values.size() - 1) / 2) + values.at(values.size() / 2)) / 2;
}

} // namespace sitewalk::bench
