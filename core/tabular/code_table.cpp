#include "tabular/code_table.h"

#include <QRegularExpression>

#include <utility>

namespace sitewalk {

namespace {

constexpr int codeLinesSampled = 300;
constexpr qsizetype mostKeysInCode = 50;

struct UrlInCode {
    QString key;
    QString url;
};

// Calls use for each, until that returns false.
template <class Use>
void forEachUrlInLine(const QString& line, Use use)
{
    // The first group is a key, and the last one the URL: in quotes, in a sitemap's element, in a Markdown link, or
    // after a key or a bullet of YAML.
    static const QRegularExpression url(
        R"re((?:(?<![\w/.:-])([A-Za-z_][\w:-]{0,40})["']?\h*+(?:=>|[:=])\h*+)?)re"
        R"re((?:"((?:https?:|\\?/)[^"]*+)"|['‘`]((?:https?:|/)[^'’`]*+)['’`]|“((?:https?:|/)[^”]*+)”))re"
        R"re(|<loc>\h*+([^<\s]++)|\]\(((?:https?:|/)(?:[^()\s]++|\([^()\s]*+\))*+)\))re"
        R"re(|^\h*+(?|(?:-\h++)?([A-Za-z_]{2,40}):\h++|(?:[-*•]|\d++[.)])\h++())((?:https?:|/)\S*+)\h*+$)re");
    constexpr int yamlKey = 7;
    for (const QRegularExpressionMatch& match : url.globalMatch(line)) {
        const QString key = match.captured(1) + match.captured(yamlKey);
        QString text = match.captured(match.lastCapturedIndex()).replace("\\/", "/");
        if (line.contains('<'))
            text.replace("&amp;", "&");
        if (!key.startsWith("xmlns") && !key.startsWith("xsi:") && !use(UrlInCode{key, text}))
            return;
    }
}

// Quotes alone do not make code, since CSV has them too, and its cells may hold HTML.
bool isMostlyCode(QStringView text)
{
    static const QRegularExpression beginsCell(
        R"re(^(?:[^'\[{(<=`]*?[,;\t|]\h*+)?"?(?:https?:/|/)|^"[^"]*+"[,;\t]"|^\w++[,;\t|])re");
    static const QRegularExpression isItem(R"re(^\h*+"[^"]*+"\h*+(?:,\h*+(?://.*|#.*)?$|:|=>))re");
    int inCode = 0;
    int plain = 0;
    for (const QStringView part : text.left(1 << 20).tokenize(u'\n')) {
        const QString line = part.left(2000).trimmed().toString();
        if (line.contains(beginsCell) && !line.contains(isItem) && !line.startsWith("//")) {
            ++plain;
            continue;
        }
        forEachUrlInLine(line, [&](const UrlInCode&) {
            ++inCode;
            return false;
        });
        if (inCode + plain > codeLinesSampled)
            break;
    }
    return inCode > 0 && inCode >= 2 * plain;
}

} // namespace

std::optional<Sheet> urlsInCode(const QString& text, TableBudget& budget)
{
    if (!isMostlyCode(text))
        return std::nullopt;
    Sheet sheet;
    QStringList keys;
    SheetRow row;
    int number = 0;
    for (const QStringView part : QStringView(text).tokenize(u'\n')) {
        const QString line = part.trimmed().toString();
        ++number;
        if (line.startsWith('#') || line.startsWith("// "))
            continue;
        forEachUrlInLine(line, [&](const UrlInCode& found) {
            const bool isKeyed = !found.key.isEmpty() && keys.size() < mostKeysInCode;
            if (isKeyed && !keys.contains(found.key))
                keys << found.key;
            // A record may span lines, and ends where one of its keys comes again.
            if (isKeyed ? !row.cells.value(keys.indexOf(found.key)).isEmpty() : row.line != number)
                budget.addRow(sheet.rows, std::exchange(row, {}));
            if (row.cells.isEmpty())
                row.line = number;
            sheet.isLoose = sheet.isLoose || !isKeyed;
            return budget.addCell(row, isKeyed ? keys.indexOf(found.key) : row.cells.size(), found.url);
        });
        if (budget.isSpent())
            break;
    }
    budget.addRow(sheet.rows, std::move(row));
    if (!keys.isEmpty() && !sheet.isLoose)
        sheet.rows.insert(sheet.rows.begin(), {0, keys});
    return sheet;
}

} // namespace sitewalk
