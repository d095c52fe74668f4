#include "export/url_spelling.h"

#include "base/ascii.h"
#include "base/server_pattern.h"
#include "url/percent.h"

#include <QStringList>

#include <utility>
#include <vector>

namespace sitewalk {
namespace {

// One byte of a URL.
struct SpelledByte {
    std::string_view written;
    char value = 0;

    bool isEscaped() const { return written.size() > 1; }
};

std::vector<SpelledByte> spelledBytesOf(std::string_view text)
{
    std::vector<SpelledByte> bytes;
    while (!text.empty()) {
        const std::string_view written = text.substr(0, startsWithEscape(text) ? 3 : 1);
        bytes.push_back({written, percentDecoded(written).front()});
        text.remove_prefix(written.size());
    }
    return bytes;
}

// Whether it means the same in a path with and without its escape, and clients may send either.
bool hasTwoSpellings(const SpelledByte& byte)
{
    const auto isAnyOf = [&](std::string_view set) { return set.find(byte.value) != std::string_view::npos; };
    if (ascii::isLetter(byte.value) || ascii::isDigit(byte.value) || isAnyOf("-_."))
        return byte.isEscaped();
    return byte.value > ' ' && byte.value <= '~' && !isAnyOf("/?#%\\");
}

QString patternOfEitherSpelling(const SpelledByte& byte)
{
    const QString hex = QByteArray(1, byte.value).toHex();
    QStringList spellings{serverPatternFor(byte.written), serverPatternFor({&byte.value, 1}), '%' + hex.toUpper(),
                          '%' + hex};
    spellings.removeDuplicates();
    return "(?:" + spellings.join('|') + ')';
}

enum class SpelledPart { Path, Query };

QString patternOfPart(std::string_view text, SpelledPart part)
{
    QString pattern;
    QString escapes; // A run of them, whose hexadecimal digits may come in either case.
    const auto endRun = [&] {
        if (!escapes.isEmpty())
            pattern += "(?i:" + std::exchange(escapes, {}) + ')';
    };
    for (const SpelledByte& byte : spelledBytesOf(text)) {
        const bool hasChoice = part == SpelledPart::Path && hasTwoSpellings(byte);
        if (byte.isEscaped() && !hasChoice) {
            escapes += toQString(byte.written);
        } else {
            endRun();
            pattern += hasChoice ? patternOfEitherSpelling(byte) : serverPatternFor(byte.written);
        }
    }
    endRun();
    return pattern;
}

} // namespace

std::string comparablePath(std::string_view path)
{
    std::string result;
    for (const SpelledByte& byte : spelledBytesOf(path)) {
        if (byte.value == '%' || (byte.value == '/' && byte.isEscaped()))
            appendEscapedByte(result, byte.value);
        else
            result += byte.value;
    }
    return result;
}

std::string comparableQuery(std::string_view query)
{
    std::string result;
    for (const SpelledByte& byte : spelledBytesOf(query)) {
        if (byte.isEscaped())
            appendEscapedByte(result, byte.value);
        else
            result += byte.value;
    }
    return result;
}

QString patternOfSpellings(const Url& url)
{
    const QString path = patternOfPart(url.path(), SpelledPart::Path);
    return url.query().empty() ? path : path + "\\?" + patternOfPart(url.query(), SpelledPart::Query);
}

} // namespace sitewalk
