#include "workflow/crawl_run.h"

#include "workflow/crawl_session.h"

namespace sitewalk {

CrawlRun::CrawlRun(const CrawlRequest& request, QObject* parent) : QObject(parent), m_session(new CrawlSession)
{
    m_session->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_session, &QObject::deleteLater);
    connect(m_session, &CrawlSession::preparing, this, &CrawlRun::preparing);
    connect(m_session, &CrawlSession::started, this, &CrawlRun::started);
    connect(m_session, &CrawlSession::progressed, this, &CrawlRun::progressed);
    connect(m_session, &CrawlSession::crawlDelayFound, this, &CrawlRun::crawlDelayFound);
    connect(m_session, &CrawlSession::remarked, this, &CrawlRun::remarked);
    connect(m_session, &CrawlSession::columnsInDoubt, this, &CrawlRun::columnsInDoubt);
    connect(m_session, &CrawlSession::halted, this, &CrawlRun::halted);
    connect(m_session, &CrawlSession::analysing, this, &CrawlRun::analysing);
    connect(m_session, &CrawlSession::ended, this, &CrawlRun::ended);
    m_thread.setObjectName("crawl");
    m_thread.start();
    post([request](CrawlSession& session) { session.begin(request); });
}

CrawlRun::~CrawlRun()
{
    m_session->cancelAnalysis();
    post([](CrawlSession& session) {
        session.interrupt();
        session.thread()->quit();
    });
    m_thread.wait();
}

void CrawlRun::setPaused(bool paused)
{
    post([paused](CrawlSession& session) { session.setPaused(paused); });
}

void CrawlRun::changeSpeed(const Settings& settings)
{
    post([settings](CrawlSession& session) { session.changeSpeed(settings); });
}

void CrawlRun::stop()
{
    post(&CrawlSession::finish);
}

void CrawlRun::cancelAnalysis()
{
    m_session->cancelAnalysis();
}

void CrawlRun::interrupt()
{
    cancelAnalysis();
    post(&CrawlSession::interrupt);
}

void CrawlRun::post(std::function<void(CrawlSession&)> action)
{
    QMetaObject::invokeMethod(
        m_session, [session = m_session, act = std::move(action)] { act(*session); }, Qt::QueuedConnection);
}

} // namespace sitewalk
