#include "measure/page_measurer.h"

#include "base/await_result.h"
#include "base/logging.h"
#include "login/sign_in.h"
#include "measure/machine_load.h"
#include "measure/measure_task.h"
#include "measure/repeats.h"
#include "model/log_values.h"
#include "net/session.h"

namespace sitewalk {
namespace {

constexpr std::chrono::seconds patienceWithBrowser{20};

template <class Result>
const Result* comparableResult(const std::optional<Measured<Result>>& earlier, Device device)
{
    return earlier && earlier->result && earlier->device == device ? &*earlier->result : nullptr;
}

} // namespace

PageMeasurer::PageMeasurer(const MeasuredSite& site, const QString& browser, const MeasureOptions& options,
                           Cancel cancel)
    : m_site(site),
      m_options(options),
      m_cancel(std::move(cancel)),
      m_tabs(browser, patienceWithBrowser, [this](const Error& error) { m_loaded(error); })
{
}

Status PageMeasurer::signIn()
{
    const Access& access = m_site.access;
    // A person is not asked again while the window has a session.
    if (!access.session || (access.login.inBrowser && !access.session->landingPage().isEmpty()))
        return {};
    if (const auto refusal = access.session->refusal())
        return *refusal;
    const auto signedIn = awaitResult<SignedIn>(m_cancel, [&](const auto& done) {
        SignIn::Task task{loginPageOf(access), access, m_site.settings, headersOf(m_site.bot), done};
        return access.login.inBrowser ? signInInBrowser(std::move(task)) : signInWithForm(std::move(task));
    });
    if (!signedIn || signedIn->likelyRefusal) {
        const Error& error = signedIn ? *signedIn->likelyRefusal : signedIn.error();
        if (error.kind == Error::Kind::LoginRefused)
            access.session->noteRefusal(error);
        return error;
    }
    access.session->begin(signedIn->cookies, signedIn->landingPage);
    return {};
}

Result<PageMeasurement> PageMeasurer::measure(const Url& page, const PageMeasurement& earlier)
{
    auto measured = load(page, m_options);
    if (!measured)
        return measured;
    if (auto& speed = measured->speed;
        speed && speed->result && !speed->note &&
        needsMoreLoads(*speed->result, comparableResult(earlier.speed, m_options.device))) {
        if (const Status repeated = repeatSpeed(page, *speed->result); !repeated)
            return repeated.error();
    }
    const auto* earlierIssues = comparableResult(earlier.accessibility, m_options.device);
    if (auto& checked = measured->accessibility;
        checked && checked->result && earlierIssues && hasNewViolation(*checked->result, *earlierIssues)) {
        // In the same way, or what appears late would be missed.
        const auto second = load(page, m_options);
        if (!second)
            return second;
        if (second->accessibility->result)
            confirmNewViolations(*checked->result, *earlierIssues, *second->accessibility->result);
    }
    return measured;
}

Status PageMeasurer::repeatSpeed(const Url& page, SpeedFigures& figures)
{
    constexpr int furtherLoads = 2;
    std::vector<SpeedFigures> loads{figures};
    for (int done = 0; done < furtherLoads; ++done) {
        const auto again = load(page, {.speed = true, .accessibility = false, .device = m_options.device});
        if (!again)
            return again.error();
        if (again->speed->result && !again->speed->note)
            loads.push_back(*again->speed->result);
    }
    figures = medianOf(std::move(loads));
    return {};
}

Result<PageMeasurement> PageMeasurer::load(const Url& page, const MeasureOptions& options)
{
    const bool wasBusy = options.speed && (m_isBusy ? *m_isBusy : staysBusy());
    qCInfo(logBrowser) << "measuring" << page;
    auto measured = awaitResult<PageMeasurement>(m_cancel, [&](const auto& done) {
        m_loaded = done;
        m_tabs.add(
            measureTask(m_site, page, options, [this](const PageMeasurement& measurement) { m_loaded(measurement); }));
        return std::monostate();
    });
    m_loaded = [](const Result<PageMeasurement>&) {};
    if (measured && options.speed) {
        m_isBusy = staysBusy();
        if (measured->speed->result)
            measured->speed->result->wasBusy = wasBusy || *m_isBusy;
    }
    return measured;
}

// It is tried between loads, when no page runs. The browser itself is busy for a moment after it has closed a tab.
bool PageMeasurer::staysBusy()
{
    using namespace std::chrono_literals;
    constexpr int mostTrials = 6;
    for (int trial = 0; trial < mostTrials && !m_cancel.requested(); ++trial) {
        QEventLoop pause;
        QTimer::singleShot(150ms, &pause, &QEventLoop::quit);
        pause.exec();
        if (!isMachineBusy())
            return false;
    }
    return true;
}

} // namespace sitewalk
