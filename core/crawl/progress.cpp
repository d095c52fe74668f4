#include "crawl/progress.h"

#include "base/tr.h"

#include <QLocale>

#include <cmath>

namespace sitewalk {

std::optional<Seconds> CrawlProgress::timeLeft() const
{
    return rate > 0 && queued > 0 ? std::optional(Seconds(static_cast<double>(queued) / rate)) : std::nullopt;
}

QString CrawlProgress::describe() const
{
    const QLocale locale;
    QStringList parts{Tr::tr("%1 fetched").arg(locale.toString(fetched)),
                      Tr::tr("%1 queued").arg(locale.toString(queued))};
    if (paused) {
        parts << Tr::tr("paused");
    } else if (held >= Seconds(1)) {
        parts << Tr::tr("waiting %1 as the server asked").arg(describeDuration(held));
    } else if (waiting) {
        parts << Tr::tr("waiting for the site or the network to come back");
    } else if (rate > 0) {
        parts << Tr::tr("%1 a second").arg(locale.toString(rate, 'f', rate < 0.5 ? 2 : rate < 9.5 ? 1 : 0));
        if (slowed)
            parts << Tr::tr("slowed to spare the server");
        if (const auto left = timeLeft())
            parts << Tr::tr("about %1 left").arg(describeDuration(*left));
    }
    return parts.join(", ");
}

double RateMeter::measure(std::chrono::steady_clock::time_point now, qint64 count, Seconds window)
{
    while (!m_samples.empty() && now - m_samples.front().first > window)
        m_samples.pop_front();
    m_samples.emplace_back(now, count);
    const Seconds elapsed = now - m_samples.front().first;
    return elapsed >= Seconds(0.5) ? static_cast<double>(count - m_samples.front().second) / elapsed.count() : 0;
}

QString describeDuration(Seconds duration)
{
    const qint64 seconds = std::max<qint64>(1, std::llround(duration.count()));
    const qint64 minutes = (seconds + 30) / 60;
    if (seconds < 90)
        return Tr::tr("%1 s").arg(seconds);
    if (minutes < 90)
        return Tr::tr("%1 min").arg(minutes);
    if (minutes < 48 * 60)
        return Tr::tr("%1 h %2 min").arg(minutes / 60).arg(minutes % 60);
    return Tr::tr("%1 days").arg((minutes + 12 * 60) / (24 * 60));
}

QString describeCrawlDelay(Seconds delay)
{
    return Tr::tr("robots.txt asks for %1 s between requests (Crawl-delay), so every 1,000 URLs will take %2.")
        .arg(QLocale().toString(delay.count()), describeDuration(delay * 1000));
}

} // namespace sitewalk
