#pragma once

#include "browser/render_task.h"
#include "crawl/admission.h"
#include "crawl/dispatcher.h"
#include "crawl/extracted_reply.h"
#include "crawl/robots_cache.h"

#include <QCache>

namespace sitewalk {

// Why the settings keep a page in the browser from making that request, if they do.
std::optional<RequestFault> refusalOfPageRequest(const Request& request, const Settings& settings, const Scope& scope,
                                                 const Admission& admission);

// Makes the requests of rendered pages by the crawl's own rules, and keeps scripts and style sheets for the next page.
class PageLoader {
public:
    using Loaded = std::function<void(const PageFile&)>;

    PageLoader(const ExtractionContext& extraction, const Scope& scope, const Admission& admission, RobotsCache& robots,
               Dispatcher& dispatcher)
        : m_settings(extraction.settings),
          m_standIn(extraction.standIn),
          m_scope(scope),
          m_admission(admission),
          m_robots(robots),
          m_dispatcher(dispatcher)
    {
    }

    void load(PageRequest asked, const Loaded& loaded);

private:
    void loadCode(const Request& request, const Loaded& loaded);
    void send(const Request& request, const Loaded& loaded);

    const Settings& m_settings;
    const StandIn& m_standIn;
    const Scope& m_scope;
    const Admission& m_admission;
    RobotsCache& m_robots;
    Dispatcher& m_dispatcher;
    QCache<QString, PageFile> m_code{64 << 20};
    std::map<std::string, std::vector<Loaded>> m_awaitedCode;
};

} // namespace sitewalk
