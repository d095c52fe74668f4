#include "tables/table.h"

#include "base/tr.h"
#include "base/utc.h"

#include <QDateTime>
#include <QLocale>

#include <array>
#include <numeric>

namespace sitewalk {
namespace {

// Formatting is slow, and neighbouring rows mostly hold the same second.
QString isoTime(qint64 seconds)
{
    thread_local std::array<std::pair<qint64, QString>, 16> recent;
    auto& [time, text] = recent[static_cast<quint64>(seconds) % recent.size()];
    if (std::exchange(time, seconds) != seconds || text.isNull())
        text = QDateTime::fromSecsSinceEpoch(seconds, inUtc).toString(Qt::ISODate);
    return text;
}

template <class Name>
QString namesOfValues(const Column& column, qint64 value, const QString& separator, Name name)
{
    QStringList names;
    for (const EnumEntry& entry : *column.labels) {
        if (column.type == ColumnType::Flags ? (value & entry.value) != 0 : value == entry.value)
            names << name(entry);
    }
    return names.isEmpty() ? QString::number(value) : names.join(separator);
}

} // namespace

std::optional<std::size_t> Report::columnIndex(QStringView key) const
{
    const auto found =
        std::ranges::find_if(columns, [&](const Column& column) { return key == QLatin1String(column.key); });
    return found == columns.end() ? std::nullopt : std::optional<std::size_t>(found - columns.begin());
}

QString Report::whyEmptyIn(const CrawlRecord& crawl) const
{
    const QString notRun = whyNotRun ? whyNotRun(crawl) : QString();
    return notRun.isEmpty() ? whenEmpty : notRun;
}

std::optional<std::size_t> Report::facetIndex(QStringView key) const
{
    const auto found =
        std::ranges::find_if(facets, [&](const Facet& facet) { return key == QLatin1String(facet.key); });
    return found == facets.end() ? std::nullopt : std::optional<std::size_t>(found - facets.begin());
}

std::vector<std::size_t> indexesOf(const std::vector<Column>& columns)
{
    std::vector<std::size_t> all(columns.size());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

QString displayText(const Column& column, const Cell& cell)
{
    const QLocale locale;
    if (const auto* decimal = std::get_if<double>(&cell)) {
        return column.type == ColumnType::Percent ? Tr::tr("%1%").arg(locale.toString(*decimal * 100, 'f', 0))
                                                  : locale.toString(*decimal, 'f', 2);
    }
    const auto* number = std::get_if<qint64>(&cell);
    if (!number)
        return exportText(column, cell);
    switch (column.type) {
    case ColumnType::Boolean:
        return *number != 0 ? Tr::tr("Yes") : Tr::tr("No");
    case ColumnType::Time:
        return locale.toString(QDateTime::fromSecsSinceEpoch(*number), QLocale::ShortFormat);
    case ColumnType::Enum:
    case ColumnType::Flags:
        return namesOfValues(column, *number, ", ", [](const EnumEntry& entry) { return entry.label; });
    case ColumnType::Code:
        return QString::number(*number);
    default:
        return locale.toString(*number);
    }
}

QString exportText(const Column& column, const Cell& cell)
{
    if (const auto* text = std::get_if<QString>(&cell))
        return *text;
    if (const auto* decimal = std::get_if<double>(&cell))
        return QString::number(*decimal, 'g', 6);
    const auto* number = std::get_if<qint64>(&cell);
    if (!number)
        return {};
    switch (column.type) {
    case ColumnType::Boolean:
        return *number != 0 ? QStringLiteral("true") : QStringLiteral("false");
    case ColumnType::Time:
        return isoTime(*number);
    case ColumnType::Enum:
    case ColumnType::Flags:
        return namesOfValues(column, *number, QStringLiteral(" "),
                             [](const EnumEntry& entry) { return QString::fromLatin1(entry.key); });
    default:
        return QString::number(*number);
    }
}

} // namespace sitewalk
