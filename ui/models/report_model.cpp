#include "models/report_model.h"

#include "base/tr.h"
#include "models/table_source.h"
#include "tables/cell_filter.h"
#include "url/typed_address.h"
#include "widgets/data_table.h"
#include "widgets/look.h"

#include <QThreadPool>

namespace sitewalk {
namespace {

constexpr int rowsInBlock = 128;
constexpr int blocksKept = 32;
// A view keeps 16 bytes for each row, and getting fresh memory for millions at once would stall the window.
constexpr int mostRowsAddedAtOnce = 100'000;

std::span<const RowKey> keysOfBlock(const std::vector<RowKey>& keys, int block)
{
    const std::size_t first = std::min<std::size_t>(std::size_t{rowsInBlock} * block, keys.size());
    return std::span(keys).subspan(first, std::min<std::size_t>(rowsInBlock, keys.size() - first));
}

// A row that has gone since its key was read comes back without cells.
std::vector<Row> rowsInOrder(RowSource& source, std::span<const RowKey> keys)
{
    std::vector<Row> ordered(keys.size());
    for (std::size_t start = 0; start < keys.size(); start += rowsInBlock) {
        const auto part = keys.subspan(start, std::min<std::size_t>(rowsInBlock, keys.size() - start));
        for (Row& row : source.rows(part))
            ordered[start + (std::ranges::find(part, row.key) - part.begin())] = std::move(row);
    }
    return ordered;
}

} // namespace

ReportModel::ReportModel(TableSource& source, QObject* parent)
    : RowModel(source.report().columns, parent),
      m_source(source),
      m_blocks(blocksKept),
      m_pacer([this] { readOrdering(); })
{
    m_growth.setSingleShot(true);
    m_growth.callOnTimeout(this, &ReportModel::showMoreRows);
}

ReportModel::~ReportModel()
{
    for (const Cancel& read : {m_cancelOrdering, m_cancelBlockReads, m_cancelCopying})
        read.request();
}

void ReportModel::setQuery(const Query& query)
{
    m_query = query;
    m_loading = true;
    m_pacer.readNow();
}

void ReportModel::clear()
{
    m_blockInSight = 0;
    setQuery({});
}

void ReportModel::readAsText(std::vector<RowKey> keys, std::vector<std::size_t> columns,
                             const std::function<void(const QString&)>& done)
{
    const auto read = [all = m_source.report().columns, wanted = std::move(keys), chosen = std::move(columns)](
                          RowSource& source) { return rowsAsText(all, chosen, rowsInOrder(source, wanted)); };
    m_source.read(TableSource::Lane::Ordering, m_query, m_cancelCopying, read, done);
}

void ReportModel::readRowsOf(std::vector<RowKey> keys, const std::function<void(const std::vector<Row>&)>& done)
{
    const auto read = [wanted = std::move(keys)](RowSource& source) { return rowsInOrder(source, wanted); };
    m_source.read(TableSource::Lane::Ordering, m_query, m_cancelCopying, read, done);
}

const Row* ReportModel::rowAt(int row) const
{
    if (row < 0 || row >= rowCount())
        return nullptr;
    m_blockInSight = row / rowsInBlock;
    if (const std::vector<Row>* rows = m_blocks.object(m_blockInSight))
        return &(*rows)[row % rowsInBlock];
    const_cast<ReportModel*>(this)->requestBlock(m_blockInSight);
    return nullptr;
}

void ReportModel::readOrdering()
{
    std::exchange(m_cancelOrdering, {}).request();
    if (!m_source.canRead(m_query)) {
        adopt({});
        return;
    }
    // The rows in sight come with the ordering, so that a refresh does not blink.
    const auto read = [inSight = m_blockInSight, cancel = m_cancelOrdering](RowSource& source) {
        Ordering ordering;
        ordering.keys = source.orderedKeys(cancel);
        for (const int block : {inSight - 1, inSight, inSight + 1}) {
            if (block >= 0 && !keysOfBlock(ordering.keys, block).empty())
                ordering.blocks[block] = rowsInOrder(source, keysOfBlock(ordering.keys, block));
        }
        return ordering;
    };
    m_source.read(TableSource::Lane::Ordering, m_query, m_cancelOrdering, read,
                  [this](Ordering ordering) { adopt(std::move(ordering)); });
}

void ReportModel::adopt(Ordering ordering)
{
    m_loading = false;
    m_pacer.readEnded();
    if (!m_growth.isActive())
        emit aboutToReorder();
    const QList<int> outdated = m_blocks.keys();
    replaceRows(std::min(rowCount(), static_cast<int>(ordering.keys.size())), [&] {
        std::exchange(m_cancelBlockReads, {}).request();
        m_requestedBlocks.clear();
        m_blocks.clear();
        // Giving so much memory back takes a while too.
        if (auto former = std::exchange(m_keys, std::move(ordering.keys)); std::ssize(former) > mostRowsAddedAtOnce)
            QThreadPool::globalInstance()->start([dropped = std::move(former)] {});
        for (auto& [block, rows] : ordering.blocks)
            keepBlock(block, std::move(rows));
    });
    for (const int block : outdated + m_blocks.keys())
        announceRows(block * rowsInBlock, (block + 1) * rowsInBlock - 1);
    showMoreRows();
}

void ReportModel::showMoreRows()
{
    const int all = static_cast<int>(m_keys.size());
    replaceRows(std::min(all, rowCount() + mostRowsAddedAtOnce), [] {});
    if (rowCount() < all) {
        m_growth.start(0);
        return;
    }
    m_growth.stop();
    emit reordered();
}

void ReportModel::requestBlock(int block)
{
    if (!m_source.canRead(m_query) || m_requestedBlocks.contains(block))
        return;
    m_requestedBlocks.insert(block);
    const auto keys = keysOfBlock(m_keys, block);
    const auto read = [wanted = std::vector(keys.begin(), keys.end())](RowSource& source) {
        return rowsInOrder(source, wanted);
    };
    m_source.read(TableSource::Lane::Rows, m_query, m_cancelBlockReads, read, [this, block](std::vector<Row> rows) {
        m_requestedBlocks.remove(block);
        keepBlock(block, std::move(rows));
        announceRows(block * rowsInBlock, (block + 1) * rowsInBlock - 1);
    });
}

void ReportModel::keepBlock(int block, std::vector<Row> rows)
{
    m_blocks.insert(block, new std::vector<Row>(std::move(rows)));
}

QVariant ReportModel::data(const QModelIndex& index, int role) const
{
    const Row* row = index.isValid() ? rowAt(index.row()) : nullptr;
    if (!row || row->cells.empty())
        return RowModel::data(index, role);
    if (const auto& hides = m_source.report().hidesCell;
        role == Qt::DisplayRole && hides && hides(*row, index.column()))
        return QString();
    const Column& column = m_source.report().columns[index.column()];
    const Cell& cell = row->cells[index.column()];
    const CrawlRecord* crawl = m_source.crawl();
    if (role == DataTable::barRole && column.limit && crawl && cell != Cell())
        return numberInCell(cell) / std::max(crawl->settings.*column.limit, 1);
    // An import may just lack the column.
    const bool isMissing =
        column.marksMissing && crawl && crawl->kind != CrawlKind::Import && exportText(column, cell).isEmpty();
    if (isMissing && (role == Qt::DisplayRole || role == DataTable::badgeRole))
        return role == Qt::DisplayRole ? QVariant(Tr::tr("Missing")) : QVariant(raw(Tone::Bad));
    if (role == Qt::DisplayRole && (column.type == ColumnType::Url || m_source.report().quotesUrlsInTexts)) {
        const QString origin = m_source.hiddenOrigin();
        QString text = displayText(column, cell);
        if (!origin.isEmpty() && column.type != ColumnType::Url)
            text.replace(origin + '/', "/");
        else if (!origin.isEmpty() && text.startsWith(origin + '/'))
            text.remove(0, origin.size());
        return withLettersDecoded(text);
    }
    return RowModel::data(index, role);
}

} // namespace sitewalk
