#include "models/facet_counter.h"

#include "models/table_source.h"

namespace sitewalk {

FacetCounter::FacetCounter(TableSource& source, QObject* parent)
    : QObject(parent), m_source(source), m_pacer([this] { read(); })
{
}

void FacetCounter::setQuery(const Query& query)
{
    const Query whole{.crawl = query.crawl,
                      .subject = query.subject,
                      .depth = query.depth,
                      .cause = query.cause,
                      .folder = query.folder,
                      .segment = query.segment};
    if (std::exchange(m_query, whole) == whole)
        return;
    emit counted(std::nullopt);
    m_pacer.readNow();
}

void FacetCounter::read()
{
    std::exchange(m_cancel, {}).request();
    // A menu's target has as many inlinks as the site has pages, and the user may only be passing over its row.
    if (m_source.report().facets.empty() || !m_query || m_query->subject != UrlId::None ||
        !m_source.canRead(*m_query)) {
        m_pacer.readEnded();
        return;
    }
    m_source.read(
        TableSource::Lane::Summaries, *m_query, m_cancel,
        [cancel = m_cancel](RowSource& rows) { return rows.countFacets(cancel); },
        [this](const FacetCounts& counts) {
            m_pacer.readEnded();
            emit counted(counts);
        });
}

} // namespace sitewalk
