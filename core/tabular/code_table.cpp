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
    bool isKey = false; // As the first in '/old' => '/new'.
};

// Calls use for each, until that returns false. Returns whether the rest of the line seems to hold another.
template <class Use>
bool forEachUrlInLine(const QString& line, Use use)
{
    // The first group is a key, and the last one the URL: in quotes, in a sitemap's element, in a link of Markdown or
    // HTML, or after a key or a bullet of YAML.
    static const QRegularExpression url(
        R"re((?:(?<![\w/.:-])([A-Za-z_][\w:-]{0,40})["']?\h*+(?:=>|[:=])\h*+)?)re"
        R"re((?:"((?:https?:|\\?/)[^"]*+)"|['‘`]((?:https?:|/)[^'’`]*+)['’`]|“((?:https?:|/)[^”]*+)”))re"
        R"re(|<loc>\h*+([^<\s]++)|\]\(((?:https?:|/)(?:[^()\s]++|\([^()\s]*+\))*+)(?:\h++"[^"]*+")?\))re"
        R"re(|<(https?:[^<>\s]++)>|\b(href)=((?:https?:|/)[^<>\s]*+))re"
        R"re(|^\h*+(?|(?:-\h++)?([A-Za-z_]{2,40}):\h++|(?:[-*•]|\d++[.)])\h++())((?:https?:|/)\S*+)\h*+$)re");
    static const QRegularExpression unread(R"(https?://|\bhref\h*+=\h*+["']?(?![a-z]++:|#)[\w./])");
    constexpr int attributeName = 8;
    constexpr int yamlKey = 10;
    const bool isMarkup = line.contains('<');
    bool hasUnread = false;
    qsizetype from = 0;
    for (const QRegularExpressionMatch& match : url.globalMatch(line)) {
        hasUnread = hasUnread || QStringView(line).mid(from, match.capturedStart() - from).contains(unread);
        from = match.capturedEnd();
        const QString key = match.captured(1) + match.captured(attributeName) + match.captured(yamlKey);
        QString text = match.captured(match.lastCapturedIndex()).replace("\\/", "/");
        if (isMarkup)
            text.replace("&amp;", "&");
        const QStringView next = QStringView(line).mid(from, 100).trimmed();
        if (!key.startsWith("xmlns") && !key.startsWith("xsi:") &&
            !use(UrlInCode{key, text, next.startsWith(u"=>") || next.startsWith(':')}))
            return false;
    }
    return hasUnread || QStringView(line).mid(from).contains(unread);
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

class CodeTable {
public:
    CodeTable(QString key, TableBudget& budget) : m_sheet{.key = std::move(key)}, m_budget(budget) {}

    void addLine(const QString& line, int number)
    {
        static const QRegularExpression status(R"(\bstatus(?:_?[Cc]ode)?["']?\h*+[:=]\h*+(\d{3})\b)");
        if (line.startsWith("[[") || line.startsWith('}'))
            endRecord();
        if (forEachUrlInLine(line, [&](const UrlInCode& found) { return add(found, number); }))
            m_sheet.linesWithUnreadUrls.push_back(number);
        if (const auto code = status.match(line); code.hasMatch() && m_keys.size() >= 2)
            add({"redirect code", code.captured(1)}, number);
    }

    Sheet take()
    {
        endRecord();
        if (!m_keys.isEmpty() && !m_sheet.isLoose)
            m_sheet.rows.insert(m_sheet.rows.begin(), {0, m_keys});
        return std::move(m_sheet);
    }

private:
    void endRecord() { m_budget.addRow(m_sheet.rows, std::exchange(m_row, {})); }

    bool add(const UrlInCode& found, int number)
    {
        const bool isKeyed = !found.key.isEmpty() && m_keys.size() < mostKeysInCode;
        if (isKeyed && !m_keys.contains(found.key))
            m_keys << found.key;
        // A record may span lines, and ends where one of its keys comes again.
        const bool isValue = std::exchange(m_followsKey, found.isKey) && !found.isKey;
        if (isKeyed ? !m_row.cells.value(m_keys.indexOf(found.key)).isEmpty()
                    : found.isKey || (m_row.line != number && !isValue))
            endRecord();
        if (m_row.cells.isEmpty())
            m_row.line = number;
        m_sheet.isLoose = m_sheet.isLoose || !isKeyed;
        return m_budget.addCell(m_row, isKeyed ? m_keys.indexOf(found.key) : m_row.cells.size(), found.url);
    }

    Sheet m_sheet;
    TableBudget& m_budget;
    QStringList m_keys;
    SheetRow m_row;
    bool m_followsKey = false;
};

} // namespace

std::vector<Sheet> urlsInCode(const QString& text, TableBudget& budget)
{
    static const QRegularExpression section(R"(^(?:async\h++)?["']?(redirects|rewrites|headers)["']?\h*+[(:])");
    if (!isMostlyCode(text))
        return {};
    std::vector<Sheet> sheets;
    std::optional<CodeTable> table(std::in_place, QString(), budget);
    int number = 0;
    for (const QStringView part : QStringView(text).tokenize(u'\n')) {
        const QString line = part.trimmed().toString();
        ++number;
        if (const auto start = section.match(line); start.hasMatch()) {
            if (Sheet before = table->take(); !before.rows.empty())
                sheets.push_back(std::move(before));
            table.emplace(start.captured(1), budget);
        }
        if (!line.startsWith('#') && !line.startsWith("// "))
            table->addLine(line, number);
        if (budget.isSpent())
            break;
    }
    sheets.push_back(table->take());
    return sheets;
}

} // namespace sitewalk
