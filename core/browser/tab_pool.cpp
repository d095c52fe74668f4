#include "browser/tab_pool.h"

#include "base/tr.h"

#include <utility>
#include <vector>

namespace sitewalk {
namespace {

constexpr int mostFailedStarts = 2;
constexpr int mostFailuresInARow = 3;
// With the resets. Its process grows with each page.
constexpr int mostTasksOfTab = 60;

} // namespace

TabPool::TabPool(QString program, std::chrono::seconds patience, std::function<void(const Error&)> onUnusable)
    : m_program(std::move(program)), m_patience(patience), m_onUnusable(std::move(onUnusable))
{
}

void TabPool::add(BrowserTask task)
{
    m_waiting.push_back({std::move(task)});
    openTabs();
}

// A suspect runs alone, so that a second death is its own.
bool TabPool::hasRoomForNext() const
{
    return m_open.empty() ||
           (m_open.size() < mostTabs && !m_waiting.front().isSuspect && !m_open.begin()->second.isSuspect);
}

void TabPool::openTabs()
{
    while (!m_isUnusable && !m_waiting.empty() && hasRoomForNext()) {
        if (!m_browser)
            m_browser = std::make_unique<Browser>(m_program, m_patience, std::bind_front(&TabPool::onDeath, this));
        Tab::Target target;
        if (!m_idle.empty()) {
            target = std::move(m_idle.back());
            m_idle.pop_back();
        }
        open(std::move(m_waiting.front()), std::move(target));
        m_waiting.pop_front();
    }
}

void TabPool::open(Entry waiting, Tab::Target target)
{
    const int number = ++m_lastTab;
    Entry& entry = m_open[number] = std::move(waiting);
    entry.stallsBefore = m_browser->stalls();
    const auto failed = [this, number, tell = entry.task.failed](const Error& error) {
        closeWhenAlive(number, Tab::Outcome::Failed, std::bind_front(tell, error));
    };
    entry.tab = std::make_unique<Tab>(
        *m_browser, Tab::Hooks{entry.task.run, std::bind_front(&TabPool::closeWhenAlive, this, number), failed},
        std::move(target));
}

// A page that hangs looks like a browser that is frozen, so a failure counts only once the browser has answered.
// If it dies first, the task runs again instead.
void TabPool::closeWhenAlive(int number, Tab::Outcome outcome, const std::function<void()>& then)
{
    const auto close = [this, number, outcome, then] { closeTab(number, outcome, then); };
    if (outcome == Tab::Outcome::Failed)
        m_browser->send({}, "Browser.getVersion", {}, [close](const Result<QJsonObject>&) { close(); });
    else // Queued, because the tab itself asks for this.
        QMetaObject::invokeMethod(this, close, Qt::QueuedConnection);
}

void TabPool::closeTab(int number, Tab::Outcome outcome, const std::function<void()>& then)
{
    auto closed = m_open.extract(number);
    if (!closed)
        return;
    m_failuresInARow = 0;
    Entry& entry = closed.mapped();
    const bool isKept = outcome == Tab::Outcome::Done &&
                        (entry.isReset || (entry.task.reset && entry.tab->tasksBefore() < mostTasksOfTab));
    Tab::Target target = isKept ? entry.tab->release() : Tab::Target();
    entry.tab.reset();
    if (isKept && entry.isReset)
        m_idle.push_back(std::move(target));
    else if (isKept)
        open({.task = {entry.task.reset, [](const Error&) {}}, .isReset = true}, std::move(target));

    if (!entry.isReset && outcome == Tab::Outcome::Failed && m_browser->stalls() > entry.stallsBefore &&
        !std::exchange(entry.hasBeenExcused, true))
        m_waiting.push_front(std::move(entry));
    else
        then();
    openTabs();
}

void TabPool::onDeath(const Browser::Death& death)
{
    std::vector<BrowserTask> culprits;
    bool hasNewSuspect = false;
    for (auto& [number, entry] : std::exchange(m_open, {})) {
        const bool mayBeCause = !death.wasGivenUp && entry.tab->hasOpened();
        entry.tab.reset();
        if (entry.isReset)
            continue;
        if (mayBeCause && std::exchange(entry.isSuspect, true)) {
            culprits.push_back(std::move(entry.task));
        } else {
            hasNewSuspect = hasNewSuspect || mayBeCause;
            m_waiting.push_front(std::move(entry));
        }
    }
    m_idle.clear();
    const bool hasStarted = m_browser->hasEverAnswered();
    // It is still at work, telling of its death.
    m_browser->setParent(this);
    m_browser.release()->deleteLater();

    // The two deaths under one page count as one, so that a page or two cannot end the crawl.
    m_failuresInARow += hasNewSuspect ? 0 : 1;
    m_isUnusable = m_failuresInARow >= (hasStarted ? mostFailuresInARow : mostFailedStarts);
    if (m_isUnusable) {
        m_onUnusable(
            {(hasStarted ? Tr::tr("The browser %1 keeps failing: %2") : Tr::tr("The browser %1 does not start: %2"))
                 .arg(m_program, death.cause)});
        return;
    }
    for (const BrowserTask& task : culprits)
        task.failed({Tr::tr("The browser has died twice on this page.")});
    openTabs();
}

} // namespace sitewalk
