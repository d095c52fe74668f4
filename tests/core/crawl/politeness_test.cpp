#include "base/ascii.h"
#include "crawl/frontier.h"
#include "crawl/progress.h"

#include <QTest>

using namespace sitewalk;

namespace {

using namespace std::chrono_literals;

constexpr TimePoint start = TimePoint() + 1h;

Response reply(int status, std::chrono::milliseconds time = 10ms)
{
    return {.status = status, .headers = {{"Content-Type", "text/html"}}, .time = time};
}

Throttle afterReplies(double rate, const std::vector<Response>& replies)
{
    Throttle throttle;
    throttle.setLimits({.connections = 1, .rate = rate});
    for (const Response& response : replies) {
        throttle.started(start);
        throttle.finished(response);
    }
    return throttle;
}

Job job(const char* url, int level)
{
    return {.url = *Url::parse(url), .place = {level}, .internal = true};
}

} // namespace

class PolitenessTest : public QObject {
    Q_OBJECT

private slots:
    void jobsComeOutOfAQueueAsTheyWentIn()
    {
        const auto jobOf = [](int number) {
            return Job{.url = *Url::parse("https://name@example.com:8/%7e%/" + std::to_string(number) + "?q=%zz"),
                       .id = static_cast<UrlId>(number),
                       .place = {number % 5, number % 3, Discovery::Nofollow},
                       .internal = number % 2 == 0,
                       .failedTries = static_cast<std::uint8_t>(number % 700 == 0 ? 1 : 0),
                       .urgency = number % 7};
        };
        const auto gistOf = [](const Job& job) {
            return std::tuple(job.url.text(), job.id, job.place, job.internal, job.failedTries, job.urgency);
        };
        JobQueue queue;
        for (int number = 2; number < 2000; ++number)
            queue.addLast(jobOf(number));
        queue.addFirst(jobOf(1));
        for (int number = 1; number < 2000; ++number)
            QVERIFY(!queue.isEmpty() && gistOf(queue.takeFirst()) == gistOf(jobOf(number)));
        QVERIFY(queue.isEmpty());
    }

    void requestsAreSpacedAndCapped()
    {
        Throttle throttle;
        throttle.setLimits({.connections = 2, .rate = 10});
        throttle.started(start);
        QVERIFY(throttle.readyAt() == start + 100ms);
        throttle.started(start + 100ms);
        QVERIFY(!throttle.readyAt());
        throttle.finished(reply(200));
        throttle.setLimits({.connections = 2, .rate = 10, .crawlDelay = 3s});
        QVERIFY(throttle.readyAt() == start + 3100ms);
    }

    void errorsSlowItAndGoodRepliesBringItBack()
    {
        Throttle throttle = afterReplies(10, {reply(503), reply(500)});
        QCOMPARE(throttle.interval().count(), 0.4);
        QVERIFY(throttle.isSlowed());
        for (int count = 0; count < 10; ++count)
            throttle.finished(reply(200));
        QCOMPARE(throttle.interval().count(), 0.1);
    }

    void aSlowingServerSlowsIt()
    {
        const std::vector slowing{reply(200, 100ms), reply(200, 2s), reply(200, 2s), reply(200, 2s)};
        Throttle throttle = afterReplies(10, slowing);
        const Seconds slowed = throttle.interval();
        QCOMPARE_GT(slowed.count(), 0.5);
        throttle.finished(reply(404, 1ms));
        QVERIFY(throttle.interval() == slowed);
        QVERIFY(!afterReplies(10, {reply(200, 2s), reply(200, 2s)}).isSlowed());
        QCOMPARE(afterReplies(0, slowing).interval().count(), 0);
    }

    void shallowUrlsGoFirst()
    {
        Frontier frontier(false);
        frontier.setSiteLimits({.connections = 9, .rate = 0});
        frontier.add(job("http://site/deep", 3));
        frontier.add(job("http://site/near", 1));
        QCOMPARE(frontier.take(start)->url.toString(), "http://site/near");
        QCOMPARE(frontier.take(start)->url.toString(), "http://site/deep");
    }

    void underADepthLimitALevelWaitsForTheOneAbove()
    {
        Frontier frontier(true);
        frontier.setSiteLimits({.connections = 9, .rate = 0});
        frontier.add(job("http://site/1", 1));
        frontier.add(job("http://site/2", 2));
        const Job first = *frontier.take(start);
        QVERIFY(!frontier.take(start));
        frontier.close(first);
        QVERIFY(frontier.take(start));
    }

    void anExternalHostGetsTwoASecondAndHoldsUpNoOther()
    {
        Frontier frontier(false);
        for (const char* url : {"http://a/1", "http://a/2", "http://b/1"})
            frontier.add({.url = *Url::parse(url)});
        QStringList sent;
        while (const auto next = frontier.take(start)) {
            frontier.started(*next, start);
            sent << next->url.toString();
        }
        sent.sort();
        QCOMPARE(sent, (QStringList{"http://a/1", "http://b/1"}));
        QVERIFY(frontier.nextChance() == start + 500ms);
    }

    void aRetryWaitsItsTurn()
    {
        Frontier frontier(false);
        frontier.add(job("http://site/", 0));
        frontier.putBack(*frontier.take(start), start + 1s);
        QVERIFY(frontier.hasOpenJobs() && !frontier.take(start + 999ms));
        QVERIFY(frontier.take(start + 1s));
    }

    void progressIsPutInWords()
    {
        QCOMPARE((CrawlProgress{.fetched = 92, .queued = 360, .rate = 18}.describe()),
                 "92 fetched, 360 queued, 18 a second, about 20 s left");
        QVERIFY(describeCrawlDelay(10s).contains("2 h 47 min"));
    }
};

QTEST_GUILESS_MAIN(PolitenessTest)
#include "politeness_test.moc"
