#pragma once

#include "browser/tab_pool.h"
#include "crawl/extracted_reply.h"
#include "crawl/page_loader.h"
#include "crawl/workers.h"

namespace sitewalk {

// Runs a page in the browser, and extracts its facts again from the DOM.
class RenderStage {
public:
    using Rendered = std::function<void(ExtractedReply)>;

    RenderStage(const ExtractionContext& extraction, const Scope& scope, const Admission& admission,
                RobotsCache& robots, Dispatcher& dispatcher, Workers& workers);

    // Clears what killed runs have left, and finds the browser if the settings ask for rendering. onUnusable is called
    // if it then keeps failing.
    Status prepare(std::function<void(const Error&)> onUnusable);

    bool wants(const Job& job, const ExtractedReply& raw) const;
    void render(const Url& url, const Response& response, const ExtractedReply& raw, const Rendered& done);
    // No further page should be fetched while this holds.
    bool isFull() const { return m_tabs && m_tabs->isFull(); }

private:
    const ExtractionContext& m_extraction;
    Dispatcher& m_dispatcher;
    Workers& m_workers;
    PageLoader m_loader;
    std::optional<TabPool> m_tabs;
};

} // namespace sitewalk
