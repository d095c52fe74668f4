#pragma once

#include "project/database.h"
#include "tables/table.h"

namespace sitewalk {

// One self-contained page for a client or a developer. It keeps to the HTML that Qt can also lay out as a PDF.
Result<QString> clientReportHtml(Database& database, const Query& query, const QString& segmentName);

} // namespace sitewalk
