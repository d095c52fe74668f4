#include "rules/nginx_rules.h"

#include "rules/literal_pattern.h"

#include <QHash>
#include <QRegularExpression>
#include <QStringList>

#include <utility>

namespace sitewalk {

namespace {

// Deeper blocks are read as if they stood beside one another.
constexpr std::size_t deepestBlock = 64;

// The requests that a block or a rule is for.
struct RequestTest {
    QString written = "*";
    QString host = {};
    std::optional<QString> path = {}; // With any query. Nothing unless it is a single one.
    bool hasOtherConditions = false;
    std::optional<QString> mappedVariable = {}; // In a map block.
};

// Narrows the test to where the variable equals, or matches, the value.
RequestTest narrowed(RequestTest test, QString variable, const QString& value, bool isPattern)
{
    const bool hasHost = variable.startsWith("$host") || variable.startsWith("$http_host");
    const bool hasQuery = variable.endsWith("?$args");
    variable.remove("$http_host").remove("$host").remove("?$args");
    QString pattern = value;
    // As release 0.1 wrote them: for any host, and with a question mark for any query.
    pattern.replace("^[^/]*", "^");
    if (hasQuery && pattern.endsWith("\\?"))
        pattern.replace(pattern.size() - 2, 2, "$");
    const auto text = isPattern ? literalOfPattern(pattern) : value;
    const bool isOfPath = variable == "$uri" || variable == "$request_uri";
    if (hasHost && text)
        test.host = text->section('/', 0, 0);
    if (isOfPath) {
        test.written = value;
        test.path = text && hasHost ? text->mid(test.host.size()) : text;
        if (test.path && variable == "$uri" && !hasQuery)
            test.path = asWrittenInUrl(*test.path);
    } else if (text && test.path && (variable == "$args" || variable == "$query_string")) {
        *test.path += '?' + *text;
    } else if (!text || !variable.isEmpty()) {
        test.hasOtherConditions = true;
    }
    return test;
}

class NginxReader {
public:
    void openBlock(QStringList words)
    {
        RequestTest test = m_blocks.back();
        const QString name = words.value(0);
        if (name == "location") {
            test = narrowed(test, "$uri", words.last(), words.size() > 2 && words[1].startsWith('~'));
            if (words.size() == 2 && words.last() == "/") // That is the whole site.
                test.path.reset();
        } else if (name == "map") {
            test.mappedVariable = expanded(words.value(1));
        } else if (name == "if" || name.startsWith("if(")) {
            words = conditionOf(std::move(words));
            if (words.size() == 3 && (words[1] == "=" || words[1].startsWith('~')))
                test = narrowed(test, expanded(words[0]), words[2], words[1] != "=");
            else
                test.hasOtherConditions = true;
        }
        if (m_blocks.size() == deepestBlock)
            m_blocks.pop_back();
        m_blocks.push_back(std::move(test));
    }

    void closeBlock()
    {
        if (m_blocks.size() > 1)
            m_blocks.pop_back();
    }

    void read(int line, const QStringList& words)
    {
        const RequestTest& block = m_blocks.back();
        const QString name = words.value(0);
        if (name == "set") {
            m_variables[words.value(1)] = words.value(2);
        } else if (name == "rewrite") {
            const QString target = words.value(2);
            const bool redirects = words.value(3) == "permanent" || words.value(3) == "redirect" ||
                                   target.startsWith("http") || target.startsWith("$scheme");
            const bool takesAnyPath = QStringList{"^", ".*", "^.*$", "^(.*)$"}.contains(words.value(1));
            add(line, takesAnyPath && block.path ? block : narrowed(block, "$uri", words.value(1), true), target,
                redirects);
        } else if (name == "return" && (words.size() == 3 || (words.size() == 2 && block.path))) {
            add(line, block, words.last(), words[1].startsWith('3') || words[1].startsWith("http"));
        } else if (words.size() == 2 && (name.contains('/') || name.startsWith('~')) &&
                   (block.mappedVariable || m_blocks.size() == 1)) {
            static const QRegularExpression patternSign(R"(^~\*?)");
            const QString key = QString(name).remove(patternSign);
            const bool beginsWithPath = key.startsWith('/') || key.startsWith("^/") || key.startsWith("^\\/");
            const RequestTest test =
                narrowed({}, block.mappedVariable.value_or(beginsWithPath ? "$request_uri" : "$host$request_uri"), key,
                         key != name);
            if (!test.hasOtherConditions)
                add(line, test, words[1], true);
        }
    }

    std::vector<WrittenRedirect> take() { return std::move(m_redirects); }

private:
    // Its parentheses may stand alone or cling to a word.
    static QStringList conditionOf(QStringList words)
    {
        words.first().remove(0, 2);
        words.removeAll(QString());
        if (words.isEmpty())
            return words;
        words.first().remove(0, 1);
        words.last().chop(1);
        words.removeAll(QString());
        return words;
    }

    QString expanded(const QString& variable) const { return m_variables.value(variable, variable); }

    void add(int line, const RequestTest& test, QString target, bool redirects)
    {
        static const QRegularExpression ownOrigin(R"(^(?:\$scheme|https?)://\$(?:host|http_host|server_name)(?=/))");
        static const QRegularExpression ownQuery(R"(\$is_args\$(?:args|query_string)|\?\$(?:args|query_string)$|\?$)");
        target.remove(ownOrigin).remove(ownQuery);
        if (target.startsWith("$scheme:"))
            target.remove(0, target.indexOf(':') + 1);
        const auto skipped = !test.path || target.contains('$') ? MapSkip::Pattern
                             : !redirects                       ? MapSkip::NoRedirect
                             : test.hasOtherConditions          ? std::optional(MapSkip::Conditional)
                                                                : std::nullopt;
        m_redirects.push_back({line, test.path.value_or(test.written), target, skipped, test.host});
    }

    std::vector<RequestTest> m_blocks{1};
    QHash<QString, QString> m_variables;
    std::vector<WrittenRedirect> m_redirects;
};

} // namespace

bool looksLikeNginxRules(const QString& text)
{
    static const QRegularExpression directive(
        R"re((*ANYCRLF)(?:^|[{;])\h*+(?:rewrite\h++\S++\h[^;\n]++;|return\h++30\d\h[^;\n]++;)|^\h*+"?[/~][^\s;,]*+\h++"?(?:/|https?:)[^\s;]*+\h*+;\h*+(?:#.*)?$|^\h*+map\h++"?\$)re",
        QRegularExpression::MultilineOption);
    return text.contains(directive);
}

std::vector<WrittenRedirect> readNginxRedirects(const QString& text, const Cancel& cancel)
{
    static const QRegularExpression token(
        R"re(#.*|([;{}])|"((?:[^"\\]++|\\.)*+)"|'((?:[^'\\]++|\\.)*+)'|((?:\$\{\w+\}|\\.|[^\s;{])++))re");
    static const QRegularExpression escapedQuote(R"(\\(["'\\]))");
    NginxReader reader;
    QStringList words;
    int line = 1;
    qsizetype counted = 0;
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        if (cancel.requested())
            return {};
        const QStringView sign = match.capturedView(1);
        if (words.isEmpty())
            line += static_cast<int>(QStringView(text)
                                         .left(match.capturedStart())
                                         .mid(std::exchange(counted, match.capturedStart()))
                                         .count('\n'));
        if (sign == u"}")
            reader.closeBlock();
        else if (sign == u"{")
            reader.openBlock(words);
        else if (sign == u";")
            reader.read(line, words);
        if (!sign.isEmpty())
            words.clear();
        else if (match.lastCapturedIndex() > 1 && words.size() < 16) // No redirect has more.
            words << match.captured(match.lastCapturedIndex()).replace(escapedQuote, R"(\1)");
    }
    return reader.take();
}

} // namespace sitewalk
