#pragma once

#include "model/measurement.h"

#include <QStringList>

#include <span>

namespace sitewalk {

// What one load shows of its largest paint.
struct PaintTrace {
    std::chrono::milliseconds time{0};
    QString imageUrl = {}; // Empty for text.
    bool isLazy = false;
    bool isNamedInHtml = true; // Of an image.
    bool isInserted = false;   // By a script.
    std::chrono::milliseconds longTasksBefore{0};
    std::span<const TimedRequest> requests = {};
    double bytesPerSecond = 0;
};

// It divides the time into its phases, and names what filled the longest. Nothing if the trace does not show that.
std::optional<Diagnosis> causeOfLateLcp(const PaintTrace& trace);

} // namespace sitewalk
