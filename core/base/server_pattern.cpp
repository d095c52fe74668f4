#include "base/server_pattern.h"

#include "base/ascii.h"

namespace sitewalk {

QString serverPatternFor(std::string_view text)
{
    QString pattern;
    for (const char c : text) {
        if (ascii::isLetter(c) || ascii::isDigit(c) || std::string_view("-_/=&%").find(c) != std::string_view::npos)
            pattern += c;
        else if (c == '.')
            pattern += "\\.";
        else
            pattern += "\\x" + QString(QByteArray(1, c).toHex());
    }
    return pattern;
}

QString nginxRequestPattern(const QString& pattern, RequestMatch match)
{
    return '^' + pattern + (match == RequestMatch::WithQuery ? "$" : R"((?:\?|$))");
}

QString apacheRequestPattern(const QString& pattern, RequestMatch match)
{
    return R"(^\S+\s)" + pattern + (match == RequestMatch::WithQuery ? R"(\s)" : R"([?\s])");
}

} // namespace sitewalk
