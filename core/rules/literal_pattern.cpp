#include "rules/literal_pattern.h"

#include <QRegularExpression>

namespace sitewalk {

namespace {

// Without the anchors.
std::optional<QString> anchoredPart(QString pattern)
{
    // Those that end a path before any query, a host before any port, or the target in a request line.
    static const QRegularExpression end(R"((?<!\\)(?:\$|\((?:\?:)?(?:\\\?|:)\|\$\)|\[\?\\s\]|\\s|\\z)$)");
    static const QRegularExpression optionalSlash(R"((?<=.)(?:\\?/\?|\(/\)\?|\(/\|\)|\(\|/\))$)");
    static const QRegularExpression start(R"(^(?:\(\?i\))?\^(?:\(\?i\))?)");
    if (!pattern.contains(start) || !pattern.contains(end))
        return std::nullopt;
    pattern.remove(start).remove(end).remove(optionalSlash);
    return pattern.startsWith("/?") ? pattern.remove(1, 1) : pattern;
}

} // namespace

std::optional<QString> literalOfPattern(QString pattern)
{
    static const QRegularExpression spellings(
        R"(\(\?:(?=[^()]*%)(\\x[[:xdigit:]]{2}|%[[:xdigit:]]{2}|\\?[^|()\\])(?:\|(?:\\x[[:xdigit:]]{2}|%[[:xdigit:]]{2}|\\?[^|()\\]))+\))");
    static const QRegularExpression anyCase(R"(\(\?i:([^()|]*)\))");
    auto inner = anchoredPart(std::move(pattern));
    if (!inner)
        return std::nullopt;
    const QByteArray bytes = inner->replace(spellings, R"(\1)").replace(anyCase, R"(\1)").toUtf8();
    QByteArray text;
    for (qsizetype at = 0; at < bytes.size(); ++at) {
        if (QByteArray("*+?|()[]{}^$").contains(bytes[at]))
            return std::nullopt;
        if (bytes[at] != '\\') {
            text += bytes[at];
            continue;
        }
        const QByteArray escaped = bytes.mid(++at, 3);
        if (const QByteArray byte = QByteArray::fromHex(escaped.mid(1));
            escaped.startsWith('x') && escaped.size() == 3 && byte.size() == 1) {
            text += byte;
            at += 2;
        } else if (escaped.startsWith('s')) {
            text += ' ';
        } else if (escaped.isEmpty() || QChar::fromLatin1(escaped[0]).isLetterOrNumber()) {
            return std::nullopt;
        } else {
            text += escaped[0];
        }
    }
    return QString::fromUtf8(text);
}

QString asWrittenInUrl(QString decodedPath)
{
    // An escape in such a rule is its author's mistake, and names the URL that they meant.
    static const QRegularExpression lonePercent("%(?![[:xdigit:]]{2})");
    return decodedPath.replace(lonePercent, "%25")
        .replace('?', "%3F")
        .replace('#', "%23")
        .replace('\\', "%5C")
        .replace(' ', "%20");
}

} // namespace sitewalk
