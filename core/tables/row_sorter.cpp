#include "tables/row_sorter.h"

#include "base/ascii.h"
#include "base/case_folding.h"
#include "base/text_ranks.h"
#include "tables/cell_filter.h"

#include <QtEndian>

#include <bit>
#include <numeric>

namespace sitewalk {
namespace {

// Its bytes, from the highest, compare as the numbers do.
std::uint64_t comparableBits(double number)
{
    const auto bits = std::bit_cast<std::uint64_t>(number + 0.0);
    return number < 0 ? ~bits : bits | std::uint64_t{1} << 63;
}

} // namespace

RowSorter::Value RowSorter::valueOf(const Cell& cell)
{
    const auto* text = std::get_if<QString>(&cell);
    if (!text)
        return std::holds_alternative<std::monostate>(cell) ? Value::Empty : valueOfView(numberInCell(cell));
    if (text->isEmpty())
        return valueOfBytes({});
    // Rows often share the very same string.
    auto& [held, value] = m_recentTexts[std::bit_cast<std::uintptr_t>(text->constData()) % m_recentTexts.size()];
    if (held.constData() != text->constData() || held.size() != text->size()) {
        held = *text;
        value = valueOfView(view(text->toUtf8()));
    }
    return value;
}

RowSorter::Value RowSorter::valueOfView(const CellView& cell)
{
    if (std::holds_alternative<std::monostate>(cell))
        return Value::Empty;
    const auto* text = std::get_if<std::string_view>(&cell);
    if (!text) {
        const auto* whole = std::get_if<qint64>(&cell);
        std::array<char, sizeof(std::uint64_t)> bytes{};
        qToBigEndian(comparableBits(whole ? static_cast<double>(*whole) : std::get<double>(cell)), bytes.data());
        return valueOfBytes({bytes.data(), bytes.size()});
    }
    if (m_column.type != ColumnType::Text)
        return valueOfBytes(*text);
    m_folded.resize(text->size());
    bool isAscii = true;
    std::ranges::transform(*text, m_folded.begin(), [&](char c) {
        isAscii &= ascii::isAscii(c);
        return ascii::lookUp<ascii::lower>(c);
    });
    return valueOfBytes(isAscii ? m_folded : m_folded = foldCase(*text));
}

RowSorter::Value RowSorter::valueOfBytes(std::string_view bytes)
{
    constexpr std::size_t bytesOfChunk = 64 << 10;
    Value& recent = m_recentValues[raw(hashOf(bytes)) % m_recentValues.size()];
    if (recent != Value::Empty && m_values[raw(recent)] == bytes)
        return recent;
    if (m_storage.empty() || m_storage.back().capacity() - m_storage.back().size() < bytes.size())
        m_storage.emplace_back().reserve(std::max(bytes.size(), bytesOfChunk));
    const std::string& chunk = m_storage.back() += bytes;
    m_values.push_back(std::string_view(chunk).substr(chunk.size() - bytes.size()));
    return recent = static_cast<Value>(m_values.size() - 1);
}

// Counting the rows of each rank tells where they begin.
std::vector<RowKey> RowSorter::sortedKeys() const
{
    std::vector<std::uint32_t> ranks = rankTexts(m_values);
    const auto rankOfEmpty = static_cast<std::uint32_t>(ranks.size());
    for (std::uint32_t& rank : ranks)
        rank = m_order == Qt::AscendingOrder ? rank : rankOfEmpty - 1 - rank;
    const auto rankOf = [&](Value value) { return value == Value::Empty ? rankOfEmpty : ranks[raw(value)]; };
    std::vector<std::uint32_t> nextPlace(ranks.size() + 1);
    for (const Value value : m_valuesOfRows)
        ++nextPlace[rankOf(value)];
    std::exclusive_scan(nextPlace.begin(), nextPlace.end(), nextPlace.begin(), 0U);
    std::vector<RowKey> keys(m_keys.size());
    for (auto key = m_keys.begin(); const Value value : m_valuesOfRows)
        keys[nextPlace[rankOf(value)]++] = *key++;
    return keys;
}

QString sortKeySql(const Column& column, const QString& expression)
{
    return (column.type == ColumnType::Text ? "fold_case(" : "(") + expression + ')';
}

} // namespace sitewalk
