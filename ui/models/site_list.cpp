#include "models/site_list.h"

#include "models/background.h"
#include "models/project_folder.h"
#include "platform/desktop_session.h"
#include "schedule/schedule_store.h"

#include <QFileInfo>

namespace sitewalk {

SiteList::SiteList()
{
    using namespace std::chrono_literals;
    // Not a watch of the file: a run can also die, or become overdue.
    m_scheduleWatch.callOnTimeout(this, &SiteList::refreshIfSchedulesChanged);
    m_scheduleWatch.start(2s);
    backgroundPool().start([] {
        if (QFileInfo::exists(schedulesPath()))
            rememberDesktopSession();
    });
}

void SiteList::refresh()
{
    m_isReading = true;
    inBackground(
        this, [paths = recentProjects(), known = Reading{m_cards, m_states}] { return readAll(paths, known); },
        [this, number = ++m_lastRefresh](Reading reading) {
            if (number == m_lastRefresh)
                takeReading(std::move(reading));
        });
}

void SiteList::takeReading(Reading reading)
{
    m_isReading = false;
    const bool wasRead = std::exchange(m_hasBeenRead, true);
    m_cards = std::move(reading.cards);
    m_states = std::move(reading.states);
    const auto before = std::exchange(m_schedules, reading.schedules);
    emit changed();
    for (const auto& [path, now] : reading.schedules) {
        if ((before.contains(path) ? before.at(path).schedule.state.lastRun : std::nullopt) !=
                now.schedule.state.lastRun &&
            wasRead)
            emit scheduledRunChanged(path);
    }
    if (std::exchange(m_problem, reading.problem) != reading.problem && !m_problem.isEmpty())
        emit schedulesUnreadable(m_problem);
    for (const auto& use : std::exchange(m_waiting, {}))
        use();
}

void SiteList::refreshIfSchedulesChanged()
{
    inBackground(this, loadSchedules, [this](const Result<Schedules>& schedules) {
        const auto isKnown = [this](const Schedule& schedule) {
            const Scheduled now{schedule, ScheduleStatus::of(schedule)};
            return std::ranges::any_of(m_schedules, [&](const auto& known) { return known.second == now; });
        };
        const auto isStillThere = [&](const auto& known) {
            return std::ranges::count(*schedules, known.second.schedule) > 0;
        };
        if (schedules && !m_isReading &&
            !(std::ranges::all_of(*schedules, isKnown) && std::ranges::all_of(m_schedules, isStillThere)))
            refresh();
    });
}

const SiteList::Scheduled* SiteList::scheduleOf(const QString& path) const
{
    const auto found = m_schedules.find(path);
    return found == m_schedules.end() ? nullptr : &found->second;
}

void SiteList::whenRead(const std::function<void()>& use)
{
    if (m_isReading)
        m_waiting.push_back(use);
    else
        use();
}

const SiteCard* SiteList::siteOf(const Url& url) const
{
    const auto found = std::ranges::find_if(m_cards, [&](const SiteCard& card) {
        return card.crawl && !card.crawl->homeUrl.isEmpty() && card.crawl->scope.contains(url);
    });
    return found == m_cards.end() ? nullptr : &*found;
}

SiteList::Reading SiteList::readAll(QStringList paths, const Reading& known)
{
    (paths << automaticProjects()).removeDuplicates();
    Reading reading;
    const auto schedules = loadSchedules();
    reading.problem = schedules ? QString() : schedules.error().message;
    QStringList realPaths;
    std::ranges::transform(std::as_const(paths), std::back_inserter(realPaths), scheduledPathOf);
    for (const Schedule& schedule : schedules ? *schedules : Schedules()) {
        const QString path = paths.value(realPaths.indexOf(schedule.project), schedule.project);
        if (!paths.contains(path))
            paths << path;
        reading.schedules[path] = {schedule, ScheduleStatus::of(schedule)};
    }
    for (const QString& path : std::as_const(paths)) {
        const QFileInfo file(path);
        // It may be on a disk that is not plugged in, so it is not forgotten.
        if (!file.exists() && !reading.schedules.contains(path))
            continue;
        const FileState state = reading.states[path] = {file.lastModified(), file.size()};
        const auto card = std::ranges::find(known.cards, path, &SiteCard::path);
        const bool isUnchanged =
            card != known.cards.end() && known.states.at(path) == state && !QFileInfo::exists(path + "-wal");
        reading.cards.push_back(isUnchanged ? *card : loadSiteCard(path));
    }
    const auto newest = [&](const SiteCard& card) {
        const auto scheduled = reading.schedules.find(card.path);
        const Tone tone = scheduled == reading.schedules.end() ? Tone::Muted : scheduled->second.status.tone;
        return std::tuple(tone == Tone::Bad, tone == Tone::Caution, card.crawledAt);
    };
    std::ranges::stable_sort(reading.cards, std::greater(), newest);
    return reading;
}

} // namespace sitewalk
