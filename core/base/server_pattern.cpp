#include "base/server_pattern.h"

#include "base/ascii.h"

namespace sitewalk {

QString serverPatternFor(std::string_view text)
{
    QString pattern;
    for (const char c : text) {
        const bool isPlain = ascii::isLetter(c) || ascii::isDigit(c) || c == '-' || c == '_' || c == '/';
        pattern += isPlain ? QString(QChar(c)) : "\\x" + QString(QByteArray(1, c).toHex());
    }
    return pattern;
}

} // namespace sitewalk
