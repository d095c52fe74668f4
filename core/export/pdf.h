#pragma once

#include "base/cancel.h"

class QIODevice;

namespace sitewalk {

// It needs a QGuiApplication, for the fonts.
bool canWritePdf();
// Numbered A4 pages.
Status writePdf(const QString& html, QIODevice& device, const Cancel& cancel);

} // namespace sitewalk
