#include "cli/command.h"
#include "cli/setting_flags.h"
#include "interruption.h"
#include "workflow/crawl_run.h"

#include <QEventLoop>

#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdio>

namespace sitewalk::cli {
namespace {

// One line that is written over. In a log or a pipe it would be noise, so there it is left out.
void showProgressLine(const QString& text)
{
    winsize size{};
    if (ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0)
        std::fprintf(stderr, "\r%s\x1b[K", text.left(size.ws_col > 0 ? size.ws_col - 1 : 79).toLocal8Bit().constData());
}

void sayOverProgress(const QString& message)
{
    showProgressLine({});
    say(message);
}

ExitStatus reportEnd(const CrawlEnd& end)
{
    switch (end.kind) {
    case CrawlEnd::Kind::Finished:
        sayOverProgress(Tr::tr("Done. %1").arg(end.summary.totals));
        if (!end.summary.whyOnePage.isEmpty())
            say(end.summary.whyOnePage);
        return ExitStatus::Done;
    case CrawlEnd::Kind::Interrupted:
        sayOverProgress(Tr::tr("Interrupted. Run the same command again to resume."));
        return ExitStatus::Interrupted;
    default:
        sayOverProgress(end.message);
        return end.kind == CrawlEnd::Kind::Refused ? ExitStatus::BadInput : ExitStatus::CouldNotCrawl;
    }
}

void declareCrawl(QCommandLineParser& parser)
{
    parser.addOption({"project", Tr::tr("The project file. It is created if need be."), "PROJECT"});
    parser.addOption({"restart", Tr::tr("Begin a new crawl even if the last one was interrupted.")});
    parser.addOption({"no-restart", Tr::tr("Resume an interrupted crawl. This is the default.")});
    declareSettingFlags(parser);
}

ExitStatus runCrawl(const QCommandLineParser& parser)
{
    const QStringList addresses = parser.positionalArguments();
    if (parser.value("project").isEmpty())
        return fail(
            {Tr::tr("Name the project file, as in: sitewalk-cli crawl example.com --project example.sitewalk")});
    if (addresses.size() > 1)
        return fail({Tr::tr("crawl takes one address, but was given: %1").arg(addresses.join(' '))});

    const QStringList flags = parser.optionNames();
    CrawlRun run({.project = parser.value("project"),
                  .address = addresses.value(0),
                  .settingChanges = settingChanges(parser),
                  .restart = flags.lastIndexOf("restart") > flags.lastIndexOf("no-restart")});
    QEventLoop loop;
    onInterruption(run, [&run] { run.interrupt(); });
    QObject::connect(&run, &CrawlRun::started, [](const CrawlRecord& crawl, bool resumed) {
        say((resumed ? Tr::tr("Resuming crawl %1 of %2") : Tr::tr("Crawl %1 of %2"))
                .arg(QString::number(raw(crawl.id)), crawl.startUrl.toString()));
    });
    QObject::connect(&run, &CrawlRun::progressed,
                     [](const CrawlProgress& progress) { showProgressLine(progress.describe()); });
    QObject::connect(&run, &CrawlRun::analysing, [] { showProgressLine(Tr::tr("Analysing…")); });
    QObject::connect(&run, &CrawlRun::crawlDelayFound, [](Seconds delay) {
        sayOverProgress(describeCrawlDelay(delay) + ' ' +
                        Tr::tr("If the site is yours, --no-crawl-delay overrides it."));
    });
    QObject::connect(&run, &CrawlRun::ended, [&loop](const CrawlEnd& end) { loop.exit(raw(reportEnd(end))); });
    return static_cast<ExitStatus>(loop.exec());
}

} // namespace

Command crawlCommand()
{
    return {"crawl", "[URL] --project PROJECT", Tr::tr("Crawl a site, or resume an interrupted crawl."), declareCrawl,
            runCrawl};
}

} // namespace sitewalk::cli
