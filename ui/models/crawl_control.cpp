#include "models/crawl_control.h"

#include "model/options.h"
#include "models/project_folder.h"
#include "url/typed_address.h"

namespace sitewalk {

CrawlControl::CrawlControl(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    connect(&document, &Document::aboutToClose, this, &CrawlControl::letGo);
    connect(&document, &Document::crawlsChanged, this, [this] {
        if (std::exchange(m_settingsPath, m_document.path()) != m_document.path())
            takeSettings(m_document.crawls().empty() ? Settings() : m_document.crawls().back().settings);
    });
}

void CrawlControl::start(const QString& address, bool restart)
{
    if (m_run)
        return;
    const auto typed = parseTypedAddress(address);
    if (!typed) {
        emit m_document.said({Tone::Bad, typed.error().message});
        return;
    }
    const auto& crawls = m_document.crawls();
    const bool isOpenSite =
        std::ranges::any_of(crawls, [&](const CrawlRecord& crawl) { return crawl.scope.contains(typed->url); });
    const QString path = isOpenSite ? m_document.path() : automaticProjectPath(typed->url, m_wantsNewProject);
    m_wantsNewProject = false;
    emit m_document.said({});

    m_run = new CrawlRun({.project = path,
                          .address = address,
                          .settingChanges = isOpenSite ? settingsToJson(m_settings) : changesForAnotherSite(),
                          .restart = restart || (isOpenSite && !wouldResume(address)),
                          .live = true},
                         this);
    connect(m_run, &CrawlRun::started, this, [this, path](const CrawlRecord& crawl, bool resumed) {
        m_document.follow(path, crawl);
        takeSettings(crawl.settings);
        if (resumed)
            emit m_document.said(
                {Tone::Accent, Tr::tr("Resuming the interrupted crawl of %1.").arg(crawl.startUrl.toString())});
    });
    connect(m_run, &CrawlRun::progressed, this, [this](const CrawlProgress& progress) {
        emit progressed(progress);
        if (m_sinceRefresh.hasExpired(450)) {
            m_sinceRefresh.start();
            emit m_document.contentsChanged();
        }
    });
    connect(m_run, &CrawlRun::crawlDelayFound, this, [this](Seconds delay) {
        emit m_document.said(
            {Tone::Caution, describeCrawlDelay(delay), Tr::tr("It is my site: ignore Crawl-delay"), [this] {
                 Settings changed = m_settings;
                 changed.obeyCrawlDelay = false;
                 setSettings(changed);
             }});
    });
    connect(m_run, &CrawlRun::analysing, this, [this] { setState(State::Ending); });
    connect(m_run, &CrawlRun::ended, this, &CrawlControl::onEnded);
    m_sinceRefresh.start();
    setState(State::Running);
}

void CrawlControl::setPaused(bool paused)
{
    if (m_state != State::Running && m_state != State::Paused)
        return;
    m_run->setPaused(paused);
    setState(paused ? State::Paused : State::Running);
}

void CrawlControl::stop()
{
    if (!m_run)
        return;
    m_run->stop();
    setState(State::Ending);
}

void CrawlControl::newProject()
{
    m_document.close();
    m_wantsNewProject = true;
    emit m_document.said({});
}

bool CrawlControl::wouldResume(const QString& address) const
{
    const auto typed = parseTypedAddress(address);
    if (!typed || m_document.crawls().empty())
        return false;
    const CrawlRecord& last = m_document.crawls().back();
    return last.state == CrawlState::Unfinished && !last.homeUrl.isEmpty() &&
           (typed->url == last.startUrl || typed->httpFallback == last.startUrl);
}

void CrawlControl::setSettings(const Settings& settings)
{
    m_settings = settings;
    if (m_run)
        m_run->changeSpeed(settings);
    emit settingsChanged();
}

// One site's patterns and limits must not follow the user to the next. What they have just set does, and so does
// what the toolbar shows.
QJsonObject CrawlControl::changesForAnotherSite() const
{
    QJsonObject changes = settingsToJson(m_settings);
    const QJsonObject inherited = settingsToJson(m_projectSettings);
    for (const QString& key : inherited.keys()) {
        if (changes.value(key) == inherited[key] && key != "bot" && key != "rate")
            changes.remove(key);
    }
    return changes;
}

void CrawlControl::takeSettings(const Settings& settings)
{
    m_settings = m_projectSettings = settings;
    emit settingsChanged();
}

void CrawlControl::onEnded(const CrawlEnd& end)
{
    std::exchange(m_run, nullptr)->deleteLater();
    m_document.reloadCrawls();
    setState(State::Idle);
    if (end.kind == CrawlEnd::Kind::Finished && !end.summary.whyOnePage.isEmpty()) {
        emit m_document.said({Tone::Caution, end.summary.whyOnePage});
    } else if (end.kind == CrawlEnd::Kind::Finished) {
        emit m_document.said({Tone::Good, Tr::tr("The crawl has ended. %1").arg(end.summary.totals)});
    } else if (!end.otherSite.isEmpty()) {
        emit m_document.said({Tone::Caution, end.message,
                              Tr::tr("Crawl %1").arg(toQString(end.otherSite.hostAndPort())),
                              [this, site = end.otherSite] {
                                  m_projectSettings = Settings(); // The settings were meant for this very site.
                                  start(site.toString());
                              }});
    } else {
        emit m_document.said({Tone::Bad, end.message});
    }
}

// The crawl stays in its project, ready to resume.
void CrawlControl::letGo()
{
    CrawlRun* run = std::exchange(m_run, nullptr);
    if (!run)
        return;
    run->disconnect(this);
    connect(run, &CrawlRun::ended, run, &QObject::deleteLater);
    run->interrupt();
    setState(State::Idle);
}

void CrawlControl::setState(State state)
{
    m_state = state;
    emit stateChanged();
}

} // namespace sitewalk
