#pragma once

#include "base/enum_labels.h"
#include "base/result.h"

#include <QDateTime>

namespace sitewalk {

enum class Period { Day, Week, Month };

template <>
const EnumLabels& enumLabels<Period>();

// When a crawl is due, by the calendar and the clock on the wall. A run is known by its day, so an hour that daylight
// saving repeats cannot double it, and one that it skips only delays it.
struct Recurrence {
    Period period = Period::Week;
    QTime at{3, 0};
    int day = 1; // Of the week, from Monday, or of the month. A shorter month takes its last day.

    // On today's day of the week or of the month.
    static Recurrence beginning(Period period, QTime at, QDate today);
    // "monday" or "15"; empty for every day.
    QString dayKey() const;
    Status setDay(const QString& key);

    // Of the last run whose time has come.
    QDate latestDay(const QDateTime& now) const;
    QDate dayAfter(QDate date) const;
    // However many runs were missed, one is due.
    bool isDue(QDate doneUpTo, const QDateTime& now) const;
    // While a run is due, it is the first that was missed.
    QDateTime nextRun(QDate doneUpTo, const QDateTime& now) const;

    QString describe() const;

    bool operator==(const Recurrence&) const = default;
};

} // namespace sitewalk
