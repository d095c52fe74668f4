#include "cli/alert_flags.h"
#include "cli/column_flags.h"
#include "cli/command.h"
#include "cli/crawl_flags.h"
#include "export/export.h"
#include "platform/desktop_session.h"
#include "platform/interruption.h"
#include "settings/settings_file.h"
#include "url/typed_address.h"
#include "workflow/alerting.h"
#include "workflow/crawl_run.h"
#include "workflow/migration_plan.h"
#include "workflow/project.h"

#include <QEventLoop>

#include <cstdio>

namespace sitewalk::cli {
namespace {

QString flagThatMayHelp(StartFailure::Remedy remedy)
{
    switch (remedy) {
    case StartFailure::Remedy::SignIn:
        return ' ' + Tr::tr("--user NAME:PASSWORD signs in.");
    case StartFailure::Remedy::SignInInBrowser:
        return ' ' + Tr::tr("--login-browser opens one.");
    case StartFailure::Remedy::AcceptCertificate:
        return ' ' + Tr::tr("If you trust the site, --insecure accepts it.");
    case StartFailure::Remedy::IgnoreRobots:
        return ' ' + Tr::tr("If the site is yours, --no-robots ignores the file.");
    case StartFailure::Remedy::TrustProject:
        return ' ' +
               Tr::tr(
                   "No request was made, because your credentials would go that way. --trust-project accepts the settings, "
                   "and a flag such as --no-proxy turns one off.");
    default:
        return {};
    }
}

ExitStatus reportEnd(const CrawlEnd& end)
{
    switch (end.kind) {
    case CrawlEnd::Kind::Finished:
        say(end.message.isEmpty() ? Tr::tr("Done. %1").arg(end.summary.totals) : end.message);
        if (!end.summary.whyOnePage.isEmpty())
            say(end.summary.whyOnePage +
                (end.summary.mayNeedSignIn ? ' ' + Tr::tr("--login-url and --login-field sign in.") : QString()));
        if (const auto& obstacle = end.summary.obstacle)
            say(obstacle->description + ' ' + Tr::tr("To see more, crawl again with %1.").arg(flagsOf(*obstacle)));
        return ExitStatus::Done;
    case CrawlEnd::Kind::Interrupted:
        say(Tr::tr("Interrupted. Run the same command again to resume."));
        return ExitStatus::Interrupted;
    case CrawlEnd::Kind::Refused:
        say(end.remedy == StartFailure::Remedy::TrustProject ? end.message + flagThatMayHelp(end.remedy) : end.message);
        return ExitStatus::BadInput;
    case CrawlEnd::Kind::Halted:
        say(end.message + flagThatMayHelp(end.remedy) + ' ' + Tr::tr("The same command resumes it."));
        return ExitStatus::CouldNotCrawl;
    default:
        say(end.message + flagThatMayHelp(end.remedy));
        return ExitStatus::CouldNotCrawl;
    }
}

ExitStatus previewTable(const CrawlRequest& request)
{
    // Paths need a base to be read at all, but any will do to tell the columns.
    const auto base = parseTypedAddress(request.address.isEmpty() ? "example.invalid" : request.address);
    const auto sayHowRead = [](const auto& read) {
        if (!read)
            return fail(read.error());
        say(describeReadings(read->readings).join('\n'));
        return ExitStatus::Done;
    };
    if (!base)
        return fail(base.error());
    if (const auto* list = request.as<ListSource>())
        return sayHowRead(readUrlList(*list, base->url, terminalProgress().cancel));
    return sayHowRead(readMigration(*request.as<MigrationSource>(), nullptr, base->url, terminalProgress()));
}

// A request that is refused before it has a crawl names its site only through the project.
Url siteOfRequest(const CrawlRequest& request)
{
    if (const auto typed = parseTypedAddress(request.address))
        return typed->url.withoutUserInfo();
    const auto opened = openForReading(request.project);
    const auto crawl = opened ? opened->crawl({}) : opened.error();
    return crawl ? crawl->startUrl : Url();
}

void alertIfNeeded(const CrawlRequest& request, const CrawlRecord& started, const CrawlEnd& end,
                   const AlertTargets& targets)
{
    const bool hasFailed = end.kind != CrawlEnd::Kind::Finished;
    if (targets.channels().empty() || end.kind == CrawlEnd::Kind::Interrupted ||
        (!hasFailed && started.id == CrawlId::None))
        return;
    const Url site = started.id == CrawlId::None ? siteOfRequest(request) : started.startUrl;
    if (site.isEmpty())
        return;
    const AlertOutcome outcome =
        sendAlerts({request.project, site, started.id, hasFailed ? end.message : QString(), isFailureOfSite(end)},
                   {targets}, terminalProgress());
    std::ranges::for_each(outcome.remarks + outcome.problems, say);
}

ExitStatus runRequest(const QCommandLineParser& parser, const Result<CrawlRequest>& request,
                      const AlertTargets& alerts = {})
{
    if (!request)
        return fail(request.error());
    if (parser.isSet("preview"))
        return previewTable(*request);
    const auto gate = gateOf(parser);
    if (!gate)
        return fail(gate.error());
    CrawlRecord started;
    CrawlRun run(*request);
    Status saved;
    QEventLoop loop;
    onInterruption(run, [&run] { run.interrupt(); });
    QObject::connect(&run, &CrawlRun::started, [&](const CrawlRecord& crawl, bool resumed) {
        say((resumed ? Tr::tr("Resuming crawl %1 of %2 (--restart would begin a new one)") : Tr::tr("Crawl %1 of %2"))
                .arg(QString::number(raw(crawl.id)), crawl.startUrl.toString()));
        started = crawl;
        if (parser.isSet("save-settings"))
            saved = writeSettingsFile(parser.value("save-settings"), crawl.settings);
        if (!saved)
            run.interrupt();
    });
    QObject::connect(&run, &CrawlRun::remarked, say);
    QObject::connect(&run, &CrawlRun::columnsInDoubt, [] { say(howToChooseColumns()); });
    QObject::connect(&run, &CrawlRun::progressed,
                     [](const CrawlProgress& progress) { showProgressLine(progress.describe()); });
    for (const auto signal : {&CrawlRun::preparing, &CrawlRun::analysing})
        QObject::connect(&run, signal,
                         [](const QString& step, double share) { showProgressLine(describeStep(step, share)); });
    QObject::connect(&run, &CrawlRun::crawlDelayFound, [](Seconds delay) {
        say(describeCrawlDelay(delay) + ' ' + Tr::tr("If the site is yours, --no-crawl-delay overrides it."));
    });
    CrawlEnd end;
    QObject::connect(&run, &CrawlRun::ended, &loop, [&](const CrawlEnd& ended) {
        end = ended;
        loop.quit();
    });
    loop.exec();
    const ExitStatus status = saved ? reportEnd(end) : fail(saved.error());
    alertIfNeeded(*request, started, end, alerts);
    return status == ExitStatus::Done && started.id != CrawlId::None ? statusAtGate(request->project, started.id, *gate)
                                                                     : status;
}

void declareCrawl(Usage& usage)
{
    declareChoiceOfUrls(usage);
    declareAlertFlags(usage);
    declareCrawlFlags(usage);
}

ExitStatus runCrawl(const QCommandLineParser& parser)
{
    const AlertTargets alerts = withAlertFlags({}, parser);
    if (const Status usable = alerts.check(); !usable)
        return fail(usable.error());
    if (alerts.desktop)
        joinDesktopSession();
    const auto request = crawlRequestOf(parser);
    return runRequest(parser, request ? withChoiceOfUrls(*request, parser) : request, alerts);
}

void declareMigration(Usage& usage)
{
    usage.add({"base", Tr::tr("The URL of the new site. Paths in the map resolve against it."), "URL"});
    usage.add({"encoding", Tr::tr("The encoding of a file that is not Unicode, such as windows-1250."), "NAME"});
    usage.add({"old-crawl", Tr::tr("Take the old site's pages from this crawl only."), "N"});
    usage.add({"old-project", Tr::tr("Take the old site's pages from this project."), "PROJECT"});
    declareColumnFlags(usage, "old, new");
    declareCrawlFlags(usage);
}

Result<CrawlRequest> migrationRequestOf(const QCommandLineParser& parser)
{
    auto request = crawlRequestOf(parser);
    const auto codePage = encodingOf(parser, "encoding");
    const auto oldCrawl = numberOf(parser, "old-crawl");
    if (!request || !codePage || !oldCrawl)
        return !request ? request.error() : !codePage ? codePage.error() : oldCrawl.error();
    const auto columns = columnChoiceOf(parser);
    if (!columns)
        return columns.error();
    request->mode = MigrationSource{std::exchange(request->address, parser.value("base")), *codePage, *oldCrawl,
                                    parser.value("old-project"), *columns};
    return request;
}

} // namespace

Command migrationCommand()
{
    return {"migration", "[MAP] --base URL --project PROJECT", Tr::tr("Check where the old site's URLs lead."),
            declareMigration,
            [](const QCommandLineParser& parser) { return runRequest(parser, migrationRequestOf(parser)); }};
}

Command crawlCommand()
{
    return {"crawl", "[URL] --project PROJECT", Tr::tr("Crawl a site, or resume an interrupted crawl."), declareCrawl,
            runCrawl};
}

} // namespace sitewalk::cli
