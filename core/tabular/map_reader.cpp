#include "tabular/map_reader.h"

#include "base/tr.h"
#include "tabular/cells.h"
#include "url/typed_address.h"

#include <QRegularExpression>

#include <map>

namespace sitewalk {
namespace {

struct WrittenRule {
    QString source;
    QString target;
    std::optional<MapSkip> skipped;
};

bool looksLikePattern(const QString& source)
{
    static const QRegularExpression signs(R"(\*|^\^|\$$|/:[a-z]|\(\.|\(\[|\\[d.w])");
    return signs.match(source).hasMatch();
}

bool isNoRedirectStatus(const QString& word)
{
    static const QRegularExpression other(R"(^(?:[245]\d\d!?|gone)$)");
    return other.match(word).hasMatch();
}

// A line of words rather than of cells. Nothing for one that is neither Netlify's nor Apache's.
std::optional<WrittenRule> ruleInWords(const QString& line)
{
    static const QRegularExpression word(R"re("([^"]*)"|(\S+))re");
    QStringList words;
    for (const auto& match : word.globalMatch(line))
        words << match.captured(match.lastCapturedIndex());
    const QString first = words.value(0).toLower();
    if (first == "redirectmatch" || first == "rewriterule" || first == "rewrite")
        return WrittenRule{words.value(words.size() > 3 && first == "redirectmatch" ? 2 : 1), {}, MapSkip::Pattern};
    if (first == "redirect" || first == "redirectpermanent" || first == "redirecttemp") {
        const qsizetype at = words.value(1).startsWith('/') ? 1 : 2;
        if (!words.value(at).startsWith('/'))
            return std::nullopt;
        return WrittenRule{words[at], words.value(at + 1),
                           isNoRedirectStatus(words[1]) ? std::optional(MapSkip::NoRedirect) : std::nullopt};
    }
    if (words.size() < 2 || !isSurelyAddress(words[0]))
        return std::nullopt;
    if (words[1].contains("=:"))
        return WrittenRule{words[0], {}, MapSkip::Pattern};
    if (words.size() > 2 && words.back().contains('='))
        return WrittenRule{words[0], words[1], MapSkip::Conditional};
    return isSurelyAddress(words[1])
               ? std::optional(WrittenRule{words[0], words[1],
                                           isNoRedirectStatus(words.value(2)) ? std::optional(MapSkip::NoRedirect)
                                                                              : std::nullopt})
               : std::nullopt;
}

struct MapColumns {
    qsizetype source = 0;
    qsizetype target = 1;
    qsizetype regex = -1;
    qsizetype code = -1;
    qsizetype status = -1;
    int headerLine = 0; // 0 unless a header names both sides.
};

qsizetype columnNamed(const QStringList& header, const QString& words)
{
    return header.indexOf(
        QRegularExpression("(?:.*[\\W_])?(?:" + words + ").*",
                           QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption));
}

MapColumns chooseMapColumns(const Sheet& sheet)
{
    MapColumns columns;
    std::map<qsizetype, int> counts;
    std::optional<std::pair<qsizetype, qsizetype>> named;
    for (const SheetRow& row : sheet.rows) {
        for (qsizetype column = 0; column < row.cells.size(); ++column) {
            if (isSurelyAddress(row.cells[column]))
                ++counts[column];
        }
        if (!counts.empty() || named)
            continue;
        const qsizetype old = columnNamed(
            row.cells,
            "old|from|source|origin|alte?\\b|ancien|antig|vecch|star[aáéy]|původní|zdroj|źródło|стар|откуда|источник");
        qsizetype fresh =
            columnNamed(row.cells, "new|target|destin|neue?\\b|nouv|nuev|nuov|no[vw][aáéy]|cíl|cel\\b|нов|куда|цел");
        fresh = fresh < 0 ? columnNamed(row.cells, "to\\b") : fresh;
        if (old >= 0 && fresh >= 0 && old != fresh) {
            named = {old, fresh};
            columns = {.regex = columnNamed(row.cells, "regex$"),
                       .code = columnNamed(row.cells, "code$"),
                       .status = columnNamed(row.cells, "status$"),
                       .headerLine = row.line};
        }
    }
    if (named && counts.contains(named->first) && counts.contains(named->second))
        std::tie(columns.source, columns.target) = *named;
    else if (counts.size() >= 2)
        std::tie(columns.source, columns.target) = std::pair(counts.begin()->first, std::next(counts.begin())->first);
    return columns;
}

WrittenRule ruleInCells(const QStringList& cells, const MapColumns& columns)
{
    WrittenRule rule{cells.value(columns.source), cells.value(columns.target)};
    if (const QString regex = cells.value(columns.regex).toLower(); regex == "1" || regex == "true")
        rule.skipped = MapSkip::Pattern;
    else if (isNoRedirectStatus(cells.value(columns.code)))
        rule.skipped = MapSkip::NoRedirect;
    else if (cells.value(columns.status).compare("disabled", Qt::CaseInsensitive) == 0)
        rule.skipped = MapSkip::Conditional;
    return rule;
}

MapLine lineOfRule(int number, const WrittenRule& rule, const Url& base)
{
    const auto source = isSurelyAddress(rule.source) ? resolveTypedReference(rule.source, base) : std::nullopt;
    const auto target = isSurelyAddress(rule.target) ? resolveTypedReference(rule.target, base) : std::nullopt;
    const auto skipped = rule.skipped                    ? rule.skipped
                         : looksLikePattern(rule.source) ? MapSkip::Pattern
                         : !source || !target            ? std::optional(MapSkip::NoAddress)
                                                         : std::nullopt;
    if (skipped)
        return {number, rule.source.toStdString(), rule.target.toStdString(), skipped};
    const std::string fragment =
        rule.target.contains('#') ? resolveReference(rule.target.mid(rule.target.indexOf('#')).toStdString(), base).rest
                                  : "";
    return {number, source->withoutUserInfo().text(), target->withoutUserInfo().text() + fragment};
}

} // namespace

Result<RedirectMap> readRedirectMap(const std::vector<Sheet>& sheets, const Url& base, const QString& fileName)
{
    RedirectMap map;
    for (const Sheet& sheet : sheets) {
        const MapColumns columns = chooseMapColumns(sheet);
        QStringList skipped;
        bool inTable = false; // What stands above the first rule is a title or a header.
        for (const SheetRow& row : sheet.rows) {
            if (row.cells.first().startsWith('#') &&
                (row.cells.size() == 1 || !isSurelyAddress(row.cells.value(columns.source))))
                continue;
            const bool isTwoCells = isSurelyAddress(row.cells.value(columns.source)) &&
                                    isSurelyAddress(row.cells.value(columns.target)) &&
                                    !row.cells[columns.source].contains(" /");
            const auto inWords =
                isTwoCells ? std::nullopt : ruleInWords(row.cells.join(row.cells.first().contains(' ') ? ',' : ' '));
            const WrittenRule rule = inWords.value_or(ruleInCells(row.cells, columns));
            inTable = inTable || inWords || (columns.headerLine > 0 && row.line > columns.headerLine) ||
                      isSurelyAddress(rule.source);
            const bool isOtherDirective = rule.source.startsWith("Rewrite") || rule.source.startsWith('<');
            if (!inTable || isOtherDirective)
                continue;
            if (const Status certain = checkEncoding(sheet, row.line, rule.source + ' ' + rule.target); !certain)
                return certain.error();
            if (map.lines.emplace_back(lineOfRule(row.line, rule, base)).skipped)
                skipped << QString::number(row.line);
        }
        if (!skipped.isEmpty())
            map.remarks << Tr::tr("%1: these lines cannot be tested, and are listed as skipped: %2.")
                               .arg(sheet.name, listOfLines(skipped));
    }
    if (std::ranges::all_of(map.lines, [](const MapLine& line) { return line.skipped.has_value(); }))
        return Error{
            Tr::tr(
                "%1 holds no redirect that can be tested. A map has an old and a new address on each line; a pattern is no address.")
                .arg(fileName)};
    return map;
}

} // namespace sitewalk
