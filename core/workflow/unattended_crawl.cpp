#include "workflow/unattended_crawl.h"

#include <QEventLoop>
#include <QTimer>

namespace sitewalk {

CrawlRequest recrawlRequest(const QString& project, const CrawlRecord& audit)
{
    Settings repeated = audit.settings;
    repeated.full = false;
    const QJsonObject settings = settingsToJson(repeated);
    return {.project = project,
            .address = audit.startUrl.toString(),
            .settingChanges = settings,
            .uneditedSettings = settings.keys(),
            .restart = true,
            .unattended = true};
}

bool endsInInterruptedAudit(const Crawls& crawls)
{
    return !crawls.empty() && crawls.back().state == CrawlState::Unfinished && crawls.back().kind == CrawlKind::Site &&
           crawls.back().basedOn == CrawlId::None;
}

EndedCrawl crawlToEnd(const CrawlRequest& request, const Progress& progress)
{
    using namespace std::chrono_literals;
    EndedCrawl ended;
    QEventLoop loop;
    CrawlRun run(request);
    QObject::connect(&run, &CrawlRun::started, [&](const CrawlRecord& crawl) { ended.crawl = crawl.id; });
    QObject::connect(&run, &CrawlRun::remarked, [&](const QString& remark) { ended.remarks << remark; });
    QObject::connect(&run, &CrawlRun::progressed, [&](const CrawlProgress& made) { progress.step(made.describe()); });
    QObject::connect(&run, &CrawlRun::analysing,
                     [&](const QString& step, double share) { progress.step(step, share); });
    QObject::connect(&run, &CrawlRun::ended, [&](const CrawlEnd& end) {
        ended.end = end;
        loop.quit();
    });
    QTimer watch;
    watch.callOnTimeout([&] {
        if (progress.cancel.requested()) {
            watch.stop();
            run.interrupt();
        }
    });
    watch.start(100ms);
    loop.exec();
    return ended;
}

} // namespace sitewalk
