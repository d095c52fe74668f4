#include "measure/device_profile.h"

namespace sitewalk {

DeviceProfile DeviceProfile::of(Device device)
{
    using namespace std::chrono_literals;
    constexpr double bytesInKilobit = 1024.0 / 8;
    // The phone's latency stands for all the round trips of a request, since none of those is emulated.
    if (device == Device::Phone)
        return {{412, 823}, 1.75, true, 4, {562ms, 1474.56 * bytesInKilobit}};
    return {{1350, 940}, 1, false, 1, {40ms, 10240 * bytesInKilobit}};
}

std::string DeviceProfile::userAgent(const QString& browserVersion) const
{
    return QString(
               "Mozilla/5.0 (%1) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/%2.0.0.0 %3Safari/537.36 Sitewalk/" SITEWALK_VERSION)
        .arg(isMobile ? "Linux; Android 10; K" : "Windows NT 10.0; Win64; x64", browserVersion.section('.', 0, 0),
             isMobile ? "Mobile " : "")
        .toStdString();
}

} // namespace sitewalk
