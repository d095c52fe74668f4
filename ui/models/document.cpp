#include "models/document.h"

#include "models/project_folder.h"
#include "overview/overview.h"
#include "project/crawl_table.h"
#include "workflow/project.h"
#include "workflow/scheduling.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QThread>

namespace sitewalk {
namespace {

// Without its connection, which belongs to the thread that made it.
Result<OpenedProject> openForWindow(const QString& path, const Progress& progress)
{
    auto opened = openForReading(path, progress);
    if (opened)
        opened->database.reset();
    return opened;
}

const CrawlRecord* crawlToShowFirst(const Crawls& crawls)
{
    return latestAudit(crawls) ? latestAudit(crawls) : defaultCrawl(crawls);
}

// Its last users end on other threads.
bool awaitClosing(const std::weak_ptr<Project>& project)
{
    for (const QDeadlineTimer deadline(15'000); !project.expired() && !deadline.hasExpired();)
        QThread::msleep(10);
    return project.expired();
}

} // namespace

Document::Document(QObject* parent) : QObject(parent)
{
    connect(&m_segments, &Segments::currentChanged, this, &Document::contentsChanged);
    connect(&m_messages, &Messages::posted, this, [this] { m_offersAnalysis = false; });
    // What is shown of a change that failed must go again.
    connect(&m_tasks, &TaskRunner::changeEnded, this, [this](bool wasSaved) {
        if (!wasSaved)
            reloadCrawls();
    });
}

Document::~Document()
{
    release(OnClosing::KeepFile);
}

void Document::open(const QString& path, const Message& onceOpen)
{
    const QString absolute = QFileInfo(path).absoluteFilePath();
    std::exchange(m_cancelOpenOrSave, {}).request();
    const auto work = [absolute](const Progress& progress) {
        auto opened = openForWindow(absolute, progress);
        if (!opened && opened.error().kind == Error::Kind::BadInput)
            forgetProject(absolute);
        return opened;
    };
    m_tasks.run(this, work, [this, onceOpen, cancel = m_cancelOpenOrSave](const OpenedProject& opened) {
        if (cancel.requested())
            return;
        if (opened.project == project()) {
            reloadCrawls(); // The command line may have changed them.
            emit this->opened();
            return;
        }
        const CrawlRecord* shown = crawlToShowFirst(opened.crawls);
        emit aboutToClose();
        attach(opened.project, opened.crawls, shown ? shown->id : CrawlId::None);
        if (onceOpen.text.isEmpty())
            postStateOfShownCrawl();
        else
            m_messages.post(onceOpen);
    });
}

void Document::close()
{
    closeAnd(OnClosing::KeepFile);
}

void Document::deleteProject(const QString& path, QObject* context, const std::function<void(bool)>& done)
{
    forgetProject(path);
    whenReady(path == this->path() ? closeAnd(OnClosing::DeleteFile)
                                   : QtConcurrent::run(&backgroundPool(), removeProject, path),
              context, done);
}

QFuture<bool> Document::closeAnd(OnClosing wish)
{
    std::exchange(m_cancelOpenOrSave, {}).request();
    emit aboutToClose();
    QFuture<bool> wasDeleted = release(wish);
    emit crawlsChanged();
    emit shownCrawlChanged();
    return wasDeleted;
}

void Document::saveAs(const QString& path)
{
    const QString from = this->path();
    const QString to = QFileInfo(path).absoluteFilePath();
    std::exchange(m_cancelOpenOrSave, {}).request();
    m_messages.post({Tone::Accent, Tr::tr("Saving the project as %1…").arg(to)});
    const auto save = [from, to]() -> Result<std::shared_ptr<Project>> {
        Status saved = saveProjectAs(from, to);
        if (saved && isAutomaticProject(from) && !isSameFile(from, to))
            saved = moveSchedule(from, to);
        return saved ? openProject(to) : saved.error();
    };
    inBackground(this, save,
                 [this, from, to, cancel = m_cancelOpenOrSave](const Result<std::shared_ptr<Project>>& saved) {
                     m_messages.post(saved ? Message{Tone::Good, Tr::tr("The project is saved as %1.").arg(to)}
                                           : Message{Tone::Bad, saved.error().message});
                     if (!saved || *saved == project() || cancel.requested())
                         return;
                     const std::vector<CrawlRecord> crawls = m_crawls;
                     const CrawlId shown = m_shown;
                     if (isAutomaticProject(from))
                         forgetProject(from);
                     release(isAutomaticProject(from) ? OnClosing::DeleteFile : OnClosing::KeepFile);
                     attach(*saved, crawls, shown);
                 });
}

void Document::follow(const std::shared_ptr<Project>& project, const CrawlRecord& crawl, bool isAside)
{
    std::exchange(m_cancelOpenOrSave, {}).request();
    std::vector<CrawlRecord> crawls = project == this->project() ? m_crawls : std::vector<CrawlRecord>();
    std::erase_if(crawls, [&](const CrawlRecord& known) { return known.id >= crawl.id; });
    crawls.push_back(crawl);
    const bool isSideResult = project == this->project() && shownCrawl() && m_shown < crawl.id &&
                              (isAside || crawl.basedOn == m_shown ||
                               (crawl.kind == CrawlKind::Migration && shownCrawl()->kind == CrawlKind::Site));
    attach(project, std::move(crawls), isSideResult ? m_shown : crawl.id);
    reloadCrawls();
}

void Document::reloadCrawls(CrawlId wanted)
{
    if (!m_reader)
        return;
    m_segments.reload(*m_reader);
    m_reader->read(ProjectReader::Lane::Rows, this, loadCrawls,
                   [this, wanted, asked = path()](Result<std::vector<CrawlRecord>> crawls) {
                       if (crawls && asked == path()) {
                           m_crawls = std::move(*crawls);
                           if (std::ranges::count(m_crawls, wanted, &CrawlRecord::id) > 0)
                               showCrawl(wanted);
                           else if (!shownCrawl() && !m_crawls.empty())
                               showCrawl(crawlToShowFirst(m_crawls)->id);
                           emit crawlsChanged();
                           emit contentsChanged();
                       }
                   });
}

void Document::showCrawl(CrawlId crawl)
{
    if (std::exchange(m_shown, crawl) == crawl)
        return;
    emit shownCrawlChanged();
    if (canAnalyse() || m_offersAnalysis)
        postStateOfShownCrawl();
}

// What the user should know before reading it. Opening and showing start no analysis, but offer one.
void Document::postStateOfShownCrawl()
{
    QStringList sentences;
    if (const auto& why = project()->whyNotUpgraded())
        sentences
            << Tr::tr("This project is of an older format and could not be upgraded, so changes to it cannot be saved.")
            << why->message;
    if (shownCrawl() && shownCrawl()->state == CrawlState::Unfinished)
        sentences << Tr::tr("This crawl is not finished. Resume continues it where it left off.");
    else if (!m_isCrawling && !m_crawls.empty() && m_crawls.back().state == CrawlState::Unfinished)
        sentences << Tr::tr("A later crawl or recheck was interrupted. Resume continues it where it left off.");
    if (canAnalyse())
        sentences << describeMissingAnalysis();
    m_messages.post(
        {Tone::Accent, sentences.join(' '), canAnalyse() ? Tr::tr("Analyse") : QString(), [this] { analyse(); }});
    m_offersAnalysis = canAnalyse();
}

const CrawlRecord* Document::shownCrawl() const
{
    const auto found = std::ranges::find(m_crawls, m_shown, &CrawlRecord::id);
    return found == m_crawls.end() ? nullptr : &*found;
}

void Document::attach(const std::shared_ptr<Project>& project, std::vector<CrawlRecord> crawls, CrawlId shown)
{
    const bool showsAnother =
        project != this->project() || shown != m_shown || crawls.empty() || shown == crawls.back().id;
    if (project != this->project()) {
        release(OnClosing::KeepFile);
        m_reader = std::make_unique<ProjectReader>(
            project, this, [this](const Error& error) { m_messages.post({Tone::Bad, error.message}); });
        rememberProject(project->path());
        m_segments.load(*m_reader);
    }
    m_crawls = std::move(crawls);
    m_shown = shown;
    emit crawlsChanged();
    if (showsAnother)
        emit shownCrawlChanged();
    emit opened();
}

// All that closing does to the file is one job, since two would refuse each other its lock.
QFuture<bool> Document::release(OnClosing wish)
{
    const bool looksEmpty = std::ranges::all_of(m_crawls, &Url::isEmpty, &CrawlRecord::homeUrl);
    m_crawls.clear();
    m_shown = CrawlId::None;
    m_segments.clear();

    if (!m_reader)
        return {};
    const QString closed = path();
    const std::weak_ptr<Project> inUse = project();
    return QtConcurrent::run(&backgroundPool(), [reader = m_reader.release(), closed, inUse, wish, looksEmpty] {
        delete reader;
        if (wish == OnClosing::DeleteFile)
            return awaitClosing(inUse) && removeProject(closed);
        // A mistyped address should leave nothing behind. No other project is locked: it may be wanted again at once.
        const bool wasDeleted = looksEmpty && isAutomaticProject(closed) && removeProjectIfNoCrawlStarted(closed);
        if (wasDeleted)
            forgetProject(closed);
        return wasDeleted;
    });
}

void Document::change(const ProjectChange& change)
{
    inBackground(
        this, [written = m_tasks.enqueue(project(), change)] { return written.get(); },
        [this](const Status&) { reloadCrawls(); });
}

void Document::changeAndAnalyse(const ProjectChange& change, const QString& success)
{
    const std::shared_future<Status> written = m_tasks.enqueue(project(), change);
    // A failed write has been posted already.
    const auto work = [written, changed = project(), crawl = m_shown](const Progress& progress) -> Result<QString> {
        return written.get() ? Result<QString>(analyseAfterChange(*changed, crawl, progress)) : Cancel::error();
    };
    m_tasks.run(this, work, [this, success](const QString& whyNotShown) {
        reloadAndPost({whyNotShown.isEmpty() ? Tone::Good : Tone::Accent, (success + ' ' + whyNotShown).trimmed()});
    });
}

void Document::analyseWith(const Settings& thresholds)
{
    const auto work = [changed = project(), crawl = m_shown, thresholds](const Progress& progress) {
        return analyseWithThresholds(*changed, crawl, thresholds, progress);
    };
    m_tasks.run(this, work, [this](std::monostate) {
        reloadAndPost({Tone::Good, Tr::tr("The crawl has been audited with the new thresholds.")});
    });
}

void Document::analyse()
{
    if (!canAnalyse())
        return;
    m_messages.clear();
    // Wrapped, because after a cancel the offer stands again.
    const auto work = [analysed = project(), crawl = m_shown,
                       before = baseline() ? baseline()->id : CrawlId::None](const Progress& progress) {
        if (before != CrawlId::None) // Or the checks that it lacks would all seem to find something new.
            (void)analyseIfNeeded(*analysed, before, progress);
        return Result<Status>(analyseIfNeeded(*analysed, crawl, progress));
    };
    m_tasks.run(this, work, [this](const Status& analysed) {
        if (analysed)
            reloadAndPost({Tone::Good, Tr::tr("The crawl has been analysed.")});
        else if (analysed.error().kind != Error::Kind::Cancelled)
            m_messages.post({Tone::Bad, analysed.error().message});
        else if (canAnalyse())
            postStateOfShownCrawl();
    });
}

void Document::whenAnalysed(const std::function<void(const QString&)>& use)
{
    const CrawlRecord* shown = shownCrawl();
    const bool isRunning = shown && m_isCrawling && shown->state == CrawlState::Unfinished;
    if (!shown || isRunning || !needsAnalysisForReading(m_crawls, *shown)) {
        use({});
        return;
    }
    const auto work = [analysed = project(), crawls = m_crawls, crawl = *shown](const Progress& progress) {
        return analyseForReading(*analysed, crawls, crawl, progress);
    };
    m_tasks.run(this, work, [this, use](const QString& whyNot) {
        reloadCrawls();
        use(whyNot);
    });
}

QString Document::whyBusyMeasuring() const
{
    return m_isMeasuring ? Tr::tr("Pages are being measured. Cancel that, or wait until it has ended.") : QString();
}

bool Document::canAnalyse() const
{
    return !m_isCrawling && shownCrawl() && needsAnalysis(*shownCrawl());
}

void Document::reloadAndPost(const Message& message)
{
    reloadCrawls();
    if (!message.text.isEmpty())
        m_messages.post(message);
}

} // namespace sitewalk
