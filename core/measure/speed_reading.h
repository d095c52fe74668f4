#pragma once

#include "measure/device_profile.h"
#include "url/stand_in.h"

#include <QJsonObject>

namespace sitewalk {

// One load, as the loader and speed_probe.js have seen it.
struct SpeedTrace {
    QJsonObject probe;
    std::vector<TimedRequest> requests;
    QByteArray html;
    StandIn standIn;
};

SpeedFigures figuresOf(const SpeedTrace& trace, const DeviceProfile& device);
// Smaller than the browser's own, for a project holds many.
QByteArray screenshotToStore(const QByteArray& image, const DeviceProfile& device);

} // namespace sitewalk
