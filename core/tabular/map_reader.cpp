#include "tabular/map_reader.h"

#include "base/ascii.h"
#include "base/tr.h"
#include "rules/dialects.h"
#include "rules/written_redirect.h"
#include "tabular/cells.h"
#include "tabular/map_columns.h"
#include "tabular/map_layout.h"
#include "url/typed_address.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace sitewalk {

namespace {

using rules::isNoRedirectStatus;
using rules::WrittenRedirect;

bool looksLikePattern(const QString& source)
{
    static const QRegularExpression signs(R"(\*|^\^|\$$|/:[a-z]|\(\.|\(\[|\\[d.w])");
    return signs.match(source).hasMatch();
}

// What follows the URLs is Netlify's status and conditions.
std::optional<WrittenRedirect> redirectInWords(int line, const QStringList& words, qsizetype source = 0,
                                               qsizetype target = 1)
{
    if (words.size() < 2 || !isSurelyAddress(words.value(source)))
        return std::nullopt;
    WrittenRedirect redirect{line, words[source], words.value(target)};
    if (words[1].contains("=:"))
        return WrittenRedirect{line, redirect.source, {}, MapSkip::Pattern};
    if (words.size() > 2 && words.back().contains('=') && !isSurelyAddress(words.back()))
        redirect.skipped = MapSkip::Conditional;
    else if (!isSurelyAddress(redirect.target))
        return std::nullopt;
    else if (isNoRedirectStatus(words.value(2)))
        redirect.skipped = MapSkip::NoRedirect;
    redirect.details.status = words.value(2).remove('!').toInt();
    return redirect;
}

// Not a title or a header, even if it cannot be tested.
bool isLineOfMap(const SheetRow& row)
{
    return !isComment(row) && (std::ranges::any_of(row.cells, isSurelyAddress) || row.cells.first().startsWith('^') ||
                               holdsTwoPaths(row) || redirectInWords(row.line, wordsOfRedirect(row)));
}

// Reads the rows of a table whose columns are known.
class MapTable {
public:
    MapTable(const TableReading& reading, bool isInWords)
        : m_header(reading.header),
          m_isInWords(isInWords),
          m_source(reading.column(ColumnRole::OldUrl)),
          m_target(reading.column(ColumnRole::NewUrl)),
          m_regex(columnHeaded(reading, "(?:is.?)?regex")),
          // "Status code" is more often what the old page answered.
          m_code(columnHeaded(reading,
                              m_regex >= 0 ? "(?:action.)?code" : "(?:redirect|action).?(?:(?:status.?)?code|type)")),
          m_status(columnHeaded(reading, ".*(?:status|code)")),
          m_enabled(columnHeaded(reading, "enabled|active")),
          m_matching(columnHeaded(reading, "matching|format")),
          m_type(columnHeaded(reading, "type")),
          m_subpaths(columnHeaded(reading, "subpath.?matching"))
    {
    }

    WrittenRedirect redirectIn(const SheetRow& row) const
    {
        const auto says = [&](qsizetype column, const QStringList& words) {
            return words.contains(row.cells.value(column), Qt::CaseInsensitive);
        };
        WrittenRedirect redirect{row.line, row.cells.value(m_source), row.cells.value(m_target)};
        const bool hasTarget = isSurelyAddress(redirect.target);
        if (m_isInWords)
            return redirectInWords(row.line, row.cells, m_source, m_target).value_or(redirect);
        if (!hasTarget || !isSurelyAddress(redirect.source)) {
            const bool isOneCell = row.cells.size() == 1 || row.cells.first().contains(' ');
            if (const auto inWords = isOneCell ? redirectInWords(row.line, wordsOfRedirect(row)) : std::nullopt)
                return *inWords;
        }
        if (says(m_regex, {"1", "true"}) || says(m_matching, {"regex", "contains", "start", "end"}))
            redirect.skipped = MapSkip::Pattern;
        else if (isNoRedirectStatus(row.cells.value(m_code)) || says(m_code, {"0"}) ||
                 (!hasTarget && says(m_status, {"410", "gone"})))
            redirect.skipped = MapSkip::NoRedirect;
        else if (says(m_enabled, {"0", "false", "no"}) || says(m_status, {"inactive"}) ||
                 row.cells.contains("disabled", Qt::CaseInsensitive))
            redirect.skipped = MapSkip::Conditional;
        // Cloudflare's lists have no header, and say in their sixth column that a line covers a whole folder.
        const bool isOfCloudflare = m_header.isEmpty() && rules::isRedirecting(row.cells.value(2).toInt());
        redirect.details = {statusIn(row, redirect.skipped == MapSkip::NoRedirect),
                            says(isOfCloudflare ? 5 : m_subpaths, {"true", "1"})};
        return redirect;
    }

    // A column of unknown meaning counts only if it holds the status of a redirect.
    int statusIn(const SheetRow& row, bool isError) const
    {
        if (isError)
            return row.cells.value(m_code) == "0" ? 0 : row.cells.value(m_code, "410").toInt();
        if (row.cells.value(m_target).isEmpty() &&
            (row.cells.value(m_type) == "410" || row.cells.value(m_type) == "451"))
            return row.cells.value(m_type).toInt();
        const QString cell =
            row.cells.value(m_code >= 0     ? m_code
                            : m_type >= 0   ? m_type
                            : m_status >= 0 ? m_status
                                            : m_target + 1)
                .toLower();
        return cell.startsWith("temp") ? 302 : rules::isRedirecting(cell.toInt()) ? cell.toInt() : 0;
    }

    // One under a heading belongs to a column that the user has seen passed over.
    bool hasStrayUrl(const SheetRow& row) const
    {
        for (qsizetype column = 0; column < row.cells.size(); ++column) {
            if (column != m_source && column != m_target && m_header.value(column).isEmpty() &&
                isSurelyAddress(row.cells[column]))
                return true;
        }
        return false;
    }

private:
    static qsizetype columnHeaded(const TableReading& reading, const QString& pattern)
    {
        return reading.header.indexOf(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
    }

    QStringList m_header;
    bool m_isInWords;
    qsizetype m_source;
    qsizetype m_target;
    qsizetype m_regex;
    qsizetype m_code;
    qsizetype m_status;
    qsizetype m_enabled;
    qsizetype m_matching;
    qsizetype m_type;
    qsizetype m_subpaths;
};

class MapCollector {
public:
    MapCollector(const Url& base, const Cancel& cancel) : m_base(base), m_cancel(cancel) {}

    Status add(const Sheet& sheet, const ColumnChoice& choice)
    {
        const QString text = choice.empty() ? textOfRulesIn(sheet) : QString();
        if (const auto dialect = text.isEmpty() ? rules::Dialect::Map : rules::dialectOf(text, sheet.name);
            dialect != rules::Dialect::Map) {
            m_map.readings.push_back({Tr::tr("%1 (rules for %2)").arg(sheet.name, enumEntry(dialect).label)});
            for (const WrittenRedirect& redirect :
                 rules::redirectsWrittenIn(rules::parseRules(dialect, text, m_cancel))) {
                if (Status added = addRedirect(sheet, redirect, false); !added)
                    return added;
            }
            return {};
        }
        if (const auto words = withWordsAsCells(sheet, m_cancel))
            return addTable(*words, choice, true);
        const auto mended = withSlashesAdded(sheet);
        return addTable(mended ? *mended : sheet, choice, false);
    }

    ReadMap take() { return std::move(m_map); }

private:
    Status addTable(const Sheet& sheet, const ColumnChoice& choice, bool isInWords)
    {
        const auto first = std::ranges::find_if(sheet.rows, isLineOfMap);
        if (first == sheet.rows.end())
            return {};
        TableReading& reading = m_map.readings.emplace_back(TableReading::of(sheet, first));
        std::vector<qsizetype> counts = addressesPerColumn(sheet);
        // A space in a URL, or Netlify's query, moves a line's target into a third column.
        if (isInWords && counts.size() > 2 && reading.header.size() < 3)
            counts.resize(2);
        chooseMapColumns(reading, counts);
        if (Status chosen = reading.choose(choice, {ColumnRole::OldUrl, ColumnRole::NewUrl}); !chosen)
            return chosen;
        if (!choice.empty())
            takeOtherColumn(reading, counts);
        const MapTable table(reading, isInWords);
        const bool holdsRewrites = sheet.key.section('.', 0, 0) == "rewrites" || sheet.key == "headers";
        for (auto row = firstBelowHeader(sheet, first, reading); row != sheet.rows.end(); ++row) {
            if (isComment(*row))
                continue;
            WrittenRedirect redirect = table.redirectIn(*row);
            if (holdsRewrites)
                redirect.skipped = MapSkip::NoRedirect;
            if (Status added = addRedirect(sheet, redirect, true); !added)
                return added;
            if (!m_map.lines.empty() && !m_map.lines.back().skipped && table.hasStrayUrl(*row))
                reading.notes[noteOnUnreadUrl()].add(row->line);
        }
        return {};
    }

    // A line between the header and the first URL is one of the map's, and has to be listed as skipped.
    static std::vector<SheetRow>::const_iterator
    firstBelowHeader(const Sheet& sheet, std::vector<SheetRow>::const_iterator first, const TableReading& reading)
    {
        const auto header =
            std::find_if(sheet.rows.begin(), first, [&](const SheetRow& row) { return row.cells == reading.header; });
        return header == first ? first : header + 1;
    }

    // Naming one side is enough to turn a map of two columns round.
    static void takeOtherColumn(TableReading& reading, const std::vector<qsizetype>& counts)
    {
        reading.doubt.clear();
        const qsizetype taken = std::max(reading.column(ColumnRole::OldUrl), reading.column(ColumnRole::NewUrl));
        for (qsizetype column = 0; std::cmp_less(column, counts.size()) && reading.columns.size() == 1; ++column) {
            if (counts[column] > 0 && column != taken)
                reading
                    .columns[reading.columns.contains(ColumnRole::OldUrl) ? ColumnRole::NewUrl : ColumnRole::OldUrl] =
                    column;
        }
    }

    Status addRedirect(const Sheet& sheet, const WrittenRedirect& redirect, bool isFromTable)
    {
        if (m_cancel.requested())
            return Cancel::error();
        if (Status certain = checkEncoding(sheet, redirect.line, redirect.source + ' ' + redirect.target); !certain)
            return certain;
        TableReading& reading = m_map.readings.back();
        const QStringList sources = isFromTable && !redirect.skipped && !redirect.source.isEmpty()
                                        ? addressesInCell(redirect.source)
                                        : QStringList{redirect.source};
        bool isUsed = false;
        for (const QString& source : sources) {
            if (!m_budget.spendCells((source.size() + redirect.target.size()) / charactersInCell + 4))
                return m_budget.status(sheet.name);
            const MapLine& line = m_map.lines.emplace_back(lineOf(redirect, source, isFromTable));
            m_map.details.push_back(redirect.details);
            if (line.skipped) {
                reading.notes[Tr::tr("Skipped. %1.").arg(enumEntry(*line.skipped).label)].add(line.line);
                continue;
            }
            isUsed = true;
            noteOddSpelling(reading, line.line, source);
            noteOddSpelling(reading, line.line, redirect.target);
            const std::size_t earlier = m_lineOfSource.value(toBytes(line.source), m_map.lines.size() - 1);
            m_lineOfSource.insert(toBytes(line.source), earlier);
            if (m_map.lines[earlier].expected != line.expected)
                reading.notes[Tr::tr("An old URL is given a second target.")].add(line.line);
        }
        reading.usedRows += isUsed ? 1 : 0;
        return {};
    }

    MapLine lineOf(const WrittenRedirect& redirect, const QString& written, bool mayBePattern) const
    {
        // A rule for another host stands in the same server's configuration.
        const QString origin =
            redirect.host.isEmpty()
                ? QString()
                : toQString(m_base.origin()).replace(toQString(m_base.host()), redirect.host.section(':', 0, 0));
        const auto resolved = [this](const QString& text) {
            return isSurelyAddress(text) ? resolveTypedReference(text, m_base) : std::nullopt;
        };
        const auto source = resolved(origin + written);
        const auto target = addressesInCell(redirect.target).size() == 1 ? resolved(redirect.target) : std::nullopt;
        const auto skipped = redirect.skipped                            ? redirect.skipped
                             : mayBePattern && looksLikePattern(written) ? MapSkip::Pattern
                             : !source || !target                        ? std::optional(MapSkip::NoAddress)
                                                                         : std::nullopt;
        if (skipped)
            return {redirect.line, withoutPassword(written).toStdString(),
                    withoutPassword(redirect.target).toStdString(), skipped};
        const qsizetype hash = redirect.target.indexOf('#');
        const std::string fragment =
            hash < 0 ? "" : resolveReference(redirect.target.mid(hash).toStdString(), m_base).rest;
        return {redirect.line, source->withoutUserInfo().text(), target->withoutUserInfo().text() + fragment};
    }

    // A cell with many old URLs repeats its target for each, so the lines are budgeted as if they were cells.
    static constexpr qsizetype charactersInCell = 100;

    const Url& m_base;
    const Cancel& m_cancel;
    TableBudget m_budget;
    ReadMap m_map;
    QHash<QByteArray, std::size_t> m_lineOfSource;
};

} // namespace

QString textOfRulesIn(const Sheet& sheet)
{
    // A table may have a further column with each line as a rule.
    if (!sheet.text.isEmpty() || std::ranges::count_if(addressesPerColumn(sheet), std::identity()) >= 2)
        return sheet.text;
    QString text;
    int line = 1;
    for (auto row = sheet.rows.begin(); row != sheet.rows.end() && row->line <= TableBudget::mostRows; ++row)
        text += QString(row->line - std::exchange(line, row->line), '\n') + row->cells.join(' ').simplified();
    return text;
}

Result<ReadMap> readMapLines(const std::vector<Sheet>& sheets, const Url& base, const ColumnChoice& choice,
                             const Cancel& cancel)
{
    const ChoiceForTables choices(choice, sheets.size(), [&] {
        const auto unchosen = readMapLines(sheets, base, {}, cancel);
        return unchosen ? unchosen->readings : std::vector<TableReading>();
    });
    MapCollector collector(base, cancel);
    for (const Sheet& sheet : sheets) {
        if (const Status added = collector.add(sheet, choices.of(sheet.name)); !added)
            return added.error();
    }
    return cancel.requested() ? Result<ReadMap>(Cancel::error()) : collector.take();
}

Result<ReadMap> readRedirectMap(const std::vector<Sheet>& sheets, const Url& base, const QString& fileName,
                                const ColumnChoice& choice, const Cancel& cancel)
{
    auto map = readMapLines(sheets, base, choice, cancel);
    if (map && std::ranges::all_of(map->lines, [](const MapLine& line) { return line.skipped.has_value(); }))
        return Error{
            (QStringList{
                 Tr::tr(
                     "%1 holds no redirect that can be tested. A map has an old and a new URL on each line; a pattern is no URL.")
                     .arg(fileName)} +
             remarksOf(map->readings))
                .join(' ')};
    return map;
}

} // namespace sitewalk
