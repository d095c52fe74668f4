#pragma once

#include "crawl/reply_pipeline.h"
#include "engines/page_verdict.h"
#include "model/explained_target.h"

#include <map>

namespace sitewalk {

struct UrlExplanation {
    Url url;
    ExtractedReply reply;
    EngineVerdicts verdicts; // In the order of allEngines.
    // What they rest on, for a caller that knows more of the site.
    PageSignals page;
    EngineRobots robots;
    std::optional<ExplainedTarget> target = {}; // The end of its redirects, or else its canonical.
};

// Fetches one URL by the stages of a crawl, with no project, and gives its facts and each engine's verdict. Besides
// robots.txt it asks for what the verdicts rest on: the targets of the URL's redirects and of its canonical.
// It makes no site checks, so it does not tell a soft 404 by the site's page for a made-up address.
// It belongs to one thread, which needs an event loop. Destroying it gives up.
class UrlExplainer : public QObject {
public:
    using Done = std::function<void(const Result<UrlExplanation>&)>;

    // The hosts of the URL and of access.site count as internal. done is called once, never from inside this call,
    // and may destroy this object. It gets an error only if the browser cannot be used.
    UrlExplainer(Url url, ExtractionContext extraction, const Access& access, Done done);

private:
    void request(const Url& url, const Discovery& discovery, const CookieTrail& cookies = {});
    bool clearToSend(Job& job);
    void take(const Url& url, ExtractedReply reply, const CookieTrail& cookies = {});
    void onHalted(const Halt& halt, const std::vector<Job>& jobs);
    void end(Result<UrlExplanation> result);

    UrlExplanation explanation() const;
    // It returns their end, if they have one.
    Url describeRedirects(PageSignals& page) const;
    const ExtractedReply* replyOf(const Url& url) const;
    const EngineRobots& robotsOf(const Url& url) const;

    struct Requested {
        Discovery discovery;
        std::optional<ExtractedReply> reply = {};
    };

    const Url m_url;
    const ExtractionContext m_extraction;
    Done m_done; // Empty once it has ended.
    Scope m_scope;
    Workers m_workers;
    const TrapWatch m_noTraps;
    Admission m_admission;
    Dispatcher m_dispatcher;
    RobotsCache m_robots;
    ReplyPipeline m_pipeline;
    std::map<std::string, Requested> m_requested;
    std::map<std::string, EngineRobots> m_engineRobots; // By origin.
};

} // namespace sitewalk
