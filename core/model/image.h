#pragma once

#include "base/enum_labels.h"

namespace sitewalk {

enum class ImageFormat {
    Png = 1,
    Gif = 2,
    Jpeg = 3,
    Ico = 4,
    Bmp = 5,
    Svg = 6,
    Webp = 7,
    Avif = 8,
    Tiff = 9,
    Ppm = 10
};

template <>
const EnumLabels& enumLabels<ImageFormat>();

struct ImageSize {
    int width = 0;
    int height = 0;
};

struct ImageHeader {
    ImageFormat format = ImageFormat::Png;
    std::vector<ImageSize> sizes; // As it is shown. Several in an ICO; none where it states none, or that is not read.
    bool isAnimated = false;
};

} // namespace sitewalk
