#pragma once

#include "models/background.h"
#include "models/crawl_control.h"
#include "models/document.h"

namespace sitewalk {

// For a request that was refused until the user accepts a setting or signs in. Nothing for any other error.
std::optional<Message> messageWithRemedy(const Error& error, CrawlControl& control, const QString& acceptLabel,
                                         const std::function<void()>& accept);

// Runs one request to the open site at a time, off the UI thread. A newer one takes the place of the one before.
class SiteRequests : public QObject {
    Q_OBJECT

public:
    SiteRequests(Document& document, CrawlControl& control, QObject* parent);
    ~SiteRequests() override { cancel(); }
    Q_DISABLE_COPY_MOVE(SiteRequests)

    // done gets the Result of work(const CrawlRequest&, const CrawlRecord&, const Progress&). If the user has to accept
    // a setting or sign in first, a message offers that too. There must be a crawl on show.
    template <class Work, class Done>
    void run(const QString& address, const Work& work, const Done& done, bool trustsProject = false)
    {
        cancel();
        CrawlRequest request = m_control.requestOfOpenSite(address);
        request.trustsProject = request.trustsProject || trustsProject;
        const auto fetch = [work, request, crawl = *m_document.shownCrawl(), stop = m_cancel] {
            return work(request, crawl, Progress{stop});
        };
        inBackground(this, fetch, [=, this, stop = m_cancel](const auto& result) {
            if (stop.requested())
                return;
            if (!result)
                offerRemedy(result.error(), [=, this] { run(address, work, done, true); });
            done(result);
        });
    }

    void cancel() { std::exchange(m_cancel, {}).request(); }

private:
    void offerRemedy(const Error& error, const std::function<void()>& runTrusting);

    Document& m_document;
    CrawlControl& m_control;
    Cancel m_cancel;
};

} // namespace sitewalk
