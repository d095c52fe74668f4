#include "measure/emulated_connection.h"

#include <algorithm>

namespace sitewalk {

std::size_t EmulatedConnection::add(qint64 bytes, Time firstByte)
{
    const auto missed = static_cast<double>(std::max(m_now - firstByte, Time(0)).count());
    const auto size = static_cast<double>(bytes);
    m_downloads.push_back(
        {size, firstByte,
         m_limits.bytesPerSecond > 0 ? missed * bytesPerMillisecondAmong(runningDownloads() + 1) : size});
    return m_downloads.size() - 1;
}

void EmulatedConnection::advanceTo(Time now)
{
    for (; m_now < now; ++m_now) {
        const double share = bytesPerMillisecondAmong(runningDownloads());
        for (Download& download : m_downloads)
            download.received += isRunning(download) ? share : 0;
    }
}

bool EmulatedConnection::hasReceived(std::size_t download, double share) const
{
    const Download& asked = m_downloads[download];
    return asked.firstByte <= m_now && asked.received >= asked.bytes * share;
}

double EmulatedConnection::bytesPerMillisecondAmong(std::ptrdiff_t downloads) const
{
    return m_limits.bytesPerSecond / 1000 / static_cast<double>(std::max<std::ptrdiff_t>(downloads, 1));
}

std::ptrdiff_t EmulatedConnection::runningDownloads() const
{
    return std::ranges::count_if(m_downloads, [this](const Download& download) { return isRunning(download); });
}

} // namespace sitewalk
