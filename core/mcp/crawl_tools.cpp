#include "mcp/crawl_tools.h"

#include "audit/results.h"
#include "catalogue/catalogue.h"
#include "mcp/audit_tools.h"
#include "net/session.h"
#include "overview/cause_list.h"
#include "workflow/unattended_crawl.h"

#include <QDeadlineTimer>
#include <QThreadPool>

#include <future>

namespace sitewalk::mcp {
namespace {

using namespace std::chrono_literals;

// Clients give up on a call after a minute.
constexpr int usualSecondsToWait = 40;

// One crawl at a time. It goes on after the call that began it has answered.
class BackgroundCrawl {
public:
    BackgroundCrawl(CrawlRequest access, Url site) : m_access(std::move(access)), m_site(std::move(site)) {}
    ~BackgroundCrawl()
    {
        m_cancel.request();
        m_thread.waitForDone();
    }
    Q_DISABLE_COPY_MOVE(BackgroundCrawl)

    Result<Answer> begin(const CrawlMode& mode, const Arguments& arguments, const Cancel& cancel)
    {
        if (m_end.valid() && m_end.wait_for(0s) != std::future_status::ready)
            return Error{"A crawl is still running. The tool crawl_status waits for it, or stops it."};
        const auto request = requestFor(mode, cancel);
        if (!request)
            return request.error();
        m_cancel = {};
        m_request = *request;
        const Progress progress{m_cancel, [this](const QString& step, double share) {
                                    const std::scoped_lock lock(m_mutex);
                                    m_step = describeStep(step, share);
                                }};
        const auto task =
            std::make_shared<std::packaged_task<EndedCrawl()>>(std::bind_front(crawlToEnd, *request, progress));
        m_end = task->get_future();
        m_thread.start([task] { (*task)(); });
        auto answer = await(arguments, cancel);
        if (cancel.requested())
            m_cancel.request();
        return answer;
    }

    Result<Answer> await(const Arguments& arguments, const Cancel& cancel)
    {
        if (!m_end.valid())
            return Error{"No crawl has been started."};
        if (arguments.isTrue("stop"))
            m_cancel.request();
        const QDeadlineTimer deadline(std::chrono::seconds(arguments.number("wait").value_or(usualSecondsToWait)));
        while (m_end.wait_for(50ms) != std::future_status::ready) {
            if (deadline.hasExpired() || cancel.requested()) {
                const std::scoped_lock lock(m_mutex);
                return Answer{"The crawl is still running, and the tool crawl_status waits for it. " + m_step};
            }
        }
        return answerOf(m_end.get());
    }

private:
    Result<CrawlRequest> requestFor(const CrawlMode& mode, const Cancel& cancel) const
    {
        const auto opened = openForReading(m_access.project, {cancel});
        const auto audit = opened ? crawlToRead(*opened) : opened.error();
        if (!audit)
            return audit.error();
        CrawlRequest request = recrawlRequest(m_access.project, *audit);
        request.address = m_site.toString();
        request.trustsProject = m_access.trustsProject;
        request.credentials = m_access.credentials;
        request.dropsCredentials = m_access.dropsCredentials;
        request.session = m_session;
        request.mode = mode;
        request.copied = audit->id;
        request.restart = !endsInInterruptedAudit(opened->crawls);
        if (request.copiesLastCrawl() && !request.restart)
            return Error{"The last crawl is running or was interrupted. The tool crawl resumes it; then recheck."};
        return request;
    }

    QStringList outcomesOfCauses(CrawlId recheck) const
    {
        const auto* causes = m_request.as<RecheckCause>();
        const auto opened = causes ? openForReading(m_request.project) : Error();
        const auto crawl = opened ? opened->crawl(static_cast<int>(raw(recheck))) : opened.error();
        if (!crawl || !opened->crawl(static_cast<int>(raw(crawl->basedOn))))
            return {};
        QStringList lines;
        for (const int cause : causes->numbers) {
            const Check* check = checkOfCause(*opened->database, allChecks(), crawl->basedOn, cause);
            const CauseOutcome outcome = outcomeOfRecheck(*opened->database, *crawl, {cause});
            lines << QString("What was cause %1 (%2) is %3. Of its pages or targets: %4")
                         .arg(QString::number(cause), check ? check->texts.title : QString(),
                              outcome.isFixed() ? "fixed" : "not fixed", describeOutcome(outcome));
        }
        const Comparison comparison({*opened->database, *opened->crawl(static_cast<int>(raw(crawl->basedOn)))},
                                    {*opened->database, *crawl}, false);
        for (const ListedCause& cause : compareCauseLists(comparison, {}).open) {
            if (cause.isNew && cause.line.severity != Severity::Notice)
                lines << QString("Cause %1 (%2) is new.")
                             .arg(QString::number(cause.line.number), cause.line.check->texts.title);
        }
        lines << "A recheck keeps the URLs that nothing links to any more. The tool crawl drops them.";
        return lines;
    }

    Answer answerOf(const EndedCrawl& ended) const
    {
        const QString details =
            (ended.remarks + QStringList{ended.end.message, ended.end.summary.totals}).join('\n').trimmed();
        if (ended.end.kind == CrawlEnd::Kind::Finished)
            return {
                QString("Crawl %1 has ended. The causes are numbered anew, so list them again.").arg(raw(ended.crawl)) +
                    '\n' + outcomesOfCauses(ended.crawl).join('\n'),
                details};
        if (ended.end.kind == CrawlEnd::Kind::Interrupted)
            return {"The crawl was stopped. The tool crawl goes on from there."};
        return {ended.end.remedy == StartFailure::Remedy::None
                    ? "The crawl failed."
                    : "The crawl failed. Only the user can change its settings, or start this server with credentials.",
                details, true};
    }

    const CrawlRequest m_access;
    const Url m_site;
    const std::shared_ptr<Session> m_session = std::make_shared<Session>();
    CrawlRequest m_request;
    Cancel m_cancel;
    std::shared_future<EndedCrawl> m_end;
    std::mutex m_mutex;
    QString m_step;
    QThreadPool m_thread;
};

} // namespace

std::vector<Tool> crawlTools(const CrawlRequest& access, const Url& site)
{
    const auto crawl = std::make_shared<BackgroundCrawl>(access, site);
    const Parameter wait{.name = "wait",
                         .type = Parameter::Type::Number,
                         .description =
                             QString("The seconds to wait for the end. By default %1. The crawl goes on afterwards.")
                                 .arg(usualSecondsToWait),
                         .most = 600};
    return {
        {"recheck",
         "Recheck causes",
         "Fetches only the URLs of some causes again, and tells how many are fixed. The fix must be served at the crawled site's URL by then.",
         {{.name = "causes",
           .type = Parameter::Type::Numbers,
           .description = "Their numbers in the tool causes.",
           .isRequired = true,
           .least = 1},
          wait},
         [crawl](const Arguments& arguments, const Cancel& cancel) {
             return crawl->begin(RecheckCause{arguments.numbers("causes")}, arguments, cancel);
         },
         true},
        {"crawl",
         "Crawl the site again",
         "Crawls the project's site with the settings of its latest audit, and adds that crawl to the project.",
         {wait},
         std::bind_front(&BackgroundCrawl::begin, crawl, FollowLinks()),
         true},
        {"crawl_status",
         "Wait for the crawl",
         "Waits for the crawl or the recheck that is running, and tells how it has ended.",
         {wait, {"stop", Parameter::Type::Boolean, "Interrupts it."}},
         std::bind_front(&BackgroundCrawl::await, crawl),
         true}};
}

} // namespace sitewalk::mcp
