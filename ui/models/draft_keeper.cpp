#include "models/draft_keeper.h"

#include "models/background.h"
#include "models/document.h"

#include <algorithm>

namespace sitewalk {

DraftKeeper::DraftKeeper(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(300);
    m_pause.callOnTimeout(this, &DraftKeeper::writeNow);
}

bool DraftKeeper::canKeep() const
{
    return m_document.project() && !m_document.project()->whyNotUpgraded() &&
           std::ranges::any_of(m_document.crawls(), [](const CrawlRecord& crawl) {
               return crawl.state != CrawlState::FailedToStart && !crawl.homeUrl.isEmpty();
           });
}

void DraftKeeper::keep(ProjectChange write, std::function<void()> ifNotKept)
{
    if (m_project != m_document.project())
        writeNow();
    if (!std::exchange(m_project, m_document.project()))
        m_document.tasks().beginChange();
    m_write = std::move(write);
    m_ifNotKept = std::move(ifNotKept);
    if (!m_pause.isActive())
        m_pause.start();
}

void DraftKeeper::writeNow()
{
    if (!m_project)
        return;
    m_pause.stop();
    const auto written = m_document.tasks().enqueue(std::exchange(m_project, {}), m_write);
    m_document.tasks().endChange(true);
    inBackground(
        this, [written] { return written.get(); },
        [failed = m_ifNotKept](const Status& status) {
            if (!status && failed)
                failed();
        });
}

} // namespace sitewalk
