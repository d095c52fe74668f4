#include "url/percent.h"

#include "base/ascii.h"
#include "base/ids.h"

#include <array>

namespace sitewalk {
namespace {

using EscapeTable = std::array<bool, 256>;

constexpr EscapeTable escapeTable(std::string_view printable)
{
    EscapeTable table{};
    for (std::size_t byte = 0; byte < table.size(); ++byte)
        table[byte] = byte <= 0x20 || byte >= 0x7f || printable.find(static_cast<char>(byte)) != std::string_view::npos;
    return table;
}

constexpr std::array escapeTables{escapeTable("\"<>`"), escapeTable("\"#<>'"), escapeTable("\"#<>?^`{}"),
                                  escapeTable("\"#<>?^`{}/:;=@[\\]|")};

} // namespace

void appendEscaped(std::string& out, std::string_view bytes, EscapeSet set)
{
    const EscapeTable& escaped = escapeTables[raw(set)];
    while (!bytes.empty()) {
        const auto next = std::ranges::find_if(bytes, [&](unsigned char byte) { return escaped[byte]; });
        out += std::string_view(bytes.begin(), next);
        if (next == bytes.end())
            return;
        appendEscapedByte(out, *next);
        bytes = {next + 1, bytes.end()};
    }
}

void appendEscapedByte(std::string& out, char byte)
{
    constexpr std::string_view digits = "0123456789ABCDEF";
    out += '%';
    out += digits[static_cast<unsigned char>(byte) >> 4];
    out += digits[byte & 0x0f];
}

bool startsWithEscape(std::string_view text)
{
    return text.size() >= 3 && text[0] == '%' && ascii::hexValue(text[1]) >= 0 && ascii::hexValue(text[2]) >= 0;
}

std::string percentDecoded(std::string_view text)
{
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (startsWithEscape(text.substr(at))) {
            result += static_cast<char>(ascii::hexValue(text[at + 1]) * 16 + ascii::hexValue(text[at + 2]));
            at += 2;
        } else {
            result += text[at];
        }
    }
    return result;
}

std::string withEscapesIn(EscapeCase wanted, std::string_view text)
{
    const std::string_view digits = wanted == EscapeCase::Upper ? "0123456789ABCDEF" : "0123456789abcdef";
    std::string result(text);
    for (std::size_t at = text.find('%'); at != std::string_view::npos; at = text.find('%', at + 1)) {
        if (startsWithEscape(text.substr(at))) {
            result[at + 1] = digits[ascii::hexValue(text[at + 1])];
            result[at + 2] = digits[ascii::hexValue(text[at + 2])];
        }
    }
    return result;
}

bool equalsIgnoringEscapeCase(std::string_view a, std::string_view b)
{
    return a == b || (ascii::equalsIgnoringCase(a, b) &&
                      withEscapesIn(EscapeCase::Upper, a) == withEscapesIn(EscapeCase::Upper, b));
}

} // namespace sitewalk
