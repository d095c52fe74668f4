#pragma once

#include "model/note.h"

#include <QByteArray>
#include <QDateTime>
#include <QRectF>

#include <chrono>
#include <vector>

namespace sitewalk {

enum class Device { Phone = 0, Desktop = 1 };

// The limits of Google's Web Vitals: up to the first a figure is good, and past the second it is poor.
struct VitalLimits {
    double good;
    double poor;

    Tone toneOf(double figure) const
    {
        return figure <= good ? Tone::Good : figure <= poor ? Tone::Caution : Tone::Bad;
    }
};

namespace vitals {
constexpr VitalLimits ttfb{800, 1800};
constexpr VitalLimits fcp{1800, 3000};
constexpr VitalLimits lcp{2500, 4000};
constexpr VitalLimits cls{0.1, 0.25};
constexpr VitalLimits tbt{200, 600};
} // namespace vitals

// What the trace of a load shows to have delayed the largest paint, or to have moved the content.
enum class SpeedCause {
    SlowServer = 1,
    HeavyHtml = 2,
    LazyImage = 3,
    LateImage = 4,
    SlowImage = 5,
    HeavyImage = 6,
    CrowdedImage = 7,
    BlockingScript = 8,
    BlockingStyleSheet = 9,
    LateFont = 10,
    ShownByScript = 11,

    UnsizedImage = 20,
    SwappedFont = 21,
    InsertedElement = 22,
    LateStyleSheet = 23,
    GrowingElement = 24,
};

enum class RequestType { Document = 0, StyleSheet = 1, Script = 2, Image = 3, Font = 4, Data = 5, Other = 6 };
enum class AxeImpact { Minor = 0, Moderate = 1, Serious = 2, Critical = 3 };

template <>
const EnumLabels& enumLabels<Device>();
// The labels are sentences; %1 stands for the file or the element.
template <>
const EnumLabels& enumLabels<SpeedCause>();
template <>
const EnumLabels& enumLabels<RequestType>();
template <>
const EnumLabels& enumLabels<AxeImpact>();

struct Diagnosis {
    SpeedCause cause = SpeedCause::SlowServer;
    QString subject = {}; // A file's URL, or a selector.

    QString sentence() const;
    bool operator==(const Diagnosis&) const = default;
};

// Its times count from the start of the navigation, on the emulated connection.
struct TimedRequest {
    QString url;
    RequestType type = RequestType::Other;
    std::optional<int> status = {};
    bool isWithheld = false; // The settings or a guard kept it from being sent.
    bool isBlocking = false;
    qint64 bytes = 0;
    std::chrono::milliseconds start{0};
    std::optional<std::chrono::milliseconds> firstByte = {};
    std::optional<std::chrono::milliseconds> end = {};
    std::chrono::milliseconds serverTime{0}; // Until the real server's headers came.
};

struct MarkedElement {
    QString selector;
    QRectF box = {}; // In shares of the screenshot's width and height. Empty if it is not in sight.
};

struct SpeedFigures {
    std::chrono::milliseconds ttfb{0};
    std::optional<std::chrono::milliseconds> fcp = {};
    std::optional<std::chrono::milliseconds> lcp = {};
    MarkedElement lcpElement = {};
    std::optional<Diagnosis> lcpCause = {};
    double cls = 0;
    MarkedElement shiftedElement = {};
    std::optional<Diagnosis> clsCause = {};
    std::chrono::milliseconds tbt{0};
    int loads = 1;
    bool wasBusy = false; // Other programs kept this computer's processors busy.
    std::vector<TimedRequest> requests = {};
    QByteArray screenshot = {}; // JPEG
};

// An element that fails one of axe's rules, or on which axe cannot decide it.
struct AxeIssue {
    QString rule;
    bool needsReview = false;
    std::optional<AxeImpact> impact = {};
    QString selector = {}; // It finds the element on this page.
    QString element = {};  // A selector without what differs from page to page, by which shared elements are known.
    QString markup = {};
    QString explanation = {}; // axe's own, in English.
    QString target = {};      // The URL of a link or an image.
};

// What one way of measuring came to on one page. Without a result, the note says why.
template <class Result>
struct Measured {
    Device device = Device::Phone;
    bool isSample = false; // It was chosen to stand for its template.
    QDateTime at = {};
    std::optional<Note> note = {};
    int withheldRequests = 0;
    std::optional<Result> result = {};
};

using MeasuredSpeed = Measured<SpeedFigures>;
using MeasuredAccessibility = Measured<std::vector<AxeIssue>>;

struct PageMeasurement {
    std::optional<MeasuredSpeed> speed = {};
    std::optional<MeasuredAccessibility> accessibility = {};
};

struct MeasureOptions {
    static constexpr int mostPerTemplate = 1000;

    bool speed = true;
    bool accessibility = true;
    Device device = Device::Phone;
    int perTemplate = 3;

    bool operator==(const MeasureOptions&) const = default;
};

} // namespace sitewalk
