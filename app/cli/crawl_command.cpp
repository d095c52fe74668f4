#include "cli/command.h"
#include "cli/crawl_flags.h"
#include "interruption.h"
#include "workflow/crawl_run.h"
#include "workflow/settings_file.h"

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

QString flagThatMayHelp(StartFailure::Remedy remedy)
{
    switch (remedy) {
    case StartFailure::Remedy::SignIn:
        return ' ' + Tr::tr("--user NAME:PASSWORD signs in.");
    case StartFailure::Remedy::AcceptCertificate:
        return ' ' + Tr::tr("If you trust the site, --insecure accepts it.");
    case StartFailure::Remedy::IgnoreRobots:
        return ' ' + Tr::tr("If the site is yours, --no-robots ignores the file.");
    default:
        return {};
    }
}

ExitStatus reportEnd(const CrawlEnd& end)
{
    switch (end.kind) {
    case CrawlEnd::Kind::Finished:
        sayOverProgress(end.message.isEmpty() ? Tr::tr("Done. %1").arg(end.summary.totals) : end.message);
        if (!end.summary.whyOnePage.isEmpty())
            say(end.summary.whyOnePage);
        return ExitStatus::Done;
    case CrawlEnd::Kind::Interrupted:
        sayOverProgress(Tr::tr("Interrupted. Run the same command again to resume."));
        return ExitStatus::Interrupted;
    case CrawlEnd::Kind::Refused:
        sayOverProgress(end.message);
        return ExitStatus::BadInput;
    case CrawlEnd::Kind::Halted:
        sayOverProgress(end.message + ' ' + Tr::tr("The same command resumes it."));
        return ExitStatus::CouldNotCrawl;
    default:
        sayOverProgress(end.message + flagThatMayHelp(end.remedy));
        return ExitStatus::CouldNotCrawl;
    }
}

ExitStatus runCrawl(const QCommandLineParser& parser)
{
    const auto request = crawlRequestOf(parser);
    if (!request)
        return fail(request.error());
    CrawlRun run(*request);
    Status saved;
    QEventLoop loop;
    onInterruption(run, [&run] { run.interrupt(); });
    QObject::connect(&run, &CrawlRun::started, [&](const CrawlRecord& crawl, bool resumed) {
        say((resumed ? Tr::tr("Resuming crawl %1 of %2 (--restart would begin a new one)") : Tr::tr("Crawl %1 of %2"))
                .arg(QString::number(raw(crawl.id)), crawl.startUrl.toString()));
        if (parser.isSet("save-settings"))
            saved = writeSettingsFile(parser.value("save-settings"), crawl.settings);
        if (!saved)
            run.interrupt();
    });
    QObject::connect(&run, &CrawlRun::remarked, sayOverProgress);
    QObject::connect(&run, &CrawlRun::progressed,
                     [](const CrawlProgress& progress) { showProgressLine(progress.describe()); });
    QObject::connect(&run, &CrawlRun::analysing, [] { showProgressLine(Tr::tr("Analysing…")); });
    QObject::connect(&run, &CrawlRun::crawlDelayFound, [](Seconds delay) {
        sayOverProgress(describeCrawlDelay(delay) + ' ' +
                        Tr::tr("If the site is yours, --no-crawl-delay overrides it."));
    });
    QObject::connect(&run, &CrawlRun::ended,
                     [&](const CrawlEnd& end) { loop.exit(raw(saved ? reportEnd(end) : fail(saved.error()))); });
    return static_cast<ExitStatus>(loop.exec());
}

} // namespace

Command crawlCommand()
{
    return {"crawl", "[URL] --project PROJECT", Tr::tr("Crawl a site, or resume an interrupted crawl."),
            declareCrawlFlags, runCrawl};
}

} // namespace sitewalk::cli
