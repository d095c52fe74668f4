#include "crawl/admit_stage.h"

namespace sitewalk {
namespace {

bool isNewAsAlternate(const Discovery& before, const Discovery& now)
{
    return now.flags.testFlag(Discovery::AsAlternate) && !before.flags.testFlag(Discovery::AsAlternate);
}

} // namespace

AdmitStage::AdmitStage(const CrawlRecord& crawl, const Admission& admission, const RobotsCache& robots,
                       Recorder& recorder, Dispatcher& dispatcher)
    : m_crawl(crawl), m_admission(admission), m_robots(robots), m_recorder(recorder), m_dispatcher(dispatcher)
{
}

Status AdmitStage::resume(Database& project)
{
    // The settings may have changed since the earlier run, so all that it left is judged again.
    Status loaded = m_recorder.load(project, m_crawl.id, [this](const Url& url, UrlId id) {
        const Recorder::UrlState state = m_recorder.stateOf(id);
        if (state.note == NoteCode::ShutOut)
            m_dispatcher.blockDetector().believeCanary();
        if (state.outcome == Outcome::Queued || state.note == NoteCode::ShutOut ||
            state.note == NoteCode::PastUrlLimit || Admission::canBeReconsidered(state.note))
            admit({.url = url, .id = id, .place = state.discovery});
    });
    m_requested = m_recorder.count(Outcome::Fetched) + m_recorder.count(Outcome::Failed);
    return loaded;
}

// What would be known of the URL, if that can still make a difference.
std::optional<Discovery> AdmitStage::mergedIfOpen(UrlId id, const Discovery& discovery) const
{
    const Recorder::UrlState& before = m_recorder.stateOf(id);
    if (!before.outcome)
        return discovery;
    const bool isWaiting = before.outcome == Outcome::Queued && !before.taken;
    const bool mayYetBeAdmitted = before.outcome == Outcome::Skipped && Admission::canBeReconsidered(before.note);
    return isWaiting || mayYetBeAdmitted ? std::optional(merged(before.discovery, discovery)) : std::nullopt;
}

bool AdmitStage::isNews(UrlId id, const Discovery& discovery) const
{
    const Recorder::UrlState& before = m_recorder.stateOf(id);
    const auto place = mergedIfOpen(id, discovery);
    return place ? !before.outcome || place != before.discovery : isNewAsAlternate(before.discovery, discovery);
}

void AdmitStage::discover(const Url& url, UrlId id, const Discovery& discovery, std::string_view anchor,
                          const CookieTrail& cookies)
{
    const auto place = mergedIfOpen(id, discovery);
    if (place && (isNews(id, discovery) || m_admission.wouldSignOut(url, anchor)))
        admit({.url = url, .id = id, .place = *place, .cookies = cookies}, anchor);
    if (!place && isNewAsAlternate(m_recorder.stateOf(id).discovery, discovery) && !m_crawl.scope.contains(url)) {
        m_unreadAlternates.insert(raw(id));
        readAgainIfAlternate(url, id);
    }
}

void AdmitStage::readAgainIfAlternate(const Url& url, UrlId id)
{
    const Recorder::UrlState& state = m_recorder.stateOf(id);
    if (state.outcome == Outcome::Fetched && m_unreadAlternates.remove(raw(id)))
        admit({.url = url,
               .id = id,
               .place = {state.discovery.level, state.discovery.hops, state.discovery.flags | Discovery::AsAlternate}});
}

void AdmitStage::favour(const Url& url, UrlId id, int urgency)
{
    m_urgency[raw(id)] = urgency;
    if (const auto place = mergedIfOpen(id, {}))
        admit({.url = url, .id = id, .place = *place});
}

// Queues the URL or lists it as skipped. An earlier job for it becomes void.
void AdmitStage::admit(Job job, std::string_view anchor)
{
    job.internal = m_crawl.scope.contains(job.url);
    job.urgency = m_urgency.value(raw(job.id));
    const std::optional<Note> skip = m_admission.reasonToSkip(job.url, job.internal, job.place, anchor);
    VisitRow row{.url = job.id, .internal = job.internal, .place = job.place};
    if (skip) {
        // That robots.txt forbids a URL matters more than that we would not have followed the link.
        const auto refusal = skip->code == NoteCode::Excluded ? std::nullopt : m_robots.refusal(job.url);
        row.visit = refusal && refusal->outcome == Outcome::Blocked ? *refusal
                                                                    : Visit{.outcome = Outcome::Skipped, .note = skip};
    }
    const Recorder::UrlState& stored = m_recorder.stateOf(job.id);
    const bool hasOtherOutcome = stored.outcome != row.visit.outcome || stored.note != skip.value_or(Note()).code;
    if (skip && hasOtherOutcome)
        logRefusal(job.url, row.visit);
    if (hasOtherOutcome || stored.discovery != job.place)
        m_recorder.record(std::move(row));
    if (!skip)
        m_dispatcher.add(std::move(job));
}

bool AdmitStage::isVoid(const Job& job) const
{
    const Recorder::UrlState& state = m_recorder.stateOf(job.id);
    return state.outcome != Outcome::Queued || state.taken || state.discovery != job.place;
}

std::optional<Note> AdmitStage::lateReasonToSkip(const Job& job, bool isExemptFromLimit) const
{
    if (const auto limit = m_crawl.settings.maxUrls; limit && m_requested >= *limit && !isExemptFromLimit)
        return Note{NoteCode::PastUrlLimit, QString::number(*limit)};
    // Its trap may have shown itself while it waited.
    if (job.place.flags.testFlag(Discovery::FromRepeat))
        return m_admission.reasonToSkip(job.url, job.internal, job.place);
    return std::nullopt;
}

void AdmitStage::markRequested(const Job& job)
{
    m_recorder.stateOf(job.id).taken = true;
    ++m_requested;
}

} // namespace sitewalk
