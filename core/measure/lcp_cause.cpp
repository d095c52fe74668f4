#include "measure/lcp_cause.h"

#include <algorithm>

namespace sitewalk {
namespace {

using Milliseconds = std::chrono::milliseconds;

Milliseconds endOf(const TimedRequest& request)
{
    return request.end.value_or(Milliseconds::max());
}

// The last of those requests to end in the second half of the phase, and so the one that it waited for.
template <class Test>
const TimedRequest* lastAwaited(const PaintTrace& trace, Milliseconds from, Milliseconds to, Test isWanted)
{
    const TimedRequest* last = nullptr;
    for (const TimedRequest& request : trace.requests) {
        if (!request.isWithheld && isWanted(request) && endOf(request) > (from + to) / 2 && endOf(request) <= to &&
            (!last || endOf(request) > endOf(*last)))
            last = &request;
    }
    return last;
}

std::optional<Diagnosis> blockerIn(const PaintTrace& trace, Milliseconds from, Milliseconds to)
{
    const TimedRequest* blocker = lastAwaited(trace, from, to, std::mem_fn(&TimedRequest::isBlocking));
    if (!blocker)
        return std::nullopt;
    return Diagnosis{blocker->type == RequestType::Script ? SpeedCause::BlockingScript : SpeedCause::BlockingStyleSheet,
                     blocker->url};
}

std::optional<Diagnosis> causeOfRenderDelay(const PaintTrace& trace, Milliseconds from)
{
    const auto isFont = [](const TimedRequest& request) { return request.type == RequestType::Font; };
    if (trace.isInserted)
        return Diagnosis{SpeedCause::ShownByScript};
    auto blocker = blockerIn(trace, from, trace.time);
    const TimedRequest* font = trace.imageUrl.isEmpty() ? lastAwaited(trace, from, trace.time, isFont) : nullptr;
    if (font && !blockerIn(trace, from, endOf(*font)))
        return Diagnosis{SpeedCause::LateFont, font->url};
    if (blocker)
        return blocker;
    if (2 * trace.longTasksBefore > trace.time - from)
        return Diagnosis{SpeedCause::ShownByScript};
    const TimedRequest& page = trace.requests.front();
    return lastAwaited(trace, from, trace.time, [&](const TimedRequest& request) { return &request == &page; })
               ? std::optional(Diagnosis{SpeedCause::HeavyHtml})
               : std::nullopt;
}

SpeedCause causeOfLongDownload(const PaintTrace& trace, const TimedRequest& image)
{
    const Milliseconds duration = endOf(image) - image.start;
    const Milliseconds alone(static_cast<qint64>(1000 * static_cast<double>(image.bytes) / trace.bytesPerSecond));
    if (2 * image.serverTime > duration)
        return SpeedCause::SlowImage;
    return 3 * alone > duration ? SpeedCause::HeavyImage : SpeedCause::CrowdedImage;
}

} // namespace

std::optional<Diagnosis> causeOfLateLcp(const PaintTrace& trace)
{
    if (trace.requests.empty())
        return std::nullopt;
    const TimedRequest& page = trace.requests.front();
    const Milliseconds ttfb = page.firstByte.value_or(Milliseconds(0));
    const auto found = std::ranges::find_if(
        trace.requests, [&](const TimedRequest& request) { return request.url == trace.imageUrl && request.end; });
    const TimedRequest* image = found == trace.requests.end() ? nullptr : &*found;

    const Milliseconds ready = image ? std::min(endOf(*image), trace.time) : ttfb;
    const Milliseconds loadDelay = image ? image->start - ttfb : Milliseconds(0);
    const Milliseconds download = image ? ready - image->start : Milliseconds(0);
    const Milliseconds renderDelay = trace.time - ready;
    const Milliseconds longest = std::max({page.serverTime, loadDelay, download, renderDelay});

    if (longest == page.serverTime)
        return Diagnosis{SpeedCause::SlowServer};
    if (!image || longest == renderDelay)
        return causeOfRenderDelay(trace, ready);
    // A lazy image is always asked for after the layout, so that is worth fixing even where its download is longer.
    if (trace.isLazy && 4 * loadDelay > longest)
        return Diagnosis{SpeedCause::LazyImage, image->url};
    if (longest == download)
        return Diagnosis{causeOfLongDownload(trace, *image), image->url};
    if (!trace.isNamedInHtml || trace.isInserted)
        return Diagnosis{SpeedCause::LateImage, image->url};
    return blockerIn(trace, ttfb, image->start).value_or(Diagnosis{SpeedCause::LateImage, image->url});
}

} // namespace sitewalk
