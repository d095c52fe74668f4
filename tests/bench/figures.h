#pragma once

#include <QString>

#include <functional>
#include <stdexcept>
#include <vector>

namespace sitewalk::bench {

// Ends the benchmark, since a run that went wrong gives no figure.
struct Failure : std::runtime_error {
    explicit Failure(const QString& reason) : std::runtime_error(reason.toStdString()) {}
};

// Throws a Failure unless the two are equal.
void expectCount(const QString& what, qint64 found, qint64 expected);

void printFigure(const QString& label, double value, const char* unit);
void printCount(const QString& label, qint64 count);

double secondsOf(const std::function<void()>& work);
double medianOf(std::vector<double> values);

} // namespace sitewalk::bench
