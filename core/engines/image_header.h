#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace sitewalk {

enum class ImageFormat { Png, Gif, Jpeg, Ico, Bmp, Svg, Webp, Avif, Tiff, Ppm };

struct ImageSize {
    int width = 0;
    int height = 0;
};

struct ImageHeader {
    ImageFormat format = ImageFormat::Png;
    std::vector<ImageSize> sizes; // Several in an ICO; none where the format has none, or it is not read.
    bool isAnimated = false;
};

// By its first bytes, whatever type it claims. Qt's readers are in its GUI library, which the core does not link.
std::optional<ImageHeader> readImageHeader(std::string_view bytes);
const char* nameOf(ImageFormat format);

} // namespace sitewalk
