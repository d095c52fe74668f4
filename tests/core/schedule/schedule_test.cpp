#include "schedule/keep_rule.h"
#include "schedule/recurrence.h"

#include <QTest>
#include <QTimeZone>

using namespace sitewalk;

namespace {

const QDate today(2027, 12, 31);

QDateTime inPrague(const QString& time)
{
    return QDateTime::fromString(time, Qt::ISODate).toTimeZone(QTimeZone("Europe/Prague"));
}

// When a timer that asks every five minutes would start them.
QStringList runsBetween(const Recurrence& recurrence, const QString& from, const QString& to, QDate doneUpTo = {})
{
    QStringList runs;
    doneUpTo = doneUpTo.isValid() ? doneUpTo : recurrence.latestDay(inPrague(from));
    const QDateTime end = inPrague(to);
    for (QDateTime time = inPrague(from).toUTC(); time < end; time = time.addSecs(300)) {
        if (const QDateTime now = time.toTimeZone(end.timeZone()); recurrence.isDue(doneUpTo, now)) {
            runs << now.toString("MM-dd HH:mm");
            doneUpTo = recurrence.latestDay(now);
        }
    }
    return runs;
}

Crawls dailyCrawls(int count)
{
    Crawls crawls;
    for (int number = 1; number <= count; ++number)
        crawls.push_back({.id = static_cast<CrawlId>(number),
                          .state = CrawlState::Finished,
                          .startedAt = QDateTime(today.addDays(number - count), {12, 0})});
    return crawls;
}

} // namespace

class ScheduleTest : public QObject {
    Q_OBJECT

private slots:
    void daylightSavingNeitherDoublesNorDropsARun()
    {
        const Recurrence daily{Period::Day, {2, 30}};
        QCOMPARE(runsBetween(daily, "2027-03-26T12:00Z", "2027-03-29T12:00Z"),
                 (QStringList{"03-27 02:30", "03-28 03:00", "03-29 02:30"}));
        QCOMPARE(runsBetween(daily, "2027-10-29T12:00Z", "2027-11-01T12:00Z"),
                 (QStringList{"10-30 02:30", "10-31 02:30", "11-01 02:30"}));
        QVERIFY(daily.nextRun({2027, 3, 27}, inPrague("2027-03-27T12:00Z")).isValid());
    }

    void weeksAndShortMonths()
    {
        QCOMPARE(runsBetween({Period::Week, {23, 58}, 7}, "2027-01-01T12:00Z", "2027-01-12T12:00Z"),
                 (QStringList{"01-04 00:00", "01-11 00:00"}));
        QCOMPARE(runsBetween({Period::Month, {3, 0}, 31}, "2028-01-01T12:00Z", "2028-05-01T12:00Z"),
                 (QStringList{"01-31 03:00", "02-29 03:00", "03-31 03:00", "04-30 03:00"}));
    }

    void missedRunsAreCaughtUpOnce()
    {
        QCOMPARE(runsBetween({Period::Day, {3, 0}}, "2027-01-20T12:00Z", "2027-01-21T12:00Z", QDate(2027, 1, 1)),
                 (QStringList{"01-20 13:00", "01-21 03:00"}));
    }

    void aClockThatGoesBack()
    {
        const Recurrence daily{Period::Day, {3, 0}};
        QVERIFY(!daily.isDue({2027, 1, 2}, inPrague("2027-01-01T20:00Z")));
        QVERIFY(daily.isDue({2037, 1, 2}, inPrague("2027-01-01T20:00Z")));
    }

    void keepsTheLatestAndWhatTheUserHasNamed()
    {
        Crawls crawls = dailyCrawls(9);
        crawls[0].label.name = "Before the relaunch";
        crawls[1].kind = CrawlKind::Migration;
        crawls[3].basedOn = crawls[2].id;
        crawls[4].label.isBaseline = true;
        crawls[8].basedOn = crawls[7].id;
        QCOMPARE(KeepRule::parse("2")->crawlsToDelete(crawls, today),
                 (std::vector{CrawlId{6}, CrawlId{4}, CrawlId{3}}));
        QVERIFY(KeepRule::parse("all")->crawlsToDelete(crawls, today).empty());
        QVERIFY(!KeepRule::parse("1") && !KeepRule::parse("some"));
    }

    void thinningDayByDayLeavesNoMonthWithoutACrawl()
    {
        Crawls kept;
        for (const CrawlRecord& crawl : dailyCrawls(365)) {
            kept.push_back(crawl);
            for (const CrawlId id : KeepRule::parse("thin")->crawlsToDelete(kept, crawl.startedAt.date()))
                std::erase_if(kept, [id](const CrawlRecord& other) { return other.id == id; });
        }
        QSet<int> months;
        for (const CrawlRecord& crawl : kept)
            months << crawl.startedAt.date().month();
        QCOMPARE(months.size(), 12);
        QCOMPARE(kept[kept.size() - 8].startedAt.date(), today.addDays(-7));
        QVERIFY(kept.size() <= 8 + 13 + 10);
    }
};

QTEST_GUILESS_MAIN(ScheduleTest)
#include "schedule_test.moc"
