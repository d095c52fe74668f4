#include "models/report_model.h"

#include "models/document.h"

namespace sitewalk {
namespace {

constexpr int rowsInBlock = 128;
constexpr int blocksKept = 32;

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

ReportModel::ReportModel(Document& document, const Report& report, QObject* parent)
    : RowModel(report.columns, parent), m_document(document), m_report(report), m_blocks(blocksKept), m_pacer([this] {
          readOrdering();
      })
{
}

ReportModel::~ReportModel()
{
    m_ordering.request();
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
    const auto read = [report = &m_report, query = m_query, wanted = std::move(keys),
                       chosen = std::move(columns)](Database& database) {
        return rowsAsText(report->columns, chosen, rowsInOrder(*report->open(database, *report, query), wanted));
    };
    if (ProjectReader* reader = m_document.reader())
        reader->read(ProjectReader::Lane::Ordering, this, read, done);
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
    std::exchange(m_ordering, {}).request();
    ProjectReader* reader = m_document.reader();
    if (!reader || m_query.crawl == CrawlId::None) {
        adopt({});
        return;
    }
    // The rows in sight come with the ordering, so that a refresh does not blink.
    const auto read = [report = &m_report, query = m_query, inSight = m_blockInSight,
                       cancel = m_ordering](Database& database) {
        Ordering ordering;
        if (cancel.requested())
            return ordering;
        const std::unique_ptr<RowSource> source = report->open(database, *report, query);
        ordering.keys = source->orderedKeys(cancel);
        for (const int block : {inSight - 1, inSight, inSight + 1}) {
            if (block >= 0 && !keysOfBlock(ordering.keys, block).empty())
                ordering.blocks[block] = rowsInOrder(*source, keysOfBlock(ordering.keys, block));
        }
        return ordering;
    };
    reader->read(ProjectReader::Lane::Ordering, this, read, [this, cancel = m_ordering](Ordering ordering) {
        if (!cancel.requested())
            adopt(std::move(ordering));
    });
}

void ReportModel::adopt(Ordering ordering)
{
    m_loading = false;
    m_pacer.readEnded();
    emit aboutToReorder();
    const QList<int> outdated = m_blocks.keys();
    replaceRows(static_cast<int>(ordering.keys.size()), [&] {
        std::exchange(m_blockReads, {}).request();
        m_requestedBlocks.clear();
        m_blocks.clear();
        m_keys = std::move(ordering.keys);
        for (auto& [block, rows] : ordering.blocks)
            keepBlock(block, std::move(rows));
    });
    for (const int block : outdated + m_blocks.keys())
        announceRows(block * rowsInBlock, (block + 1) * rowsInBlock - 1);
    emit reordered();
}

void ReportModel::requestBlock(int block)
{
    ProjectReader* reader = m_document.reader();
    if (!reader || m_requestedBlocks.contains(block))
        return;
    m_requestedBlocks.insert(block);
    const auto keys = keysOfBlock(m_keys, block);
    const auto read = [report = &m_report, query = m_query, wanted = std::vector(keys.begin(), keys.end()),
                       cancel = m_blockReads](Database& database) {
        return cancel.requested() ? std::vector<Row>() : rowsInOrder(*report->open(database, *report, query), wanted);
    };
    reader->read(ProjectReader::Lane::Rows, this, read, [this, block, cancel = m_blockReads](std::vector<Row> rows) {
        if (cancel.requested())
            return;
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
    QVariant value = RowModel::data(index, role);
    const CrawlRecord* crawl =
        role == Qt::DisplayRole && m_report.shortensAddresses ? m_document.shownCrawl() : nullptr;
    if (crawl)
        value = value.toString().replace(toQString(crawl->homeUrl.origin()) + '/', "/");
    return value;
}

} // namespace sitewalk
