#pragma once

#include "bench/shop_pages.h"
#include "bench/web_server.h"

namespace sitewalk::bench {

// The site of the benchmarks: a shop of any size on loopback, of which every count is known in advance.
class Shop {
public:
    explicit Shop(const ShopShape& shape);

    const ShopShape& shape() const { return m_shape; }
    const WebServer& server() const { return m_server; }
    QString address() const { return m_server.origin() + '/'; }

    // Changes the text, and so the ETag, of another 2% of the pages.
    void publishEdition() { ++m_edition; }
    qint64 notModifiedReplies() const { return m_notModifiedReplies; }
    // For URLs that robots.txt forbids.
    qint64 forbiddenRequests() const { return m_forbiddenRequests; }

private:
    using Reply = WebServer::Reply;

    Reply replyTo(const WebServer::Request& request);
    Reply pageReply(int page, const WebServer::Request& request, const QByteArray& origin);
    QByteArray sitemapIndex(const QByteArray& origin) const;
    QByteArray sitemap(int part, const QByteArray& origin) const;
    int revisionOf(int page) const;

    ShopShape m_shape;
    ShopPages m_pages;
    QByteArray m_photo;
    std::atomic_int m_edition = 0;
    std::atomic<qint64> m_notModifiedReplies = 0;
    std::atomic<qint64> m_forbiddenRequests = 0;
    WebServer m_server; // Last, since its thread uses the others.
};

} // namespace sitewalk::bench
