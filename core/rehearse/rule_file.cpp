#include "rehearse/rule_file.h"

#include "base/ascii.h"
#include "base/compression.h"
#include "base/files.h"
#include "base/tr.h"
#include "rules/dialects.h"
#include "rules/map_rules.h"
#include "tabular/cells.h"
#include "tabular/map_reader.h"

#include <QFileInfo>
#include <QLocale>
#include <QRegularExpression>

namespace sitewalk {
namespace {

constexpr qint64 largestRuleFile = 32 << 20;

Error tooManyRuleLines()
{
    return {Tr::tr("A rehearsal takes at most %1 lines of rules.").arg(QLocale().toString(mostRuleLines))};
}

QString csvOfMap(const ReadMap& map, const Url& site)
{
    const auto cell = [origin = toQString(site.origin()) + '/'](const std::string& written) {
        QString text = toQString(written).simplified();
        text = text.startsWith(origin) ? text.mid(origin.size() - 1) : text;
        return text.contains(',') || text.contains('"') ? '"' + text.replace('"', "\"\"") + '"' : text;
    };
    QStringList lines{"Old URL,New URL,Redirect code,Regex"};
    for (std::size_t at = 0; at < map.lines.size(); ++at) {
        const MapLine& line = map.lines[at];
        const int status = map.details[at].status;
        const bool isUnused =
            line.skipped == MapSkip::Conditional || (line.skipped == MapSkip::NoRedirect && status < 400);
        lines.resize(std::max<qsizetype>(lines.size(), line.line - 1));
        lines << (isUnused ? "# " : "") + QStringList{cell(line.source), cell(line.expected),
                                                      QString::number(status == 0 ? 301 : status),
                                                      line.skipped == MapSkip::Pattern ? "1" : "0"}
                                              .join(',');
    }
    return lines.join('\n') + '\n';
}

// A guess at the encoding would make up paths.
Status checkEncodingOfRules(const Sheet& file)
{
    int number = 0;
    for (const QString& line : file.encodingIsAssumed ? file.text.split('\n') : QStringList()) {
        ++number;
        if (Status certain = line.trimmed().startsWith('#') ? Status() : checkEncoding(file, number, line); !certain)
            return certain;
    }
    return {};
}

bool holdsOnlyComments(const QString& text)
{
    static const QRegularExpression content(R"((*ANYCRLF)^\h*+[^#\s])", QRegularExpression::MultilineOption);
    return !text.contains(content);
}

} // namespace

Result<RuleFile> readRuleFile(const QString& path, const Url& site, const std::optional<Encoding>& codePage,
                              const ColumnChoice& columns, const Cancel& cancel)
{
    const QString name = QFileInfo(path).fileName();
    const auto bytes = readFile(path, largestRuleFile);
    if (!bytes)
        return bytes.error();
    const bool isPacked = bytes->startsWith("PK\x03\x04") || looksLikeGzip(view(*bytes));
    const auto file = isPacked ? Sheet() : decodeTextFile(view(*bytes), name, codePage);
    if (!file)
        return file.error();
    const QString text = QString(file->text).replace("\r\n", "\n").replace('\r', '\n');
    if (text.count('\n') > mostRuleLines)
        return tooManyRuleLines();
    if (!isPacked && holdsOnlyComments(text))
        return Error{Tr::tr("%1 holds no rules.").arg(name)};
    if (columns.empty() && !isPacked && rules::dialectOf(text, name) != rules::Dialect::Map) {
        const Status certain = checkEncodingOfRules(*file);
        const bool isMarked = Encoding::fromBom(view(*bytes)) || bytes->contains('\0');
        const QString warning = Tr::tr(
            "%1 has a byte order mark or is in UTF-16, and a server would fail to read it. Save it as plain UTF-8 before you upload it.");
        return certain ? Result<RuleFile>(RuleFile{text, isMarked ? warning.arg(name) : QString()}) : certain.error();
    }
    const auto sheets = readSheets(*bytes, name, codePage, cancel);
    if (!sheets)
        return sheets.error();
    if (const QString pasted = isPacked && sheets->size() == 1 ? textOfRulesIn(sheets->front()) : QString();
        rules::dialectOf(pasted, {}) != rules::Dialect::Map)
        return RuleFile{pasted};
    const auto map = readMapLines(*sheets, site, columns, cancel);
    if (!map)
        return map.error();
    if (!isPacked && columns.empty())
        return RuleFile{text};
    // The text would no longer show the doubt.
    for (const TableReading& reading : map->readings) {
        if (!reading.doubt.isEmpty())
            return Error{reading.doubt, Error::Kind::NeedsColumns};
    }
    return RuleFile{csvOfMap(*map, site)};
}

rules::RuleSet rulesInText(const QString& text, const QString& fileName, const Url& site, const Cancel& cancel)
{
    rules::RuleSet set;
    if (text.count('\n') > mostRuleLines) {
        set.refuse(0, tooManyRuleLines().message);
        return set;
    }
    if (holdsOnlyComments(text))
        return set;
    if (const rules::Dialect dialect = rules::dialectOf(text, fileName); dialect != rules::Dialect::Map)
        return rules::parseRules(dialect, text, cancel);
    const auto sheets = readSheets(
        text.toUtf8(), fileName.isEmpty() ? Tr::tr("Redirect map") : QFileInfo(fileName).fileName(), {}, cancel);
    const auto map = sheets ? readMapLines(*sheets, site, {}, cancel) : sheets.error();
    if (map)
        set = rules::rulesOfMap(map->lines, map->details, site);
    if (set.main.redirects.empty())
        set.refuse(
            0,
            map ? Tr::tr(
                      "No rule was recognised. Give rules for Apache, nginx or Netlify, or a map with an old and a new URL on each line.")
                : map.error().message);
    for (const TableReading& reading : map ? map->readings : std::vector<TableReading>()) {
        if (!reading.doubt.isEmpty())
            set.remarks.push_back({0, rules::Problem::Assumption, Severity::Warning, reading.doubt});
    }
    return set;
}

} // namespace sitewalk
