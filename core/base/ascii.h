#pragma once

#include <QByteArray>
#include <QString>

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Web formats are defined on ASCII, whatever the locale. Other bytes pass through untouched.
namespace sitewalk::ascii {

template <auto answer>
inline constexpr auto tableOf = [] {
    std::array<decltype(answer('\0')), 256> table{};
    for (std::size_t byte = 0; byte < table.size(); ++byte)
        table[byte] = answer(static_cast<char>(byte));
    return table;
}();

constexpr bool isAmongSpaces(char c)
{
    return c == ' ' || c == '\n' || c == '\t' || c == '\r' || c == '\f';
}

// Answers a question about a byte from a table. On running text, the branches of a comparison are often mispredicted.
template <auto answer>
constexpr auto lookUp(char c)
{
    return tableOf<answer>[static_cast<unsigned char>(c)];
}

constexpr bool isSpace(char c)
{
    return lookUp<isAmongSpaces>(c);
}

constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

constexpr bool isLetter(char c)
{
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
}

constexpr bool isAscii(char c)
{
    return static_cast<unsigned char>(c) < 0x80;
}

constexpr char lower(char c)
{
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c;
}

// A letter in lower case, a digit or a byte outside ASCII as it is, and 0 for what stands between words.
constexpr char foldedInWord(char c)
{
    return isLetter(c) || isDigit(c) || !isAscii(c) ? lower(c) : '\0';
}

// -1 if it is no hexadecimal digit.
constexpr int hexValue(char c)
{
    if (isDigit(c))
        return c - '0';
    return lower(c) >= 'a' && lower(c) <= 'f' ? lower(c) - 'a' + 10 : -1;
}

constexpr bool equalsIgnoringCase(std::string_view a, std::string_view b)
{
    return std::ranges::equal(a, b, [](char x, char y) { return lower(x) == lower(y); });
}

constexpr bool startsWithIgnoringCase(std::string_view text, std::string_view prefix)
{
    return equalsIgnoringCase(text.substr(0, prefix.size()), prefix);
}

constexpr std::string_view trimmed(std::string_view text)
{
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

inline std::string lowered(std::string_view text)
{
    std::string result(text);
    std::ranges::transform(result, result.begin(), lower);
    return result;
}

inline std::size_t findIgnoringCase(std::string_view text, std::string_view needle, std::size_t from = 0)
{
    for (std::size_t at = from; at + needle.size() <= text.size(); ++at) {
        if (startsWithIgnoringCase(text.substr(at), needle))
            return at;
    }
    return std::string_view::npos;
}

// The parts between any of the separators, trimmed, without the empty ones.
inline std::vector<std::string_view> split(std::string_view text, std::string_view separators)
{
    std::vector<std::string_view> parts;
    for (std::size_t from = 0; from < text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, from), text.size());
        if (const auto part = trimmed(text.substr(from, end - from)); !part.empty())
            parts.push_back(part);
        from = end + 1;
    }
    return parts;
}

// Nothing unless all of the text is the number.
template <class Number>
std::optional<Number> toNumber(std::string_view text)
{
    Number value{};
    const char* begin = text.data(); // NOLINT(bugprone-suspicious-stringview-data-usage)
    const auto [end, error] = std::from_chars(begin, begin + text.size(), value);
    return error == std::errc() && end == begin + text.size() ? std::optional(value) : std::nullopt;
}

template <class List>
constexpr bool isOneOf(std::string_view word, const List& list)
{
    return std::ranges::find(list, word) != std::ranges::end(list);
}

constexpr bool isOneOf(std::string_view word, std::initializer_list<std::string_view> list)
{
    return std::ranges::find(list, word) != list.end();
}

} // namespace sitewalk::ascii

namespace sitewalk {

inline QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

inline QByteArray toBytes(std::string_view bytes)
{
    return {bytes.data(), static_cast<qsizetype>(bytes.size())};
}

inline std::string_view view(const QByteArray& bytes)
{
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

} // namespace sitewalk
