#include "sources/daily_hits.h"

#include "base/utc.h"
#include "tables/log_tables.h"

#include <QDateTime>

namespace sitewalk {
namespace {

DailyHits loadDailyHits(Database& database, const DayRange& days, const QString& seriesName,
                        const std::optional<QString>& bot)
{
    constexpr qint64 secondsInDay = 86'400;
    const auto last =
        database.run(withLogTablesOf(days, "SELECT max(day) FROM $log_days")).single<std::optional<qint64>>();
    if (!last)
        return {};
    const auto first =
        database.run(withLogTablesOf(days, "SELECT min(day) FROM $log_days WHERE day > ?"), *last - 366 * secondsInDay)
            .single<qint64>();
    DailyHits daily;
    for (qint64 day = first; day <= *last; day += secondsInDay)
        daily.days.push_back(QDateTime::fromSecsSinceEpoch(day, inUtc).date());

    Statement rows = database.run(
        withLogTablesOf(
            days,
            "SELECT " + seriesName +
                " AS name, day, sum(hits) FROM $log_days WHERE day >= ? AND (? OR bot = ?) GROUP BY name, day ORDER BY name NULLS LAST"),
        first, !bot, bot);
    while (rows.next()) {
        const auto name = rows.get<std::optional<QString>>(0);
        if (daily.series.empty() || daily.series.back().name != name)
            daily.series.push_back({name, std::vector<qint64>(daily.days.size())});
        daily.series.back().hits[(rows.get<qint64>(1) - first) / secondsInDay] = rows.get<qint64>(2);
    }
    return daily;
}

} // namespace

DailyHits loadDailyHitsByBot(Database& database, const DayRange& days)
{
    return loadDailyHits(
        database, days,
        "iif(bot IN (SELECT bot FROM $log_days GROUP BY bot ORDER BY sum(hits) DESC LIMIT 6), bot, NULL)", {});
}

DailyHits loadDailyHitsByStatus(Database& database, const DayRange& days, const std::optional<QString>& bot)
{
    return loadDailyHits(database, days, "iif(status = 304, '304', (status / 100) || 'xx')", bot);
}

} // namespace sitewalk
