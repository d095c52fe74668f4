#pragma once

#include "window/report_views.h"

namespace sitewalk {

class CrawlControl;
class RobotsView;

// The summary, the server test and the wish, beside the tables of AI assistants.
void addAiViews(ReportViews& views, Document& document, CrawlControl& control, RobotsView* workbench);

} // namespace sitewalk
