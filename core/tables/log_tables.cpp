#include "tables/log_tables.h"

#include "base/tr.h"
#include "base/utc.h"

#include <QDateTime>

#include <limits>

namespace sitewalk {

QString withLogTablesOf(const DayRange& days, QString sql)
{
    if (days.isAll())
        return sql.replace("$log_", "log_");
    const auto startOf = [](QDate day) { return day.startOfDay(inUtc).toSecsSinceEpoch(); };
    const QString from = QString::number(days.from.isNull() ? 0 : startOf(days.from));
    const QString until =
        QString::number(days.to.isNull() ? std::numeric_limits<qint64>::max() : startOf(days.to.addDays(1)));
    const auto summed = [&](const QString& column) {
        return QString("%1_between(days, %2, %3)").arg(column, from, until);
    };
    const auto tableOf = [&](const QString& name, QStringList kept, const QStringList& sums) {
        for (const QString& column : sums)
            kept << summed(column) + " AS " + column;
        return QString("(SELECT %1 FROM %2 WHERE %3 > 0)").arg(kept.join(", "), name, summed("hits"));
    };
    return sql
        .replace("$log_visits", tableOf("log_visits", {"id", "url_id", "bot"},
                                        {"hits", "not_modified", "last_seen", "last_status", "redirects", "errors"}))
        .replace("$log_addresses", tableOf("log_addresses", {"id", "bot", "address", "verdict", "host_name"}, {"hits"}))
        .replace("$log_days",
                 QString("(SELECT id, day, bot, status, hits, bytes FROM log_days WHERE day >= %1 AND day < %2)")
                     .arg(from, until));
}

LoggedDays loadLoggedDays(Database& database)
{
    const auto dayOf = [&](const char* select) {
        const auto start = database.run(select).single<std::optional<qint64>>();
        return start ? QDateTime::fromSecsSinceEpoch(*start, inUtc).date() : QDate();
    };
    // Each hit counts for an IP address too, and there are far fewer of those than of URLs.
    return {{dayOf("SELECT min(day) FROM log_days"), dayOf("SELECT max(day) FROM log_days")},
            database.run("SELECT 1 FROM log_addresses WHERE days IS NULL AND hits > 0").single<bool>()};
}

QString describeUndatedHits()
{
    return Tr::tr("Some of these logs were imported by Sitewalk 0.1, which did not keep the day of each hit. To choose "
                  "dates, forget the logs and import them again.");
}

Status checkDayRange(Database& database, const DayRange& days)
{
    if (days.from.isValid() && days.to.isValid() && days.from > days.to)
        return Error{Tr::tr("The first day, %1, is after the last, %2.")
                         .arg(days.from.toString(Qt::ISODate), days.to.toString(Qt::ISODate))};
    return !days.isAll() && loadLoggedDays(database).hasUndatedHits ? Error{describeUndatedHits()} : Status();
}

} // namespace sitewalk
