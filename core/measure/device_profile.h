#pragma once

#include "measure/emulated_connection.h"
#include "model/measurement.h"

#include <QSize>

namespace sitewalk {

// Lighthouse's, so that the figures can be set beside its own.
struct DeviceProfile {
    QSize screen; // In CSS pixels.
    double pixelRatio;
    bool isMobile;
    int cpuSlowdown;
    EmulatedConnection::Limits connection;

    static DeviceProfile of(Device device);
    // A visitor's browser of that version, with Sitewalk's name at the end.
    std::string userAgent(const QString& browserVersion) const;
};

} // namespace sitewalk
