#include "schedule/recurrence.h"

#include "base/tr.h"

#include <QLocale>
#include <QTimeZone>

namespace sitewalk {
namespace {

bool fallsOn(const Recurrence& recurrence, QDate date)
{
    return recurrence.period == Period::Day ||
           (recurrence.period == Period::Week ? date.dayOfWeek() == recurrence.day
                                              : date.day() == std::min(recurrence.day, date.daysInMonth()));
}

QString keyOfWeekday(int day)
{
    return QLocale::c().dayName(day).toLower();
}

} // namespace

template <>
const EnumLabels& enumLabels<Period>()
{
    static const EnumLabels labels{{Period::Day, "day", Tr::tr("Every day")},
                                   {Period::Week, "week", Tr::tr("Every week")},
                                   {Period::Month, "month", Tr::tr("Every month")}};
    return labels;
}

Recurrence Recurrence::beginning(Period period, QTime at, QDate today)
{
    return {period, at, period == Period::Week ? today.dayOfWeek() : period == Period::Month ? today.day() : 1};
}

QString Recurrence::dayKey() const
{
    return period == Period::Week ? keyOfWeekday(day) : period == Period::Month ? QString::number(day) : QString();
}

Status Recurrence::setDay(const QString& key)
{
    if (period == Period::Day)
        return key.isEmpty() ? Status() : Error{Tr::tr("A daily schedule takes no day.")};
    for (int number = 1; number <= (period == Period::Week ? 7 : 31); ++number) {
        if (period == Period::Week ? key.size() >= 3 && keyOfWeekday(number).startsWith(key.toLower())
                                   : key.toInt() == number) {
            day = number;
            return {};
        }
    }
    return Error{(period == Period::Week ? Tr::tr("A weekly schedule takes a day from monday to sunday, not “%1”.")
                                         : Tr::tr("A monthly schedule takes a day from 1 to 31, not “%1”."))
                     .arg(key)};
}

QDate Recurrence::latestDay(const QDateTime& now) const
{
    QDate date = now.date().addDays(now.time() < at ? -1 : 0);
    while (!fallsOn(*this, date))
        date = date.addDays(-1);
    return date;
}

QDate Recurrence::dayAfter(QDate date) const
{
    date = date.addDays(1);
    while (!fallsOn(*this, date))
        date = date.addDays(1);
    return date;
}

bool Recurrence::isDue(QDate doneUpTo, const QDateTime& now) const
{
    // A flight westward turns the date back by a day at most. More means that the clock was wrong.
    return latestDay(now) > doneUpTo || doneUpTo > now.date().addDays(1);
}

QDateTime Recurrence::nextRun(QDate doneUpTo, const QDateTime& now) const
{
    const QDate date = !isDue(doneUpTo, now) ? dayAfter(std::max(doneUpTo, latestDay(now)))
                       : doneUpTo.isValid()  ? std::min(dayAfter(doneUpTo), latestDay(now))
                                             : latestDay(now);
    QDateTime time(date, at, now.timeZone());
    for (QTime later = at; !time.isValid() && later.addSecs(60) > later; later = later.addSecs(60))
        time = QDateTime(date, later.addSecs(60), now.timeZone());
    return time;
}

QString Recurrence::describe() const
{
    const QString time = at.toString("HH:mm");
    return period == Period::Day    ? Tr::tr("Every day at %1").arg(time)
           : period == Period::Week ? Tr::tr("Every week: %1 at %2").arg(QLocale().standaloneDayName(day), time)
                                    : Tr::tr("Every month on day %1 at %2").arg(QString::number(day), time);
}

} // namespace sitewalk
