#include "window/own_views.h"

#include "audit_views/cause_commands.h"
#include "audit_views/changes_view.h"
#include "audit_views/crawls_view.h"
#include "audit_views/fix_first_view.h"
#include "audit_views/overview_view.h"
#include "base/tr.h"
#include "catalogue/catalogue.h"
#include "compare/crawl_list.h"
#include "models/crawl_control.h"
#include "overview/structure.h"
#include "panels/depth_view.h"
#include "panels/explain_view.h"
#include "panels/extract_view.h"
#include "panels/folders_view.h"
#include "panels/map_view.h"
#include "panels/robots_view.h"
#include "panels/search_view.h"
#include "rehearsal/rehearsal_view.h"
#include "topics/accessibility/accessibility.h"
#include "topics/links/links.h"
#include "topics/markup/markup.h"
#include "topics/responses/responses.h"
#include "topics/speed/speed.h"
#include "topics/urls/urls.h"
#include "window/ai_views.h"
#include "window/element_views.h"
#include "window/history_views.h"
#include "workflow/decisions.h"

namespace sitewalk {
namespace {

void addCheckCommands(ReportViews& views, Document& document)
{
    views.addLastTab("checks", {reports::causes().id, Tr::tr("Causes as a table"), views.tableOf(reports::causes())});
    ReportPanel* checks = views.tableOf(reports::checks());
    addRowCommand(checks, "ignoreCheck", Tr::tr("Ignore this check…"), [&document, checks](const Row& row) {
        askWhyToIgnore(document, checks, {{findCheck(reports::checks().cell<QString>(row, u"check"))}});
    });
    addRowCommand(views.tableOf(reports::ignored()), "stopIgnoring", Tr::tr("Stop ignoring"),
                  [&document](const Row& row) {
                      document.changeAndAnalyse(stopIgnoring({reports::ignored().cell<qint64>(row, u"id")}));
                  });
}

void addStructureViews(ReportViews& views, Document& document, CrawlControl& control)
{
    using namespace reports;
    views.addFirstTab("structure", {"folders", urlsInFolder().title, new FoldersView(document)});
    views.addFirstTab("structure", {"map", Tr::tr("Map"), new MapView(document)});
    views.useInsteadOfTable(depth(), new DepthView(document));
    addRowCommand(views.tableOf(traps()), "excludeTrap", Tr::tr("Exclude from later crawls"),
                  [&control](const Row& row) { control.exclude(traps().cell<QString>(row, u"pattern")); });
    addRowCommand(views.tableOf(templates()), "useTemplate", Tr::tr("Show only its pages"),
                  [&document](const Row& row) {
                      document.segments().useTemplate(templates().cell<QString>(row, u"template"));
                      emit document.navigation().urlsWanted({});
                  });
}

} // namespace

OwnViews::OwnViews(ReportViews& views, Document& document, CrawlControl& control, const AuditResults& results,
                   const Commands& commands, QWidget* parent)
    : overview(new OverviewView(document, control, results)),
      fixFirst(new FixFirstView(document, control, results)),
      changes(new ChangesView(document)),
      robots(new RobotsView(document, control)),
      rehearsal(new RehearsalView(document, control)),
      explain(new ExplainView(document, control)),
      extract(new ExtractView(document)),
      allUrls(views.tableOf(reports::urls())),
      allChecks(views.tableOf(reports::checks()))
{
    views.addFirstTab("overview", {"overview", {}, overview});
    views.addFirstTab("fix-first", {"fix-first", {}, fixFirst});
    views.addLastTab("engine-matrix", {"explain", Tr::tr("Explain a URL"), explain});
    views.addFirstTab("robots", {"robots-tester", Tr::tr("Test and edit"), robots});
    views.addFirstTab("rehearse", {"rehearse", Tr::tr("Rehearsal"), rehearsal});
    views.addFirstTab("search", {"text-search", Tr::tr("Search"), new SearchView(document)});
    views.addFirstTab("search", {"extract", Tr::tr("Extract"), extract});
    views.addFirstTab("history", {"changes", Tr::tr("Comparison"), changes});
    views.addFirstTab("history", {"crawls", reports::audits().title, new CrawlsView(document, control)});
    views.tableOf(reports::errors())->addCommand(commands.retry);
    for (const Report* measured : {&reports::speed(), &reports::speedRequests(), &reports::accessibility(),
                                   &reports::accessibilityReview(), &reports::accessibilityPages()})
        commands.offerMeasuring(*views.tableOf(*measured));
    addCheckCommands(views, document);
    addStructureViews(views, document, control);
    addElementViews(views, document, control);
    addAiViews(views, document, control, robots);
    addMigrationCommands(views, document, commands.checkMigration, parent);
    const auto blockBot = [&document, tester = robots](const QString& bot) {
        emit document.navigation().viewWanted("robots-tester");
        tester->blockBot(bot);
    };
    addLogCommands(views, document, control, commands.importLogs, blockBot, parent);
}

std::vector<SidebarEntry> OwnViews::entries()
{
    std::vector<SidebarEntry> all{
        {10, SidebarGroup::Top, "overview", Tr::tr("Overview"), "speedometer2"},
        {20, SidebarGroup::Top, "fix-first", reports::causes().title, "list-check", {}, {}, {}, tabs::source},
        {290, SidebarGroup::Content, "search", Tr::tr("Search and extract"), "binoculars", {}, {}, {}, tabs::source},
        {405, SidebarGroup::OverTime, "rehearse", Tr::tr("Rehearsal"), "play-btn"}};
    std::ranges::copy(allReports().sidebar, std::back_inserter(all));
    std::ranges::stable_sort(all, {}, &SidebarEntry::place);
    return all;
}

} // namespace sitewalk
