#include "crawl/history_stage.h"

#include "model/log_values.h"

namespace sitewalk {

HistoryStage::HistoryStage(Database& project, const CrawlRecord& crawl, int factsVersion, AdmitStage& admit,
                           Dispatcher& dispatcher, Workers& workers, TrapWatch& traps, Recorder& recorder)
    : m_crawl(crawl),
      m_admit(admit),
      m_dispatcher(dispatcher),
      m_workers(workers),
      m_traps(traps),
      m_recorder(recorder),
      m_earlier(project, crawl, factsVersion)
{
}

void HistoryStage::attachKnownVersion(Job& job)
{
    job.known = job.internal ? m_earlier.versionOf(job.id) : nullptr;
}

void HistoryStage::compare(const Job& job, const Response& response, const Changed& changed)
{
    const qsizetype maxBytes = bytesInMegabytes(m_crawl.settings.maxPageMegabytes);
    const auto proceed = [this, job, response, changed](bool isUnchanged) {
        if (isUnchanged) {
            keep(job, response);
        } else if (job.known->leavesNothingToRead(response)) {
            qCDebug(logCrawl) << "retried" << job.url << "(it may have changed, and the reply has no body)";
            Job plain = job;
            plain.known.reset();
            m_dispatcher.putBack(std::move(plain));
        } else {
            changed(job, response);
        }
    };
    m_workers.run([known = job.known, response, maxBytes] { return known->isConfirmedBy(response, maxBytes); },
                  proceed);
}

void HistoryStage::keep(const Job& job, const Response& response)
{
    const KnownVersion& known = *job.known;
    qCDebug(logCrawl) << "unchanged" << job.url << QString("(since crawl %1)").arg(raw(known.crawl));
    const bool isRepeat =
        known.isPage && m_traps.observe(job.url, known.content, known.fingerprint) == TrapWatch::Content::Repeated;
    const auto headers = known.headersAfter(response);
    m_recorder.record({.url = job.id,
                       .internal = true,
                       .place = job.place,
                       .visit = {.outcome = Outcome::Fetched,
                                 .headers = headers.value_or(Headers()),
                                 .wireSize = response.wireSize,
                                 .responseTime = response.time,
                                 .fetchedAt = response.requestedAt},
                       .kept = KeptContent{known.crawl, !headers}});
    if (m_crawl.kind == CrawlKind::Site)
        discoverKeptLinks(job, isRepeat);
    m_recorder.flush();
    m_dispatcher.close(job);
}

void HistoryStage::discoverKeptLinks(const Job& job, bool isRepeat)
{
    for (const StoredLink& link : m_earlier.linksOf(*job.known, job.id)) {
        const Discovery discovery = discoveryThrough(link, job.place, job.known->isPage, isRepeat);
        // Asked first, because an address costs a query.
        if (link.target != UrlId::None && m_admit.isNews(link.target, discovery))
            m_admit.discover(m_earlier.addressOf(link.target), link.target, discovery, link.anchor);
    }
}

// Release 0.1 kept each spelling of a URL as a page of its own. Only one of them goes on.
std::vector<UrlId> HistoryStage::pagesToRevisit()
{
    std::vector<UrlId> pages = m_earlier.pagesToRevisit();
    const std::vector<UrlId>& respelled = m_recorder.laterSpellings();
    std::erase_if(pages, [&](UrlId page) { return std::ranges::binary_search(respelled, page); });
    return pages;
}

void HistoryStage::favourKnownPages()
{
    const Settings& settings = m_crawl.settings;
    if (!settings.maxUrls || settings.maxDepth)
        return;
    std::vector<UrlId> pages = pagesToRevisit();
    // A fifth of the limit is left for finding new pages.
    pages.resize(std::min<std::size_t>(pages.size(), *settings.maxUrls * std::int64_t{4} / 5));
    int urgency = static_cast<int>(pages.size());
    for (const UrlId page : pages)
        m_admit.favour(m_earlier.addressOf(page), page, urgency--);
}

void HistoryStage::revisitKnownPages()
{
    m_hasRevisited = true;
    for (const UrlId page : pagesToRevisit()) {
        if (m_recorder.stateOf(page).outcome)
            continue;
        if (const Url url = m_earlier.addressOf(page); !url.isEmpty() && m_crawl.scope.contains(url)) {
            qCDebug(logCrawl) << "revisited" << url << "(an earlier crawl knew it, and no link led there)";
            m_admit.discover(url, page, {});
        }
    }
    m_recorder.flush();
    m_dispatcher.wake();
}

} // namespace sitewalk
