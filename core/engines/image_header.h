#pragma once

#include "model/image.h"

#include <QByteArray>
#include <QImage>

namespace sitewalk {

// By its content, whatever type it claims. Its first bytes are enough: no picture is decoded, and no display is needed.
std::optional<ImageHeader> readImageHeader(const QByteArray& bytes);

// Scaled down to fit. Null if the file is no image that Qt can draw.
QImage decodeImage(const QByteArray& bytes, QSize bounds);

} // namespace sitewalk
