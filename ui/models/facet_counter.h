#pragma once

#include "models/refresh_pacer.h"
#include "tables/table.h"

#include <QObject>

namespace sitewalk {

class TableSource;

// Counts the rows behind each facet of a table, off the UI thread.
class FacetCounter : public QObject {
    Q_OBJECT

public:
    FacetCounter(TableSource& source, QObject* parent);
    ~FacetCounter() override { m_cancel.request(); }
    Q_DISABLE_COPY_MOVE(FacetCounter)

    // What the user has typed or chosen plays no part, so the counts hold still while they filter.
    void setQuery(const Query& query);
    void refresh() { m_pacer.request(); }

signals:
    // Nothing while they are not known.
    void counted(const std::optional<sitewalk::FacetCounts>& counts);

private:
    void read();

    TableSource& m_source;
    std::optional<Query> m_query;
    Cancel m_cancel;
    RefreshPacer m_pacer;
};

} // namespace sitewalk
