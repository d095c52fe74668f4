#pragma once

#include "model/settings.h"

namespace sitewalk {

struct CrawlProgress {
    qint64 fetched = 0; // With those that failed.
    qint64 queued = 0;
    double rate = 0; // URLs a second, of late.
    bool paused = false;
    bool slowed = false; // Because the server is slow or failing.
    Seconds held{0};     // What is left of a wait that the server asked for.

    // For the URLs known so far.
    std::optional<Seconds> timeLeft() const;
    QString describe() const;
};

// "40 s", "12 min", "3 h 20 min", "4 days"
QString describeDuration(Seconds duration);
QString describeCrawlDelay(Seconds delay);

} // namespace sitewalk
