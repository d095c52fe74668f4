#pragma once

#include "models/crawl_control.h"
#include "panels/tabbed_view.h"

namespace sitewalk {

// The views of what lies beside one crawl, each with its commands.
TabbedView* makeHistoryView(Document& document);
TabbedView* makeMigrationView(Document& document, QAction* check);
TabbedView* makeLogsView(Document& document, CrawlControl& control, const std::function<void()>& importLogs,
                         const std::function<void(const QString&)>& blockBot);

// Asks first.
void deleteShownCrawl(Document& document, QWidget* parent);

} // namespace sitewalk
