#include "rules/escaping.h"

#include "base/ascii.h"
#include "url/percent.h"

namespace sitewalk::rules {

std::string escapedExcept(std::string_view bytes, std::string_view kept)
{
    std::string escaped;
    for (const char byte : bytes) {
        if (ascii::isLetter(byte) || ascii::isDigit(byte) || kept.find(byte) != std::string_view::npos)
            escaped += byte;
        else
            appendEscapedByte(escaped, byte);
    }
    return escaped;
}

std::string escapedAsApache(std::string_view bytes)
{
    return escapedExcept(bytes, "$-_.+!*'(),:;@&=/~");
}

std::string urlEscapedAsApache(std::string_view url)
{
    const std::size_t path = std::min(url.find('/', url.find("//") + 2), url.size());
    return std::string(url.substr(0, path)) + escapedAsApache(url.substr(path));
}

std::string escapedAsNginx(std::string_view bytes)
{
    return escapedExcept(bytes, "!$'()*,-./:=@[]_~");
}

std::string unescapedAsNginx(std::string_view location)
{
    std::string text;
    while (!location.empty() && !text.ends_with('?')) {
        std::size_t length = 1;
        if (startsWithEscape(location)) {
            length = 3;
            const char byte = percentDecoded(location.substr(0, length)).front();
            text += byte > '%' && byte <= '~' ? std::string_view(&byte, 1) : location.substr(0, length);
        } else if (location.front() == '%') {
            // Of a broken escape, only a first character that is no digit is left.
            const bool hasDigit = location.size() > 1 && ascii::hexValue(location[1]) >= 0;
            length = std::min<std::size_t>(hasDigit ? 3 : 2, location.size());
            text += hasDigit ? std::string_view() : location.substr(1, 1);
        } else {
            text += location.front();
        }
        location.remove_prefix(length);
    }
    return text.append(location);
}

bool isWebUrl(std::string_view text)
{
    return ascii::startsWithIgnoringCase(text, "http://") || ascii::startsWithIgnoringCase(text, "https://");
}

bool hasValidEscapes(std::string_view path)
{
    for (std::size_t at = path.find('%'); at != std::string_view::npos; at = path.find('%', at + 1)) {
        if (!startsWithEscape(path.substr(at)) || path.substr(at, 3) == "%00")
            return false;
    }
    return true;
}

} // namespace sitewalk::rules
