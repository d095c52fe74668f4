#pragma once

#include "models/audit_results.h"
#include "window/report_views.h"

class QAction;

namespace sitewalk {

class ChangesView;
class CrawlControl;
class ExplainView;
class ExtractView;
class FixFirstView;
class OverviewView;
class RehearsalView;
class RobotsView;

// The topics say which reports there are and where they stand. This is what the window adds to them.
struct OwnViews {
    // What its views ask of the rest of the window.
    struct Commands {
        QAction* checkMigration;
        QAction* retry;
        std::function<void()> importLogs;
        std::function<void(ReportPanel&)> offerMeasuring;
    };

    OwnViews(ReportViews& views, Document& document, CrawlControl& control, const AuditResults& results,
             const Commands& commands, QWidget* parent);

    // With the window's own, in their order.
    static std::vector<SidebarEntry> entries();

    OverviewView* overview;
    FixFirstView* fixFirst;
    ChangesView* changes;
    RobotsView* robots;
    RehearsalView* rehearsal;
    ExplainView* explain;
    ExtractView* extract;
    ReportPanel* allUrls;
    ReportPanel* allChecks;
};

} // namespace sitewalk
