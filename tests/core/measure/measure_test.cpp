#include "measure/emulated_connection.h"
#include "measure/lcp_cause.h"
#include "measure/repeats.h"

#include <QTest>

using namespace sitewalk;
using namespace std::chrono_literals;
using std::chrono::milliseconds;

namespace {

TimedRequest fetched(const QString& url, RequestType type, milliseconds start, milliseconds end, qint64 bytes = 1000)
{
    return {.url = url,
            .type = type,
            .status = 200,
            .bytes = bytes,
            .start = start,
            .firstByte = start + 500ms,
            .end = end,
            .serverTime = 10ms};
}

TimedRequest blocking(TimedRequest request)
{
    request.isBlocking = true;
    return request;
}

TimedRequest heldByServer(TimedRequest request)
{
    request.serverTime = *request.end - request.start - 50ms;
    request.firstByte = request.start + request.serverTime;
    return request;
}

QString causeOf(PaintTrace trace, const std::vector<TimedRequest>& requests)
{
    trace.requests = requests;
    trace.bytesPerSecond = 180'000;
    const auto diagnosis = causeOfLateLcp(trace);
    return diagnosis ? (enumEntry(diagnosis->cause).key + (' ' + diagnosis->subject)).trimmed() : QString();
}

} // namespace

class MeasureTest : public QObject {
    Q_OBJECT

private slots:
    void downloadsShareTheConnection()
    {
        EmulatedConnection connection({100ms, 10'000});
        const std::size_t small = connection.add(1000, 100ms);
        const std::size_t large = connection.add(3000, 100ms);
        connection.advanceTo(295ms);
        QVERIFY(!connection.hasReceived(small));
        connection.advanceTo(305ms);
        QVERIFY(connection.hasReceived(small));
        QVERIFY(connection.hasReceived(large, 0.33));
        connection.advanceTo(495ms);
        QVERIFY(!connection.hasReceived(large));
        connection.advanceTo(505ms);
        QVERIFY(connection.hasReceived(large));
    }

    void theTimeOfTheRealDownloadIsNotAddedToTheEmulatedOne()
    {
        EmulatedConnection connection({100ms, 10'000});
        connection.advanceTo(400ms);
        QVERIFY(connection.hasReceived(connection.add(2000, 100ms)));
        QVERIFY(!connection.hasReceived(connection.add(0, 450ms)));
    }

    void theLongestPhaseNamesTheCauseOfALatePaint()
    {
        using enum RequestType;
        const TimedRequest page = fetched("/", Document, 0ms, 600ms);
        const PaintTrace image{4000ms, "/i"};
        QCOMPARE(causeOf({4000ms}, {heldByServer(fetched("/", Document, 0ms, 3800ms))}), "slow-server");
        QCOMPARE(causeOf({4000ms}, {page, blocking(fetched("/s", Script, 600ms, 3900ms))}), "blocking-script /s");
        QCOMPARE(causeOf({4000ms}, {page, blocking(fetched("/c", StyleSheet, 600ms, 1200ms)),
                                    fetched("/f", Font, 1300ms, 3900ms)}),
                 "late-font /f");
        QCOMPARE(causeOf({.time = 4000ms, .isInserted = true}, {page}), "shown-by-script");
        QCOMPARE(causeOf(image, {page, fetched("/i", Image, 600ms, 3950ms, 500'000)}), "heavy-image /i");
        QCOMPARE(causeOf(image, {page, fetched("/i", Image, 600ms, 3950ms, 50'000)}), "crowded-image /i");
        QCOMPARE(causeOf(image, {page, heldByServer(fetched("/i", Image, 600ms, 3950ms))}), "slow-image /i");
        const std::vector late{page, fetched("/i", Image, 3000ms, 3950ms)};
        QCOMPARE(causeOf({4000ms, "/i", true}, late), "lazy-image /i");
        QCOMPARE(causeOf({.time = 4000ms, .imageUrl = "/i", .isNamedInHtml = false}, late), "late-image /i");
    }

    void noCauseIsNamedThatTheTraceDoesNotShow()
    {
        using enum RequestType;
        QCOMPARE(
            causeOf({4000ms}, {fetched("/", Document, 0ms, 600ms), blocking(fetched("/s", Script, 600ms, 1200ms))}),
            "");
        QCOMPARE(causeOf({4000ms}, {}), "");
    }

    void onlyAResultThatDecidesSomethingIsLoadedAgain()
    {
        const SpeedFigures fast{.lcp = 900ms};
        QVERIFY(!needsMoreLoads(fast, nullptr));
        QVERIFY(!needsMoreLoads({.lcp = 9000ms}, nullptr));
        QVERIFY(needsMoreLoads({.lcp = 2400ms}, nullptr));
        QVERIFY(needsMoreLoads({.lcp = 900ms, .cls = 0.11}, nullptr));
        QVERIFY(needsMoreLoads({.lcp = 9000ms}, &fast));
    }

    void eachFigureIsItsOwnMedian()
    {
        const SpeedFigures median = medianOf({{.lcp = 9000ms, .cls = 0.2, .shiftedElement = {"b"}, .wasBusy = true},
                                              {.lcp = 2400ms, .lcpElement = {"img"}, .cls = 0.5},
                                              {.lcp = 2300ms, .tbt = 700ms}});
        QCOMPARE(median.lcp, 2400ms);
        QCOMPARE(median.lcpElement.selector + median.shiftedElement.selector, "imgb");
        QCOMPARE(median.cls, 0.2);
        QCOMPARE(median.tbt, 0ms);
        QCOMPARE(median.loads, 3);
        QVERIFY(!median.wasBusy);
    }

    void aNewViolationThatASecondLoadLacksNeedsReview()
    {
        const auto issue = [](const char* element) { return AxeIssue{.rule = "label", .element = element}; };
        const std::vector earlier{issue("old")};
        std::vector now{issue("old"), issue("lasting"), issue("passing")};
        QVERIFY(hasNewViolation(now, earlier));
        QVERIFY(!hasNewViolation(earlier, now));
        confirmNewViolations(now, earlier, std::vector{issue("lasting")});
        QCOMPARE((QList{now[0].needsReview, now[1].needsReview, now[2].needsReview}), (QList{false, false, true}));
    }
};

QTEST_GUILESS_MAIN(MeasureTest)
#include "measure_test.moc"
