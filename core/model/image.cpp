#include "model/image.h"

namespace sitewalk {

template <>
const EnumLabels& enumLabels<ImageFormat>()
{
    using enum ImageFormat;
    static const EnumLabels labels{{Png, "png", "PNG"},    {Gif, "gif", "GIF"},    {Jpeg, "jpeg", "JPEG"},
                                   {Ico, "ico", "ICO"},    {Bmp, "bmp", "BMP"},    {Svg, "svg", "SVG"},
                                   {Webp, "webp", "WebP"}, {Avif, "avif", "AVIF"}, {Tiff, "tiff", "TIFF"},
                                   {Ppm, "ppm", "PPM"}};
    return labels;
}

} // namespace sitewalk
