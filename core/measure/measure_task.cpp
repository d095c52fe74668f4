#include "measure/measure_task.h"

#include "base/tr.h"
#include "measure/axe_run.h"
#include "measure/page_scripts.h"
#include "measure/page_traffic.h"
#include "measure/speed_reading.h"

namespace sitewalk {
namespace {

using namespace std::chrono_literals;

constexpr auto shortQuiet = 1s;
// Time to Interactive waits as long. It is also what catches a banner that a timer brings in.
constexpr auto quietOfScriptedPage = 5s;
// From the load event. After that, a page that still fetches data or runs long tasks is taken to do so for ever.
constexpr auto longestSettling = 15s;
constexpr auto timeToAnswer = 10s;

PageMeasurement withoutResults(const MeasureOptions& options, const std::optional<Note>& note)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    PageMeasurement measurement;
    if (options.speed)
        measurement.speed = {.device = options.device, .at = now, .note = note};
    if (options.accessibility)
        measurement.accessibility = {.device = options.device, .at = now, .note = note};
    return measurement;
}

// One load of one page. It is a child of its tab.
class MeasuredLoad : public QObject {
public:
    MeasuredLoad(Tab& tab, const MeasuredSite& site, Url page, const MeasureOptions& options,
                 std::function<void(const PageMeasurement&)> done)
        : QObject(&tab), m_tab(tab), m_site(site), m_page(std::move(page)), m_options(options), m_done(std::move(done))
    {
        m_deadline.setSingleShot(true);
        m_deadline.callOnTimeout(this, [this] { std::exchange(m_onDeadline, {})(); });
        m_watch.callOnTimeout(this, &MeasuredLoad::watchLoading);
        unlessDoneIn(m_tab.timeToGetReady(), [this] { m_tab.giveUpBrowser(Tr::tr("it loads no page")); });
        m_tab.listen(std::bind_front(&MeasuredLoad::onEvent, this));
        m_tab.call("Browser.getVersion", {}, [this](const QJsonObject& version) {
            m_userAgent = m_device.userAgent(version["product"].toString().section('/', 1));
            emulateDevice();
        });
    }

private:
    void unlessDoneIn(Seconds time, std::function<void()> then)
    {
        m_onDeadline = std::move(then);
        m_deadline.start(std::chrono::ceil<std::chrono::milliseconds>(time));
    }

    void emulateDevice()
    {
        m_tab.call("Page.enable");
        poseAs(m_tab, m_userAgent, m_site.bot.acceptLanguage);
        m_tab.call("Emulation.setDeviceMetricsOverride", {{"width", m_device.screen.width()},
                                                          {"height", m_device.screen.height()},
                                                          {"deviceScaleFactor", m_device.pixelRatio},
                                                          {"mobile", m_device.isMobile}});
        m_tab.call("Emulation.setTouchEmulationEnabled", {{"enabled", m_device.isMobile}});
        m_tab.call("Page.addScriptToEvaluateOnNewDocument",
                   {{"source", "window.open = () => null; window.print = () => {}"}});
        m_tab.call("Page.addScriptToEvaluateOnNewDocument",
                   {{"source", pageScript("speed_probe.js")}, {"worldName", ownWorld}},
                   [this](const QJsonObject&) { navigate(); });
    }

    void navigate()
    {
        m_tab.call("Emulation.setCPUThrottlingRate", {{"rate", m_options.speed ? m_device.cpuSlowdown : 1}},
                   [this](const QJsonObject&) {
                       m_traffic.emplace(
                           m_tab, m_site, m_page, m_options.speed ? m_device.connection : EmulatedConnection::Limits(),
                           m_userAgent, [this](const Note& note) { finishWithout(note, Tab::Outcome::Done); });
                       m_tab.call("Page.navigate", {{"url", m_page.toString()}}, [this](const QJsonObject& result) {
                           if (result.contains("errorText"))
                               finishWithout({NoteCode::AnswersOtherwiseNow, result["errorText"].toString()},
                                             Tab::Outcome::Done);
                       });
                       m_watch.start(100ms);
                   });
    }

    void onEvent(const QString& method, const QJsonObject& parameters)
    {
        if (method == "Page.javascriptDialogOpening")
            m_tab.tryCall("Page.handleJavaScriptDialog", {{"accept", false}});
        else if (m_traffic)
            m_traffic->onEvent(m_tab.session(), method, parameters);
    }

    void watchLoading()
    {
        if (m_traffic->hasAskedForPage() && !m_isAsking)
            m_deadline.stop(); // The request has a timeout of its own.
        if (!m_traffic->html() || m_isAsking)
            return;
        const auto now = m_traffic->loader().now();
        const auto loadedAt = m_traffic->loadedAt();
        // The emulated connection may make a heavy page take longer than any one request may.
        const bool isDownloading = m_traffic->quietTime(false) < shortQuiet;
        if (now > m_site.settings.timeout * (isDownloading ? 2 : 1) && (!loadedAt || isDownloading)) {
            m_note =
                Note{NoteCode::StillLoading, QString::number(std::chrono::floor<std::chrono::seconds>(now).count())};
            read();
            return;
        }
        if (!loadedAt)
            return;
        const bool hasSettledTooLong = now - *loadedAt > longestSettling;
        const auto quiet = std::min(now - *loadedAt, m_traffic->quietTime(!hasSettledTooLong));
        if (quiet < (hasSettledTooLong ? shortQuiet : m_neededQuiet))
            return;
        ask("speedProbe.activity()", [this, quiet, hasSettledTooLong](const QJsonObject& activity) {
            if (m_options.speed && activity["mayChange"].toBool())
                m_neededQuiet = quietOfScriptedPage;
            const std::chrono::duration<double, std::milli> sinceLongTask(activity["sinceLongTask"].toDouble());
            if (hasSettledTooLong || (quiet >= m_neededQuiet && sinceLongTask >= m_neededQuiet))
                read();
        });
    }

    // A page whose script never ends gives no answer.
    void ask(const QString& expression, const std::function<void(const QJsonObject&)>& then)
    {
        m_isAsking = true;
        const auto patience = std::min<Seconds>(timeToAnswer, m_site.settings.timeout);
        unlessDoneIn(patience, [this, patience] {
            finishWithout({NoteCode::PageHung, QString::number(patience.count())}, Tab::Outcome::Failed);
        });
        m_tab.call(
            "Page.createIsolatedWorld", {{"frameId", m_tab.mainFrame()}, {"worldName", ownWorld}},
            [this, expression, then](const QJsonObject& world) {
                m_tab.call(
                    "Runtime.evaluate",
                    {{"expression", expression}, {"contextId", world["executionContextId"]}, {"returnByValue", true}},
                    [this, then](const QJsonObject& evaluated) {
                        m_isAsking = false;
                        m_deadline.stop();
                        if (evaluated.contains("exceptionDetails"))
                            m_tab.fail({evaluated["exceptionDetails"]["exception"]["description"].toString()});
                        else
                            then(evaluated["result"]["value"].toObject());
                    });
            });
    }

    void read()
    {
        m_watch.stop();
        m_measurement = withoutResults(m_options, m_note);
        if (!m_options.speed) {
            ask("speedProbe.activity()", [this](const QJsonObject&) { checkAccessibility(); });
            return;
        }
        ask("speedProbe.read()", [this](const QJsonObject& probe) {
            MeasuredSpeed& speed = *m_measurement.speed;
            speed.withheldRequests = withheldRequests();
            speed.result =
                figuresOf({probe, m_traffic->loader().requests(), *m_traffic->html(), m_site.access.standIn}, m_device);
            if (!speed.result->fcp && !speed.note)
                speed.note = Note{NoteCode::NothingPainted};
            takeScreenshot();
        });
    }

    // The figures hold without a picture.
    void takeScreenshot()
    {
        unlessDoneIn(timeToAnswer, [this] {
            finishAxe(Note{NoteCode::PageHung, QString::number(timeToAnswer.count())}, Tab::Outcome::Failed);
        });
        m_tab.call("Emulation.setCPUThrottlingRate", {{"rate", 1}});
        m_tab.tryCall(
            "Page.captureScreenshot", {{"format", "jpeg"}, {"quality", 90}}, [this](const Result<QJsonObject>& shot) {
                m_deadline.stop();
                if (shot)
                    m_measurement.speed->result->screenshot =
                        screenshotToStore(QByteArray::fromBase64((*shot)["data"].toString().toLatin1()), m_device);
                checkAccessibility();
            });
    }

    void checkAccessibility()
    {
        if (!m_options.accessibility) {
            finish(Tab::Outcome::Done);
            return;
        }
        const Seconds patience = 2 * m_site.settings.timeout;
        unlessDoneIn(patience, [this, patience] {
            finishAxe(Note{NoteCode::AxeTooSlow, QString::number(patience.count())}, Tab::Outcome::Failed);
        });
        runAxe(m_tab, [this](const Result<std::vector<AxeIssue>>& issues) {
            m_measurement.accessibility->withheldRequests = withheldRequests();
            if (issues)
                m_measurement.accessibility->result = *issues;
            finishAxe(issues ? m_note : Note{NoteCode::AxeFailed, issues.error().message}, Tab::Outcome::Done);
        });
    }

    int withheldRequests() const
    {
        return static_cast<int>(std::ranges::count_if(m_traffic->loader().requests(), &TimedRequest::isWithheld));
    }

    void finishAxe(const std::optional<Note>& note, Tab::Outcome outcome)
    {
        if (m_measurement.accessibility)
            m_measurement.accessibility->note = note;
        finish(outcome);
    }

    void finishWithout(const Note& note, Tab::Outcome outcome)
    {
        m_measurement = withoutResults(m_options, note);
        finish(outcome);
    }

    void finish(Tab::Outcome outcome)
    {
        m_watch.stop();
        m_deadline.stop();
        m_tab.finish(std::bind_front(m_done, m_measurement), outcome);
    }

    Tab& m_tab;
    const MeasuredSite& m_site;
    const Url m_page;
    const MeasureOptions m_options;
    const DeviceProfile m_device = DeviceProfile::of(m_options.device);
    std::function<void(const PageMeasurement&)> m_done;
    std::string m_userAgent;
    std::optional<PageTraffic> m_traffic;
    QTimer m_watch;
    QTimer m_deadline;
    std::function<void()> m_onDeadline;
    std::chrono::seconds m_neededQuiet = shortQuiet;
    bool m_isAsking = false;
    std::optional<Note> m_note;
    PageMeasurement m_measurement;
};

} // namespace

BrowserTask measureTask(const MeasuredSite& site, const Url& page, const MeasureOptions& options,
                        const std::function<void(const PageMeasurement&)>& done)
{
    return {.run = [&site, url = page.withoutUserInfo(), options,
                    done](Tab& tab) { new MeasuredLoad(tab, site, url, options, done); },
            .failed =
                [options, done](const Error& error) {
                    done(withoutResults(options, Note{NoteCode::BrowserFailed, error.message}));
                }};
}

} // namespace sitewalk
