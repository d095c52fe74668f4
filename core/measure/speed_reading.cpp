#include "measure/speed_reading.h"

#include "measure/lcp_cause.h"
#include "model/visit.h"

#include <QBuffer>
#include <QImage>
#include <QJsonArray>

#include <cmath>

namespace sitewalk {
namespace {

std::chrono::milliseconds timeOfProbe(const QJsonValue& value)
{
    return std::chrono::milliseconds(std::llround(value.toDouble()));
}

MarkedElement markedElementOf(const QJsonValue& described)
{
    constexpr qsizetype longestSelector = 500;
    const QJsonValue box = described["box"];
    return {described["selector"].toString().right(longestSelector),
            QRectF(box[0].toDouble(), box[1].toDouble(), box[2].toDouble(), box[3].toDouble()) & QRectF(0, 0, 1, 1)};
}

// As the loader spells it.
QString requestedUrlOf(const QJsonValue& written, const StandIn& standIn)
{
    const auto url = Url::parse(written.toString().toStdString());
    return url ? standIn.onPreview(url->withoutUserInfo()).toString() : QString();
}

// What the long tasks take beyond the allowance for each, within a span.
std::chrono::milliseconds timeOfLongTasks(const QJsonArray& tasks, double from, double to, double allowance)
{
    double sum = 0;
    for (const auto& entry : tasks) {
        const QJsonArray task = entry.toArray();
        sum += std::max(0.0, std::min(task[1].toDouble(), to) - std::max(task[0].toDouble(), from) - allowance);
    }
    return timeOfProbe(sum);
}

void markBlocking(std::vector<TimedRequest>& requests, const SpeedTrace& trace)
{
    QStringList blocking;
    for (const QJsonValue& list : {trace.probe["blocking"], trace.probe["lcp"]["scriptsBefore"]}) {
        const QJsonArray urls = list.toArray();
        for (const auto& url : urls)
            blocking << requestedUrlOf(url, trace.standIn);
    }
    for (TimedRequest& request : requests)
        request.isBlocking = blocking.contains(request.url);
}

// The page and some images are handed over before their last byte, and so may be painted too early.
std::chrono::milliseconds timeOfLargestPaint(const SpeedTrace& trace, const TimedRequest* page)
{
    const QJsonValue paint = trace.probe["lcp"];
    std::chrono::milliseconds time = timeOfProbe(paint["time"]);
    if (page && page->firstByte && page->end)
        time =
            std::max(time, *page->firstByte + std::chrono::round<std::chrono::milliseconds>(
                                                  (*page->end - *page->firstByte) * paint["shareBefore"].toDouble()));
    const QString url = requestedUrlOf(paint["url"], trace.standIn);
    const auto image = std::ranges::find(trace.requests, url, &TimedRequest::url);
    return image == trace.requests.end() ? time : std::max(time, image->end.value_or(time));
}

std::optional<Diagnosis> diagnoseLcp(const SpeedFigures& figures, const SpeedTrace& trace, const DeviceProfile& device)
{
    const QJsonValue paint = trace.probe["lcp"];
    const QString image = requestedUrlOf(paint["url"], trace.standIn);
    const QByteArray fileName = image.section('?', 0, 0).section('/', -1).toUtf8();
    return causeOfLateLcp(
        {.time = *figures.lcp,
         .imageUrl = image,
         .isLazy = paint["isLazy"].toBool(),
         .isNamedInHtml =
             trace.html.contains(fileName) || trace.html.contains(QByteArray::fromPercentEncoding(fileName)),
         .isInserted = paint["isInserted"].toBool(),
         .longTasksBefore = timeOfLongTasks(trace.probe["longTasks"].toArray(), 0, paint["time"].toDouble(), 0),
         .requests = figures.requests,
         .bytesPerSecond = device.connection.bytesPerSecond});
}

std::optional<Diagnosis> diagnoseShift(const QJsonValue& shift)
{
    constexpr qsizetype longestSubject = 2000;
    const EnumLabels& causes = enumLabels<SpeedCause>();
    const auto named = std::ranges::find(causes, shift["cause"].toString(), &EnumEntry::key);
    if (named == causes.end())
        return std::nullopt;
    return Diagnosis{static_cast<SpeedCause>(named->value), shift["subject"].toString().left(longestSubject)};
}

} // namespace

SpeedFigures figuresOf(const SpeedTrace& trace, const DeviceProfile& device)
{
    constexpr double allowanceOfTask = 50;
    SpeedFigures figures{.requests = trace.requests};
    markBlocking(figures.requests, trace);
    // After any redirects that lead back to the page.
    const auto page = std::ranges::find_if(
        figures.requests, [](const TimedRequest& request) { return isSuccess(request.status.value_or(0)); });
    figures.ttfb = page == figures.requests.end() ? figures.ttfb : page->firstByte.value_or(figures.ttfb);

    if (const QJsonValue fcp = trace.probe["fcp"]; fcp.isDouble()) {
        figures.fcp = timeOfProbe(fcp);
        figures.tbt = timeOfLongTasks(trace.probe["longTasks"].toArray(), fcp.toDouble(), HUGE_VAL, allowanceOfTask);
    }
    if (const QJsonValue paint = trace.probe["lcp"]; paint.isObject()) {
        figures.lcp = timeOfLargestPaint(trace, page == figures.requests.end() ? nullptr : &*page);
        figures.lcpElement = markedElementOf(paint);
        if (static_cast<double>(figures.lcp->count()) > vitals::lcp.good)
            figures.lcpCause = diagnoseLcp(figures, trace, device);
    }
    const QJsonValue shift = trace.probe["shift"];
    figures.cls = std::round(shift["sum"].toDouble() * 1000) / 1000;
    if (figures.cls > 0) {
        figures.shiftedElement = markedElementOf(shift);
        figures.clsCause = diagnoseShift(shift);
    }
    return figures;
}

QByteArray screenshotToStore(const QByteArray& image, const DeviceProfile& device)
{
    constexpr int widest = 900;
    constexpr int quality = 70;
    QBuffer stored;
    if (const QImage shot = QImage::fromData(image); !shot.isNull() && stored.open(QIODevice::WriteOnly))
        shot.scaledToWidth(std::min(device.screen.width(), widest), Qt::SmoothTransformation)
            .save(&stored, "JPEG", quality);
    return stored.data();
}

} // namespace sitewalk
