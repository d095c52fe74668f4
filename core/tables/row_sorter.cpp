#include "tables/row_sorter.h"

#include "base/ascii.h"
#include "base/case_folding.h"
#include "tables/cell_filter.h"

#include <QtEndian>

#include <bit>

namespace sitewalk {
namespace {

// Its bytes, from the highest, compare as the numbers do.
std::uint64_t comparableBits(double number)
{
    const auto bits = std::bit_cast<std::uint64_t>(number + 0.0);
    return number < 0 ? ~bits : bits | std::uint64_t{1} << 63;
}

} // namespace

void RowSorter::add(RowKey key, const Cell& cell)
{
    if (std::holds_alternative<std::monostate>(cell)) {
        m_emptyRows.push_back(key);
        return;
    }
    if (cell != m_lastCell) {
        m_lastCell = cell;
        m_keysOfRuns.startList(m_valueStarts.size() - 1);
        appendValue(cell);
        m_valueStarts.push_back(m_values.size());
    }
    m_keysOfRuns.add(key);
}

void RowSorter::appendValue(const Cell& cell)
{
    const auto* text = std::get_if<QString>(&cell);
    const bool folds = m_column.type == ColumnType::Text;
    const std::size_t start = m_values.size();
    if (!text) {
        m_values.resize(start + sizeof(std::uint64_t));
        qToBigEndian(comparableBits(numberInCell(cell)), &m_values[start]);
    } else if (std::ranges::all_of(*text, [](QChar c) { return c.unicode() < 0x80; })) {
        m_values.resize(start + text->size());
        std::ranges::transform(*text, &m_values[start],
                               [folds](QChar c) { return folds ? ascii::lower(c.toLatin1()) : c.toLatin1(); });
    } else {
        m_values += folds ? foldCase(text->toStdString()) : text->toStdString();
    }
}

// By eight bytes at a time, which keeps a million comparisons of texts out of the slow memory.
void RowSorter::sort(std::span<Entry> entries) const
{
    std::vector<std::pair<std::size_t, std::span<Entry>>> waiting{{0, entries}};
    while (!waiting.empty()) {
        const auto [from, tied] = waiting.back();
        waiting.pop_back();
        bool hasMore = false;
        for (Entry& entry : tied) {
            const std::size_t end = m_valueStarts[entry.run + 1];
            const std::size_t start = std::min(m_valueStarts[entry.run] + from, end);
            std::array<char, sizeof(std::uint64_t)> bytes{};
            std::copy_n(m_values.data() + start, std::min(bytes.size(), end - start), bytes.data());
            const auto digits = qFromBigEndian<std::uint64_t>(bytes.data());
            entry.digits = m_order == Qt::AscendingOrder ? digits : ~digits;
            hasMore = hasMore || end - start > bytes.size();
        }
        if (!std::ranges::is_sorted(tied, {}, &Entry::digits))
            std::ranges::stable_sort(tied, {}, &Entry::digits);
        for (auto first = tied.begin(), last = first; hasMore && first != tied.end(); first = last) {
            last = std::find_if(first, tied.end(), [&](const Entry& entry) { return entry.digits != first->digits; });
            if (last - first > 1)
                waiting.emplace_back(from + sizeof(std::uint64_t), std::span(first, last));
        }
    }
}

std::vector<RowKey> RowSorter::sortedKeys() const
{
    std::vector<Entry> entries(m_valueStarts.size() - 1);
    for (std::uint32_t run = 0; run < entries.size(); ++run)
        entries[run].run = run;
    sort(entries);

    std::vector<RowKey> keys;
    for (const Entry& entry : entries)
        std::ranges::copy(m_keysOfRuns[entry.run], std::back_inserter(keys));
    keys.insert(keys.end(), m_emptyRows.begin(), m_emptyRows.end());
    return keys;
}

QString sortKeySql(const Column& column, const QString& expression)
{
    return (column.type == ColumnType::Text ? "fold_case(" : "(") + expression + ')';
}

} // namespace sitewalk
