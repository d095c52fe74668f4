#pragma once

#include "base/result.h"
#include "report/table.h"
#include "store/database.h"

class QIODevice;

namespace sitewalk {

// One self-contained page for a client or a developer. It keeps to the HTML that Qt can also lay out as a PDF.
QString clientReportHtml(Database& database, const Query& query, const QString& segmentName);

// It needs a QGuiApplication, for the fonts.
Status writePdf(const QString& html, QIODevice& device);

} // namespace sitewalk
