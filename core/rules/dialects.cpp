#include "rules/dialects.h"

#include <QRegularExpression>

namespace sitewalk::rules {
namespace {

bool looksLikeApache(const QString& text)
{
    static const QRegularExpression directive(
        R"((*ANYCRLF)^\h*+(?:Rewrite(?:Rule|Cond|Engine|Base)\h|RedirectMatch\h|Redirect(?:Permanent|Temp)?\h++(?:\w++\h++)?"?(?:/|https?:))"
        R"(|<(?:IfModule|Files|FilesMatch|VirtualHost)\h|ErrorDocument\h++\d|Header\h++(?:always|set)\h|Require\h++(?:all\h|valid-user)|DirectoryIndex\h|Options\h++[+-]|Deny\h++from\h))",
        QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
    return text.contains(directive);
}

bool looksLikeNginx(const QString& text)
{
    static const QRegularExpression directive(
        R"re((*ANYCRLF)(?:^|[{;])\h*+(?:rewrite\h++\S++\h++[/"'$h]|return\h++\d{3}(?:\h[^;\n]++)?;|add_header\h++X-Robots-Tag\h|deny\h++all\h*+;)re"
        R"re(|location\h++[=~^/@][^{\n]*+\s*+\{)|^\h*+server\s*+\{)re"
        R"re(|^\h*+"?[/~][^\s;,]*+\h++"?(?:/|https?:)[^\s;]*+\h*+;\h*+(?:#.*)?$|^\h*+map\h++"?\$)re",
        QRegularExpression::MultilineOption);
    return text.contains(directive);
}

// A list of pairs could be any map, so it takes a status, a splat or a placeholder to tell.
bool looksLikeNetlify(const QString& text)
{
    static const QRegularExpression sign(
        R"((*ANYCRLF)^\h*+(?:/|https?:)[^\s,;]*+(?:\h++[\w-]++=\S++)*+\h++(?:/|https?:)\S*?(?::splat|/:\w|\h++\d{3}!)|^\h*+/[^\s,;*]*+\*\h++(?:/|https?:)|^\h*+/[^\s,;]*+ \h*+(?:/|https?:)\S*+ \h*+\d{3}\b)",
        QRegularExpression::MultilineOption);
    // A title or a header makes it a table.
    static const QRegularExpression otherStart(R"((*ANYCRLF)\A(?:\s*+#.*+)*+\s*+(?!/|https?:))");
    return text.contains(sign) && !text.contains(otherStart);
}

} // namespace

Dialect dialectOf(const QString& text, const QString& fileName)
{
    if (looksLikeApache(text))
        return Dialect::Apache;
    if (looksLikeNginx(text))
        return Dialect::Nginx;
    static const QRegularExpression netlifyName(R"((?:^|[/\\])_redirects(?:\.txt)?$)");
    return fileName.contains(netlifyName) || looksLikeNetlify(text) ? Dialect::Netlify : Dialect::Map;
}

RuleSet parseRules(Dialect dialect, const QString& text, const Cancel& cancel)
{
    const auto parse = dialect == Dialect::Apache ? parseApache : dialect == Dialect::Nginx ? parseNginx : parseNetlify;
    std::string bytes = text.toStdString();
    if (bytes.find('\n') == std::string::npos)
        std::ranges::replace(bytes, '\r', '\n');
    return parse(bytes, cancel);
}

} // namespace sitewalk::rules
