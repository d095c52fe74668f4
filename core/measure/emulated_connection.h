#pragma once

#include <QtGlobal>

#include <chrono>
#include <vector>

namespace sitewalk {

// A slow connection, whose bandwidth the running downloads share evenly. The browser's own throttling does not apply to
// replies that are handed to it. It is told the time, and never waits itself.
class EmulatedConnection {
public:
    using Time = std::chrono::milliseconds;

    struct Limits {
        Time latency{0};           // The least time from a request to its first byte.
        double bytesPerSecond = 0; // 0 for no limit.
    };

    explicit EmulatedConnection(Limits limits) : m_limits(limits) {}

    const Limits& limits() const { return m_limits; }
    // Returns the download's number. Its first byte may lie in the past, since the real download comes first.
    std::size_t add(qint64 bytes, Time firstByte);
    void advanceTo(Time now);
    // Whether that share of its bytes has come.
    bool hasReceived(std::size_t download, double share = 1) const;

private:
    struct Download {
        double bytes = 0;
        Time firstByte;
        double received = 0;
    };

    bool isRunning(const Download& download) const
    {
        return download.firstByte <= m_now && download.received < download.bytes;
    }
    double bytesPerMillisecondAmong(std::ptrdiff_t downloads) const;
    std::ptrdiff_t runningDownloads() const;

    Limits m_limits;
    Time m_now{0};
    std::vector<Download> m_downloads;
};

} // namespace sitewalk
