#pragma once

#include "models/refresh_pacer.h"
#include "models/row_model.h"

#include <QCache>
#include <QSet>
#include <QTimer>

#include <map>

namespace sitewalk {

class TableSource;

// A report as a table. It holds only the order of the rows and a few blocks of them; its source does the rest.
class ReportModel : public RowModel {
    Q_OBJECT

public:
    explicit ReportModel(TableSource& source, QObject* parent = nullptr);
    ~ReportModel() override;
    Q_DISABLE_COPY_MOVE(ReportModel)

    // The rows of the old query stay until those of the new one are ready. Without a crawl there are none.
    void setQuery(const Query& query);
    void clear();
    void refresh() { m_pacer.request(); }
    void refreshNow() { m_pacer.readNow(); }
    const Query& query() const { return m_query; }
    bool isLoading() const { return m_loading || m_growth.isActive(); }

    const std::vector<RowKey>& keys() const { return m_keys; }
    // For the clipboard.
    void readAsText(std::vector<RowKey> keys, std::vector<std::size_t> columns,
                    const std::function<void(const QString&)>& done);

    // In that order, whether or not they are in sight.
    void readRowsOf(std::vector<RowKey> keys, const std::function<void(const std::vector<Row>&)>& done);

    const Row* rowAt(int row) const override;
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    // Between these two, a row's place may change while its key stays.
    void aboutToReorder();
    void reordered();

private:
    struct Ordering {
        std::vector<RowKey> keys;
        std::map<int, std::vector<Row>> blocks;
    };

    void readOrdering();
    void adopt(Ordering ordering);
    void showMoreRows();
    void requestBlock(int block);
    void keepBlock(int block, std::vector<Row> rows);

    TableSource& m_source;
    Query m_query;
    std::vector<RowKey> m_keys;
    QCache<int, std::vector<Row>> m_blocks;
    QSet<int> m_requestedBlocks;
    mutable int m_blockInSight = 0;
    Cancel m_cancelOrdering;
    Cancel m_cancelBlockReads;
    Cancel m_cancelCopying;
    bool m_loading = false;
    QTimer m_growth; // It runs while the view has fewer rows than there are keys.
    RefreshPacer m_pacer;
};

} // namespace sitewalk
