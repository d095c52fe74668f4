#include "tabular/table_reading.h"

#include "base/tr.h"

#include <QLocale>

#include <algorithm>

namespace sitewalk {

namespace {

constexpr std::size_t linesNamed = 20;
constexpr std::ptrdiff_t rowsPreviewed = 20;
constexpr qsizetype columnsPreviewed = 100;

} // namespace

template <>
const EnumLabels& enumLabels<ColumnRole>()
{
    using enum ColumnRole;
    static const EnumLabels labels{{PageUrl, "url", Tr::tr("URL")},
                                   {OldUrl, "old", Tr::tr("Old URL")},
                                   {NewUrl, "new", Tr::tr("New URL")},
                                   {Clicks, "clicks", Tr::tr("Clicks")},
                                   {Impressions, "impressions", Tr::tr("Impressions")},
                                   {StatusCode, "status", Tr::tr("Status")},
                                   {Title, "title", Tr::tr("Title")},
                                   {Description, "description", Tr::tr("Meta description")}};
    return labels;
}

void LineList::add(int line)
{
    if (!m_first.empty() && m_first.back() == line)
        return;
    ++m_count;
    if (m_first.size() < linesNamed)
        m_first.push_back(line);
}

QString LineList::describe() const
{
    QStringList numbers;
    for (const int line : m_first)
        numbers << QString::number(line);
    const qint64 more = m_count - numbers.size();
    return (m_count == 1 ? Tr::tr("line %1") : Tr::tr("lines %1")).arg(numbers.join(", ")) +
           (more > 0 ? ' ' + Tr::tr("and %1 more").arg(QLocale().toString(more)) : QString());
}

QString noteOnUnreadUrl()
{
    return Tr::tr("A URL was left out, because it has no clear place in the line.");
}

TableReading TableReading::of(const Sheet& sheet, std::vector<SheetRow>::const_iterator firstRow)
{
    TableReading reading{sheet.name};
    for (auto above = sheet.rows.begin(); above != firstRow; ++above) {
        const bool isTitle = above->cells.size() == 1 && firstRow->cells.size() > 1;
        if (!isTitle && above->cells.size() >= std::min(reading.header.size(), firstRow->cells.size()))
            reading.header = above->cells;
    }
    for (auto row = firstRow; row != sheet.rows.end() && row - firstRow < rowsPreviewed; ++row)
        reading.firstRows.push_back({row->line, row->cells.mid(0, columnsPreviewed)});
    for (const int line : sheet.linesWithUnreadUrls)
        reading.notes[noteOnUnreadUrl()].add(line);
    return reading;
}

qsizetype TableReading::width() const
{
    qsizetype most = 0;
    for (const SheetRow& row : firstRows)
        most = std::max(most, row.cells.size());
    return most;
}

Status TableReading::choose(const ColumnChoice& choice, const std::vector<ColumnRole>& roles)
{
    QStringList keys;
    for (const ColumnRole role : roles)
        keys << enumEntry(role).key;
    for (const auto& [role, wanted] : choice) {
        if (!keys.contains(enumEntry(role).key))
            return Error{Tr::tr("This kind of file has no column for “%1”. It takes: %2.")
                             .arg(enumEntry(role).key, keys.join(", "))};
        const auto named = std::ranges::find_if(
            header, [&](const QString& heading) { return heading.compare(wanted, Qt::CaseInsensitive) == 0; });
        const qsizetype index = wanted.toInt() > 0      ? wanted.toInt() - 1
                                : named == header.end() ? -1
                                                        : named - header.begin();
        if (const qsizetype most = std::max(width(), header.size()); index >= most && most < columnsPreviewed)
            return Error{
                Tr::tr("%1 has no column %2. Its last is column %3.").arg(name, wanted, QString::number(most))};
        if (index < 0 && !wanted.isEmpty())
            return Error{Tr::tr("%1 has no column “%2”. Give its number, or one of these headings: %3.")
                             .arg(name, wanted, header.mid(0, columnsPreviewed).join(", ").left(2000))};
        std::erase_if(columns, [&](const auto& entry) {
            return entry.first == role || (entry.second == index && !choice.contains(entry.first));
        });
        if (!wanted.isEmpty())
            columns[role] = index;
    }
    QSet<qsizetype> taken;
    for (const auto& [role, index] : columns) {
        if (!choice.empty() && taken.contains(index))
            return Error{Tr::tr("Column %1 of %2 was chosen for two things.").arg(nameOfColumn(index), name)};
        taken << index;
    }
    isChosen = !choice.empty();
    return {};
}

QString TableReading::nameOfColumn(qsizetype column) const
{
    const QString heading = header.value(column).simplified().left(60);
    return heading.isEmpty() ? QString::number(column + 1)
                             : Tr::tr("%1 (“%2”)").arg(QString::number(column + 1), heading);
}

QString TableReading::summary() const
{
    QStringList parts;
    for (const auto& [role, index] : columns)
        parts << Tr::tr("%1 from column %2").arg(enumEntry(role).label, nameOfColumn(index));
    const bool isOneColumn = std::ranges::all_of(firstRows, [](const SheetRow& row) { return row.cells.size() == 1; });
    const QString rows = Tr::tr("Rows used: %1.").arg(QLocale().toString(usedRows));
    return name + ": " + (parts.isEmpty() || isOneColumn ? rows : parts.join(", ") + ". " + rows);
}

QStringList TableReading::remarks() const
{
    QStringList sentences;
    if (!doubt.isEmpty())
        sentences << name + ": " + doubt;
    for (const auto& [sentence, lines] : notes)
        sentences << name + ", " + lines.describe() + ": " + sentence;
    return sentences;
}

const TableReading* tableInQuestion(const std::vector<TableReading>& readings)
{
    const auto best = std::ranges::max_element(readings, {}, [](const TableReading& one) {
        return std::tuple(one.isChosen, !one.doubt.isEmpty(), !one.columns.empty() && one.width() > 1);
    });
    return best == readings.end() ? nullptr : &*best;
}

ChoiceForTables::ChoiceForTables(ColumnChoice choice, std::size_t tables,
                                 const std::function<std::vector<TableReading>()>& readUnchosen)
    : m_choice(std::move(choice))
{
    if (m_choice.empty() || tables < 2)
        return;
    const std::vector<TableReading> readings = readUnchosen();
    std::vector<TableReading> fitting;
    std::ranges::copy_if(readings, std::back_inserter(fitting), [&](const TableReading& reading) {
        return std::ranges::all_of(m_choice, [&](const auto& entry) {
            return entry.second.isEmpty() || entry.second.toInt() > 0 ||
                   reading.header.contains(entry.second, Qt::CaseInsensitive);
        });
    });
    // If none fits, the first is to say what it lacks.
    const TableReading* meant = tableInQuestion(fitting.empty() ? readings : fitting);
    for (const TableReading& reading : readings) {
        if (reading.header != meant->header)
            m_otherTables << reading.name;
    }
}

ColumnChoice ChoiceForTables::of(const QString& tableName) const
{
    return m_otherTables.contains(tableName) ? ColumnChoice() : m_choice;
}

QStringList describeReadings(const std::vector<TableReading>& readings)
{
    QStringList sentences;
    for (const TableReading& reading : readings)
        sentences << reading.summary() << reading.remarks();
    return sentences;
}

QStringList remarksOf(const std::vector<TableReading>& readings)
{
    QStringList sentences;
    for (const TableReading& reading : readings)
        sentences << reading.remarks();
    return sentences;
}

} // namespace sitewalk
