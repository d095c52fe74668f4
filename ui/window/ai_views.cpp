#include "window/ai_views.h"

#include "base/tr.h"
#include "models/site_requests.h"
#include "panels/ai_summary_view.h"
#include "panels/ai_wish_view.h"
#include "panels/robots_view.h"
#include "topics/ai_access/ai_access.h"
#include "topics/logs/logs.h"
#include "window/commands.h"
#include "workflow/ai_assistants.h"

namespace sitewalk {
namespace {

void testServerInBackground(Document& document, SiteRequests& requests, const QStringList& addresses)
{
    document.messages().post(
        {Tone::Accent, describeStep(Tr::tr("Testing the server"), 0), Tr::tr("Cancel"), [&document, &requests] {
             requests.cancel();
             document.messages().clear();
         }});
    const auto test = [addresses](const CrawlRequest& request, const CrawlRecord& crawl, const Progress& progress) {
        return testServerWithAiBots(request, crawl, addresses, progress);
    };
    requests.run({}, test, [&document](const Result<ServerTestOutcome>& outcome) {
        if (outcome) {
            document.messages().post({outcome->needsAttention ? Tone::Caution : Tone::Good,
                                      (QStringList{outcome->summary} + outcome->warnings).join(' ')});
            document.notifyCrawlGrew();
        } else if (outcome.error().kind != Error::Kind::NeedsConsent &&
                   outcome.error().kind != Error::Kind::NeedsCredentials) {
            // For those two, a message with the remedy is on show already.
            document.messages().post({Tone::Bad, outcome.error().message});
        }
    });
}

// Returns the one that picks its own pages.
QAction* addServerTestCommands(ReportViews& views, Document& document, CrawlControl& control)
{
    ReportPanel* results = views.tableOf(reports::aiServerTest());
    auto* requests = new SiteRequests(document, control, results);
    const auto run = [&document, requests](const QStringList& addresses) {
        emit document.navigation().viewWanted(reports::aiServerTest().id);
        testServerInBackground(document, *requests, addresses);
    };
    QAction* test = needingIdleProject(newCommand(results, "testAiBots", Tr::tr("Test the server"), [run] { run({}); }),
                                       document, control);
    test->setToolTip(Tr::tr("Ask for two pages under the name of each AI bot that robots.txt allows"));
    results->addCommand(test);
    views.tableOf(reports::aiBots())->addCommand(test);
    addRowCommand(views.tableOf(reports::aiAccess()), "testAiBotsOnPage", Tr::tr("Test this page"),
                  [run](const Row& row) { run({reports::aiAccess().cell<QString>(row, u"url")}); });
    return test;
}

} // namespace

void addAiViews(ReportViews& views, Document& document, CrawlControl& control, RobotsView* workbench)
{
    const auto showRows = [&document, &views](const Report& report, const Conditions& conditions) {
        emit document.navigation().viewWanted(report.id);
        views.tableOf(report)->showWhere(conditions);
    };
    auto* summary = new AiSummaryView(document);
    views.addFirstTab("ai-assistants", {"ai-summary", Tr::tr("Summary"), summary});
    QObject::connect(summary, &AiSummaryView::rowsWanted, summary,
                     [showRows](const Conditions& conditions) { showRows(reports::aiAccess(), conditions); });

    addRowCommand(
        views.tableOf(reports::aiBots()), "showAiBotHits", Tr::tr("Show its hits"), [showRows](const Row& row) {
            showRows(reports::botVisits(), {{"bot", Relation::Is, reports::aiBots().cell<QString>(row, u"bot")}});
        });
    QObject::connect(summary, &AiSummaryView::serverTestWanted, addServerTestCommands(views, document, control),
                     &QAction::trigger);

    auto* wish = new AiWishView(document);
    views.addLastTab("ai-assistants", {"ai-wish", Tr::tr("Write robots.txt"), wish});
    QObject::connect(wish, &AiWishView::workbenchWanted, workbench, [&document, workbench](const RobotsDraft& draft) {
        emit document.navigation().viewWanted("robots-tester");
        workbench->propose(draft);
    });
}

} // namespace sitewalk
