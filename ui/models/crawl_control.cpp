#include "models/crawl_control.h"

#include "models/project_folder.h"
#include "project/crawl_table.h"
#include "settings/options.h"
#include "url/host.h"
#include "url/typed_address.h"

#include <QSettings>

namespace sitewalk {

CrawlControl::CrawlControl(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    takeSettings({});
    connect(&document, &Document::aboutToClose, this, &CrawlControl::abandonRun);
    connect(&document, &Document::crawlsChanged, this, [this] {
        if (std::exchange(m_inheritedFromProject, m_document.path()) != m_document.path())
            takeSettings(m_document.crawls().empty() ? Settings() : defaultCrawl(m_document.crawls())->settings);
    });
}

void CrawlControl::start(const QString& address, bool restart)
{
    launch({.address = address, .restart = restart});
}

void CrawlControl::startList(const QString& base, const ListSource& list)
{
    m_logins.takeAddressTyped(base);
    launch({.address = base, .mode = list, .restart = true});
}

void CrawlControl::startSideList(const QString& base, const ListSource& list)
{
    launch({.address = base, .mode = list, .restart = true, .isSideResult = true});
}

void CrawlControl::startIn(const QString& project, const QString& address)
{
    launch({.project = project, .address = address});
}

void CrawlControl::retryFailed()
{
    launchOnCopy(RetryFailed());
}

void CrawlControl::recheck(const std::vector<int>& causes)
{
    launchOnCopy(RecheckCause{causes});
}

QString CrawlControl::whyNoRecheck() const
{
    const CrawlRecord* shown = m_document.shownCrawl();
    const CrawlRecord* latest = latestAudit(m_document.crawls());
    if (m_state != State::Idle)
        return isRunningOnCopy() ? Tr::tr("Rechecking…") : Tr::tr("Recheck waits until the running crawl has ended.");
    if (!shown || shown->state == CrawlState::Unfinished)
        return Tr::tr("Resume or stop this crawl before you recheck it.");
    if (shown != (shown->kind == CrawlKind::Site ? latest : &latestStateOf(m_document.crawls(), *shown)))
        return Tr::tr("This is an earlier crawl. Only the latest audit can be rechecked.");
    return {};
}

// An earlier audit is history, so its place is taken by the latest.
void CrawlControl::launchOnCopy(const CrawlMode& mode)
{
    const CrawlRecord* shown = m_document.shownCrawl();
    if (!shown)
        return;
    const CrawlRecord* latest = latestAudit(m_document.crawls());
    const bool isOwnKind = shown->kind == CrawlKind::List || shown->kind == CrawlKind::Migration || !latest;
    const CrawlRecord& copied = isOwnKind ? latestStateOf(m_document.crawls(), *shown) : *latest;
    launch({.address = copied.startUrl.toString(), .mode = mode, .copied = copied.id, .restart = true});
}

void CrawlControl::crawlAgainPast(const CrawlObstacle& obstacle)
{
    applyWorkaround(m_settings, obstacle);
    emit settingsChanged();
    if (const CrawlRecord* shown = m_document.shownCrawl())
        start(shown->startUrl.toString(), true);
}

void CrawlControl::addUncrawled()
{
    launchOnCopy(AddUncrawled());
}

void CrawlControl::startMigration(const QString& base, const MigrationSource& source)
{
    m_logins.takeAddressTyped(base);
    launch({.address = base, .mode = source, .restart = true});
}

void CrawlControl::launch(CrawlRequest request)
{
    if (m_run) {
        m_document.messages().post({Tone::Caution, Tr::tr("A crawl is running. Stop it, or wait until it has ended.")});
        return;
    }
    if (const QString why = m_document.whyBusyMeasuring(); !why.isEmpty()) {
        m_document.messages().post({Tone::Caution, why});
        return;
    }
    const auto typed = parseTypedAddress(request.address);
    if (!typed) {
        m_document.messages().post({Tone::Bad, typed.error().message});
        return;
    }
    m_lastRequest = request;
    m_lastRequest.trustsProject = false; // Another project may be open by then.
    const auto& crawls = m_document.crawls();
    const bool isKnownSite = !request.project.isEmpty();
    const bool isOpenSite =
        isKnownSite
            ? request.project == m_document.path()
            : std::ranges::any_of(crawls, [&](const CrawlRecord& crawl) { return crawl.scope.contains(typed->url); });
    if (isOpenSite && m_settingsOfOpenSite) {
        const QJsonObject changes = changesForAnotherSite();
        returnToOpenSite();
        if (const auto changed = withChanges(m_settings, changes))
            m_settings = *changed;
    }
    if (!isKnownSite)
        request.project =
            isOpenSite ? m_document.path() : automaticProjectPath(typed->url, std::exchange(m_wantsNewProject, false));
    request.settingChanges = isOpenSite ? settingsToJson(m_settings) : changesForAnotherSite();
    request.uneditedSettings = isOpenSite ? settingsAsStored() : QStringList();
    request.trustsProject = request.trustsProject || isAutomaticProject(request.project);
    const SiteLogins::Login login = m_logins.of(request.address);
    request.credentials = login.credentials;
    request.dropsCredentials = login.wasGiven;
    request.session = login.session;
    request.restart = request.restart || (isOpenSite && !wouldResume(request.address));
    request.live = true;
    m_document.messages().clear();
    m_wasStopped = false;
    m_run = new CrawlRun(request, this);
    watchRun();
    m_sinceRefresh.start();
    setState(State::Running);
}

CrawlRequest CrawlControl::requestOfOpenSite(const QString& address) const
{
    const CrawlRecord* crawl = m_document.shownCrawl();
    const SiteLogins::Login login = crawl ? m_logins.of(crawl->startUrl.toString()) : SiteLogins::Login();
    return {.project = m_document.path(),
            .address = address,
            .settingChanges = settingsToJson(m_settings),
            .uneditedSettings = settingsAsStored(),
            .trustsProject = isAutomaticProject(m_document.path()),
            .credentials = login.credentials,
            .dropsCredentials = login.wasGiven,
            .session = login.session,
            .live = true};
}

void CrawlControl::watchRun()
{
    connect(m_run, &CrawlRun::preparing, this,
            [this](const QString& step, double share) { emit analysing(describeStep(step, share)); });
    connect(m_run, &CrawlRun::started, this,
            [this](const CrawlRecord& crawl, bool resumed, const std::shared_ptr<Project>& project) {
                m_runningCopy = crawl.basedOn != CrawlId::None && crawl.basedOn == m_document.shownCrawlId()
                                    ? crawl.id
                                    : CrawlId::None;
                m_document.follow(project, crawl, m_lastRequest.isSideResult);
                takeSettings(crawl.settings);
                if (!resumed)
                    m_logins.settleScheme(crawl.startUrl);
                if (resumed)
                    m_document.messages().post(
                        {Tone::Accent, Tr::tr("Resuming the interrupted crawl of %1.").arg(crawl.startUrl.toString())});
            });
    connect(m_run, &CrawlRun::progressed, this, [this](const CrawlProgress& progress) {
        emit progressed(progress);
        if (m_sinceRefresh.hasExpired(450)) {
            m_sinceRefresh.start();
            m_document.notifyCrawlGrew();
        }
    });
    connect(m_run, &CrawlRun::crawlDelayFound, this, [this](Seconds delay) {
        m_document.messages().post(
            {Tone::Caution, describeCrawlDelay(delay), Tr::tr("It is my site: ignore Crawl-delay"), [this] {
                 Settings changed = m_settings;
                 changed.obeyCrawlDelay = false;
                 setSettings(changed);
             }});
    });
    connect(m_run, &CrawlRun::analysing, this, [this](const QString& step, double share) {
        if (m_state != State::Ending)
            setState(State::Ending);
        emit analysing(describeStep(step, share));
    });
    connect(m_run, &CrawlRun::remarked, this, [this](const QString& remark) {
        m_document.messages().post({m_lastRequest.copiesLastCrawl() ? Tone::Accent : Tone::Caution, remark});
    });
    connect(m_run, &CrawlRun::halted, this, [this](const QString& cause) {
        if (m_state == State::Running)
            setState(State::Paused);
        m_document.messages().post({Tone::Bad, cause, Tr::tr("Continue"), [this] { setPaused(false); }});
    });
    connect(m_run, &CrawlRun::ended, this, &CrawlControl::onEnded);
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
    if (m_state == State::Ending)
        m_run->interrupt();
    else
        m_run->stop();
    m_wasStopped = m_wasStopped || m_state != State::Ending;
    setState(State::Ending);
}

void CrawlControl::newProject()
{
    m_document.close();
    m_wantsNewProject = true;
    m_document.messages().clear();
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
    QSettings().setValue("browser", settings.browser);
    m_settings = settings;
    if (m_run) {
        m_run->changeSpeed(settings);
        m_inheritedSettings = settings; // They are meant for this site.
    } else if (const CrawlRecord* shown = m_document.shownCrawl();
               shown && !m_settingsOfOpenSite && withThresholdsOf(shown->settings, settings) != shown->settings) {
        m_document.analyseWith(settings);
    }
    emit settingsChanged();
}

void CrawlControl::exclude(const QString& pattern)
{
    if (!m_settings.exclude.contains(pattern))
        m_settings.exclude << pattern;
    m_inheritedSettings.exclude = m_settings.exclude;
    emit settingsChanged();
    m_document.messages().post(
        {Tone::Good,
         Tr::tr("The next crawl will skip URLs that match %1. The pattern is now in the settings.").arg(pattern)});
}

void CrawlControl::askForCredentials()
{
    if (const CrawlRecord* crawl = m_document.shownCrawl())
        emit credentialsWanted(crawl->startUrl.toString());
}

// One site's speed, patterns and limits must not follow the user to the next. What they have just set does.
QJsonObject CrawlControl::changesForAnotherSite() const
{
    QJsonObject changes = settingsToJson(m_settings);
    const QJsonObject inherited = settingsToJson(m_inheritedSettings);
    for (const QString& key : inherited.keys()) {
        if (changes.value(key) == inherited[key])
            changes.remove(key);
    }
    return changes;
}

QStringList CrawlControl::settingsAsStored() const
{
    QStringList keys;
    for (const Option& option : options()) {
        if (optionValue(m_settings, option) == optionValue(m_storedSettings, option))
            keys << option.key;
    }
    return keys;
}

void CrawlControl::leaveOpenSite()
{
    if (m_run || m_settingsOfOpenSite || !m_document.reader())
        return;
    const SiteSettings own{m_settings, m_inheritedSettings, m_storedSettings};
    takeSettings({});
    m_settingsOfOpenSite = own;
}

void CrawlControl::returnToOpenSite()
{
    if (const auto own = std::exchange(m_settingsOfOpenSite, {})) {
        std::tie(m_settings, m_inheritedSettings, m_storedSettings) = std::tie(own->next, own->inherited, own->stored);
        emit settingsChanged();
    }
}

void CrawlControl::takeSettings(const Settings& settings)
{
    m_settingsOfOpenSite.reset();
    m_settings = m_inheritedSettings = m_storedSettings = settings;
    m_settings.full = false; // It is meant for one crawl.
    m_settings.browser = QSettings().value("browser").toString();
    emit settingsChanged();
}

void CrawlControl::onEnded(const CrawlEnd& end)
{
    std::exchange(m_run, nullptr)->deleteLater();
    if (end.summary.recheck)
        emit rechecked(*end.summary.recheck);
    m_document.reloadCrawls(std::exchange(m_runningCopy, CrawlId::None));
    setState(State::Idle);
    if (end.kind != CrawlEnd::Kind::Finished)
        m_document.messages().post(messageWithRemedy(end));
    else if (m_wasStopped && m_lastRequest.copiesLastCrawl())
        m_document.messages().post(
            {Tone::Caution, Tr::tr("Stopped. The URLs that were not fetched again keep their earlier results.")});
    else if (const auto& recheck = end.summary.recheck)
        m_document.messages().post(
            {recheck->isFixed() && end.summary.newInRecheck.isEmpty() ? Tone::Good : Tone::Caution,
             end.summary.describeRecheck()});
    else if (end.summary.migration && end.message.isEmpty())
        m_document.messages().post(
            {end.summary.migration->tone() == Tone::Good && !m_wasStopped ? Tone::Good : Tone::Caution,
             (m_wasStopped ? Tr::tr("The migration check was stopped. %1")
                           : Tr::tr("The migration has been checked. %1"))
                 .arg(end.summary.totals)});
    // Its totals do not tell whether the check has passed.
    else if (m_lastRequest.isSideResult && end.message.isEmpty())
        m_document.messages().post(
            {Tone::Accent,
             Tr::tr("The live site has been checked. The verdicts are in Rehearsal, under “After the release”.")});
    else if (end.summary.mayNeedSignIn)
        m_document.messages().post({Tone::Caution, end.summary.whyOnePage, Tr::tr("Sign in…"),
                                    [this] { emit signInWanted(m_lastRequest.address); }});
    else if (const auto& obstacle = end.summary.obstacle)
        m_document.messages().post({Tone::Caution, obstacle->description, labelOf(obstacle->workaround),
                                    [this, obstacle] { crawlAgainPast(*obstacle); }});
    else if (end.summary.mayNeedRendering)
        m_document.messages().post({Tone::Caution, end.summary.whyOnePage, labelOf(Workaround::Render),
                                    [this] { crawlAgainPast({Workaround::Render}); }});
    else if (!end.summary.whyOnePage.isEmpty())
        m_document.messages().post({Tone::Caution, end.summary.whyOnePage});
    else
        m_document.messages().post({Tone::Good, end.message.isEmpty()
                                                    ? Tr::tr("The crawl has ended. %1").arg(end.summary.totals)
                                                    : end.message});
}

Message CrawlControl::messageWithRemedy(const CrawlEnd& end)
{
    const auto againWith = [this](bool Settings::* setting, bool value) {
        return [this, setting, value] {
            m_settings.*setting = value;
            tryAgain();
        };
    };
    switch (end.remedy) {
    case StartFailure::Remedy::CrawlOtherSite:
        return {Tone::Caution, end.message, Tr::tr("Crawl %1").arg(toQString(end.otherSite.hostAndPort())),
                [this, site = end.otherSite] {
                    // The settings were meant for this very site, but no excuse for a certificate or a robots.txt was.
                    m_inheritedSettings = Settings();
                    m_settings.acceptBadCertificate = false;
                    m_settings.obeyRobots = true;
                    start(site.toString());
                }};
    case StartFailure::Remedy::SignIn:
        return {
            Tone::Bad,
            end.kind == CrawlEnd::Kind::NoPage
                ? end.message
                : Tr::tr(
                      "The last crawl of this site was signed in, and credentials are never stored. Give them again, or confirm that there are none."),
            Tr::tr("Sign in…"), [this] { emit signInWanted(m_lastRequest.address); }};
    case StartFailure::Remedy::SignInAgain:
    case StartFailure::Remedy::CorrectLogin:
        return {Tone::Bad, end.message, Tr::tr("Sign in…"), [this] { emit signInWanted(m_lastRequest.address); }};
    case StartFailure::Remedy::SignInInBrowser:
        return {Tone::Caution, end.message, Tr::tr("Sign in in a browser window"), [this] {
                    Credentials credentials = m_logins.of(m_lastRequest.address).credentials;
                    credentials.form = {.url = credentials.form.url, .inBrowser = true};
                    m_logins.give(m_lastRequest.address, credentials);
                    tryAgain();
                }};
    case StartFailure::Remedy::AcceptCertificate:
        return {Tone::Bad, end.message, Tr::tr("I trust this site: crawl anyway"),
                againWith(&Settings::acceptBadCertificate, true)};
    case StartFailure::Remedy::IgnoreRobots:
        return {Tone::Bad, end.message, Tr::tr("It is my site: ignore robots.txt"),
                againWith(&Settings::obeyRobots, false)};
    case StartFailure::Remedy::TrustProject:
        return {Tone::Caution, end.message + ' ' + Tr::tr("Accept them, or change them in the settings."),
                Tr::tr("Accept them and crawl"), [this] {
                    CrawlRequest trusting = m_lastRequest;
                    trusting.trustsProject = true;
                    launch(trusting);
                }};
    case StartFailure::Remedy::None:
        break;
    }
    return {Tone::Bad, end.message};
}

// The crawl stays in its project, ready to resume.
void CrawlControl::abandonRun()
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
    m_document.setCrawling(state != State::Idle);
    emit stateChanged();
}

} // namespace sitewalk
