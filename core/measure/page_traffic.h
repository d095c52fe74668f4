#pragma once

#include "measure/paced_loader.h"

#include <set>

namespace sitewalk {

// Answers all that one page and its frames ask for, and keeps the page from leaving.
class PageTraffic {
public:
    // failed is called if the browser does not get the page itself.
    PageTraffic(Tab& tab, const MeasuredSite& site, Url page, EmulatedConnection::Limits limits, std::string userAgent,
                std::function<void(const Note&)> failed);

    // The session is that of the tab or of a frame.
    void onEvent(const QString& session, const QString& method, const QJsonObject& parameters);

    const PacedLoader& loader() const { return m_loader; }
    bool hasAskedForPage() const { return m_hops > 0; }
    const std::optional<QByteArray>& html() const { return m_html; }
    std::optional<EmulatedConnection::Time> loadedAt() const { return m_loadedAt; }
    // For how long no request has run. Those of data are left out if the page is taken to poll.
    EmulatedConnection::Time quietTime(bool countsData) const;

private:
    void intercept(const QString& session);
    void onRequest(const QString& session, const QJsonObject& paused);
    void loadPage(const QString& id, const Request& request);
    std::optional<Note> faultOfPage(const Url& url, const Response& response) const;

    Tab& m_tab;
    const Url m_page;
    std::function<void(const Note&)> m_failed;
    int m_hops = 0;
    std::optional<QByteArray> m_html;
    std::optional<EmulatedConnection::Time> m_loadedAt;
    std::set<std::string> m_unsizedImages;
    PacedLoader m_loader;
};

} // namespace sitewalk
