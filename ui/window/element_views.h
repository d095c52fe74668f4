#pragma once

#include "window/report_views.h"

namespace sitewalk {

class CrawlControl;

// What the window adds to the tables of images, hreflang and links.
void addElementViews(ReportViews& views, Document& document, CrawlControl& control);

} // namespace sitewalk
