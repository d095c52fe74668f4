#include "tabular/map_reader.h"

#include "base/ascii.h"
#include "base/tr.h"
#include "rules/apache_rules.h"
#include "rules/nginx_rules.h"
#include "tabular/cells.h"
#include "tabular/map_columns.h"
#include "url/typed_address.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace sitewalk {

namespace {

bool looksLikePattern(const QString& source)
{
    static const QRegularExpression signs(R"(\*|^\^|\$$|/:[a-z]|\(\.|\(\[|\\[d.w])");
    return signs.match(source).hasMatch();
}

// "/old /new 301", as Netlify and Caddy take it, or with an arrow between the two.
std::optional<WrittenRedirect> redirectInWords(const SheetRow& row)
{
    static const QRegularExpression space(R"(\s++(?:(?:[-=–]*+>|→|to(?=\s++(?:/|http)))\s++)?|[-=]>|→)");
    static const QRegularExpression decoration(R"(^redir\s++|\s++#.*)");
    const QStringList words = row.cells.join(row.cells.first().contains(' ') ? ',' : ' ')
                                  .left(100'000)
                                  .remove(decoration)
                                  .split(space, Qt::SkipEmptyParts);
    if (words.size() < 2 || !isSurelyAddress(words[0]))
        return std::nullopt;
    if (words[1].contains("=:"))
        return WrittenRedirect{row.line, words[0], {}, MapSkip::Pattern};
    if (words.size() > 2 && words.back().contains('='))
        return WrittenRedirect{row.line, words[0], words[1], MapSkip::Conditional};
    if (!isSurelyAddress(words[1]))
        return std::nullopt;
    return WrittenRedirect{row.line, words[0], words[1],
                           isNoRedirectStatus(words.value(2)) ? std::optional(MapSkip::NoRedirect) : std::nullopt};
}

// Reads the rows of a table whose columns are known.
class MapTable {
public:
    explicit MapTable(const TableReading& reading)
        : m_source(reading.column(ColumnRole::OldUrl)),
          m_target(reading.column(ColumnRole::NewUrl)),
          m_regex(columnHeaded(reading, "(?:is.?)?regex")),
          // "Status code" is more often what the old page answered.
          m_code(columnHeaded(reading, m_regex >= 0 ? "(?:action.)?code" : "(?:redirect|action).?(?:status.?)?code")),
          m_status(columnHeaded(reading, ".*(?:status|code)")),
          m_enabled(columnHeaded(reading, "enabled|active"))
    {
    }

    WrittenRedirect redirectIn(const SheetRow& row) const
    {
        const auto says = [&](qsizetype column, const QStringList& words) {
            return words.contains(row.cells.value(column), Qt::CaseInsensitive);
        };
        WrittenRedirect redirect{row.line, row.cells.value(m_source), row.cells.value(m_target)};
        const bool hasTarget = isSurelyAddress(redirect.target);
        if (const auto inWords = hasTarget && isSurelyAddress(redirect.source) ? std::nullopt : redirectInWords(row);
            inWords && (row.cells.size() == 1 || row.cells.first().contains(' ')))
            return *inWords;
        if (says(m_regex, {"1", "true"}))
            redirect.skipped = MapSkip::Pattern;
        else if (isNoRedirectStatus(row.cells.value(m_code)) || (!hasTarget && says(m_status, {"410", "gone"})))
            redirect.skipped = MapSkip::NoRedirect;
        else if (says(m_enabled, {"0", "false", "no"}) || row.cells.contains("disabled", Qt::CaseInsensitive))
            redirect.skipped = MapSkip::Conditional;
        return redirect;
    }

private:
    static qsizetype columnHeaded(const TableReading& reading, const QString& pattern)
    {
        return reading.header.indexOf(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
    }

    qsizetype m_source;
    qsizetype m_target;
    qsizetype m_regex;
    qsizetype m_code;
    qsizetype m_status;
    qsizetype m_enabled;
};

// Rules may have been pasted into the cells of a workbook.
QString textOfSheet(const Sheet& sheet)
{
    if (!sheet.text.isEmpty())
        return sheet.text;
    QString text;
    int line = 1;
    for (auto row = sheet.rows.begin(); row != sheet.rows.end() && row->line <= TableBudget::mostRows; ++row)
        text += QString(row->line - std::exchange(line, row->line), '\n') + row->cells.join(' ').simplified();
    return text;
}

class MapCollector {
public:
    MapCollector(const Url& base, const Cancel& cancel) : m_base(base), m_cancel(cancel) {}

    Status add(const Sheet& sheet, const ColumnChoice& choice)
    {
        const std::vector<qsizetype> counts = addressesPerColumn(sheet);
        // A table may have a further column with each line as a rule.
        const bool isTable =
            !choice.empty() || (sheet.text.isEmpty() && std::ranges::count_if(counts, std::identity()) >= 2);
        const QString text = isTable ? QString() : textOfSheet(sheet);
        if (const bool isApache = looksLikeApacheRules(text); isApache || looksLikeNginxRules(text)) {
            m_map.readings.push_back({Tr::tr("%1 (rules for %2)").arg(sheet.name, isApache ? "Apache" : "nginx")});
            for (const WrittenRedirect& redirect : isApache ? readApacheRedirects(text) : readNginxRedirects(text)) {
                if (Status added = addRedirect(sheet, redirect, false); !added)
                    return added;
            }
            return {};
        }
        const auto first = std::ranges::find_if(sheet.rows, [](const SheetRow& row) {
            return !isComment(row) && (std::ranges::any_of(row.cells, isSurelyAddress) ||
                                       row.cells.first().startsWith('^') || redirectInWords(row));
        });
        if (first == sheet.rows.end())
            return {};
        TableReading& reading = m_map.readings.emplace_back(TableReading::of(sheet, first));
        chooseMapColumns(reading, counts);
        if (Status chosen = reading.choose(choice, {ColumnRole::OldUrl, ColumnRole::NewUrl}); !chosen)
            return chosen;
        if (!choice.empty())
            takeOtherColumn(reading, counts);
        const MapTable table(reading);
        for (auto row = firstBelowHeader(sheet, first, reading); row != sheet.rows.end(); ++row) {
            if (Status added = isComment(*row) ? Status() : addRedirect(sheet, table.redirectIn(*row), true); !added)
                return added;
        }
        return {};
    }

    ReadMap take() { return std::move(m_map); }

private:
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

Result<ReadMap> readRedirectMap(const std::vector<Sheet>& sheets, const Url& base, const QString& fileName,
                                const ColumnChoice& choice, const Cancel& cancel)
{
    MapCollector collector(base, cancel);
    for (const Sheet& sheet : sheets) {
        if (const Status added = collector.add(sheet, choice); !added)
            return added.error();
    }
    ReadMap map = collector.take();
    if (std::ranges::all_of(map.lines, [](const MapLine& line) { return line.skipped.has_value(); }))
        return Error{
            (QStringList{
                 Tr::tr(
                     "%1 holds no redirect that can be tested. A map has an old and a new address on each line; a pattern is no address.")
                     .arg(fileName)} +
             remarksOf(map.readings))
                .join(' ')};
    return map;
}

} // namespace sitewalk
