#include "model/measurement.h"

#include "base/tr.h"

namespace sitewalk {

template <>
const EnumLabels& enumLabels<Device>()
{
    static const EnumLabels labels{{Device::Phone, "phone", Tr::tr("Phone")},
                                   {Device::Desktop, "desktop", Tr::tr("Desktop", "device")}};
    return labels;
}

template <>
const EnumLabels& enumLabels<SpeedCause>()
{
    using enum SpeedCause;
    static const EnumLabels labels{
        {SlowServer, "slow-server", Tr::tr("The server is slow to send the page")},
        {HeavyHtml, "heavy-html", Tr::tr("The HTML takes long to download")},
        {LazyImage, "lazy-image", Tr::tr("The LCP image %1 is lazy-loaded")},
        {LateImage, "late-image", Tr::tr("The LCP image %1 is requested late, by a style sheet or a script")},
        {SlowImage, "slow-image", Tr::tr("The server is slow to send the LCP image %1")},
        {HeavyImage, "heavy-image", Tr::tr("The LCP image %1 is a large file")},
        {CrowdedImage, "crowded-image", Tr::tr("The LCP image %1 competes with other downloads")},
        {BlockingScript, "blocking-script", Tr::tr("The script %1 blocks rendering")},
        {BlockingStyleSheet, "blocking-style-sheet", Tr::tr("The style sheet %1 blocks rendering")},
        {LateFont, "late-font", Tr::tr("The text waits for the font %1")},
        {ShownByScript, "shown-by-script", Tr::tr("The content appears only after scripts have run")},
        {UnsizedImage, "unsized-image", Tr::tr("The image %1 has no width and height")},
        {SwappedFont, "swapped-font", Tr::tr("The font %1 replaces one of another size")},
        {InsertedElement, "inserted-element", Tr::tr("A script inserts %1 above other content")},
        {LateStyleSheet, "late-style-sheet", Tr::tr("The style sheet %1 arrives after the page is shown")},
        {GrowingElement, "growing-element", Tr::tr("The element %1 appears or grows after the page is shown")}};
    return labels;
}

template <>
const EnumLabels& enumLabels<RequestType>()
{
    using enum RequestType;
    static const EnumLabels labels{
        {Document, "document", "HTML"},       {StyleSheet, "stylesheet", Tr::tr("Style sheet")},
        {Script, "script", Tr::tr("Script")}, {Image, "image", Tr::tr("Image")},
        {Font, "font", Tr::tr("Font")},       {Data, "data", Tr::tr("Data")},
        {Other, "other", Tr::tr("Other")}};
    return labels;
}

template <>
const EnumLabels& enumLabels<AxeImpact>()
{
    using enum AxeImpact;
    static const EnumLabels labels{{Minor, "minor", Tr::tr("Minor"), Tone::Muted},
                                   {Moderate, "moderate", Tr::tr("Moderate"), Tone::Accent},
                                   {Serious, "serious", Tr::tr("Serious"), Tone::Caution},
                                   {Critical, "critical", Tr::tr("Critical"), Tone::Bad}};
    return labels;
}

QString Diagnosis::sentence() const
{
    return QString(enumEntry(cause).label).replace("%1", subject);
}

} // namespace sitewalk
