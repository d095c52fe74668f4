#pragma once

#include "crawl/progress.h"
#include "overview/crawl_summary.h"
#include "workflow/crawl_plan.h"

#include <QObject>
#include <QThread>

namespace sitewalk {

struct CrawlEnd {
    enum class Kind {
        Finished,    // Also at a limit, or by stop().
        Interrupted, // It can be resumed.
        Refused,     // The request or the project could not be used.
        NoPage,      // The start URL led to no page.
        Halted,      // The server shut the crawler out, or stayed unreachable. It can be resumed.
        CannotWrite,
        Busy,     // Another crawl or task holds the project.
        FileGone, // The project was moved or deleted.
    };

    Kind kind = Kind::Finished;
    QString message;
    CrawlSummary summary;
    StartFailure::Remedy remedy = StartFailure::Remedy::None;
    Url otherSite; // Where the start URL redirects, if that is why it led to no page.
};

class CrawlSession;

// A crawl from the request to the closed project, on a thread of its own. No method waits for the disk or the
// network, except the destructor, which interrupts the crawl and waits until the project is closed.
class CrawlRun : public QObject {
    Q_OBJECT

public:
    explicit CrawlRun(const CrawlRequest& request, QObject* parent = nullptr);
    ~CrawlRun() override;
    Q_DISABLE_COPY_MOVE(CrawlRun)

    void setPaused(bool paused);
    void changeSpeed(const Settings& settings);
    // Finishes the crawl as partial.
    void stop();
    // Leaves the crawl ready to resume, or, if it has ended, cancels its analysis.
    void interrupt();
    // Now or once it begins. The requests go on.
    void cancelAnalysis();

signals:
    // The project is being upgraded, an interrupted crawl is being ended, or something holds up a write.
    void preparing(const QString& step, double share);
    // The project now holds this crawl.
    void started(const sitewalk::CrawlRecord& crawl, bool resumed, const std::shared_ptr<sitewalk::Project>& project);
    void progressed(const sitewalk::CrawlProgress& progress);
    void crawlDelayFound(sitewalk::Seconds delay);
    void remarked(const QString& remark);
    void columnsInDoubt();
    // A live crawl has paused itself.
    void halted(const QString& cause);
    void analysing(const QString& step, double share);
    // The last signal, sent once the project is closed.
    void ended(const sitewalk::CrawlEnd& end);

private:
    void post(std::function<void(CrawlSession&)> action);

    QThread m_thread;
    CrawlSession* m_session; // Lives on m_thread, and ends with it.
};

} // namespace sitewalk
