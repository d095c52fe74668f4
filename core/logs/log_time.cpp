#include "logs/log_time.h"

#include "base/ascii.h"

#include <algorithm>
#include <chrono>
#include <string>
#include <utility>

namespace sitewalk {
namespace {

// What the conversions that stand for several others write in the C locale, which servers run in.
std::string_view expansionOf(char conversion)
{
    switch (conversion) {
    case 'F':
        return "%Y-%m-%d";
    case 'T':
    case 'X':
        return "%H:%M:%S";
    case 'R':
        return "%H:%M";
    case 'r':
        return "%I:%M:%S %p";
    case 'D':
    case 'x':
        return "%m/%d/%y";
    case 'c':
        return "%a %b %e %H:%M:%S %Y";
    case 't':
        return "\t";
    default:
        return {};
    }
}

// Takes a conversion off the pattern, whose "%" is gone already, with its flags and modifiers.
char takeConversion(std::string_view& pattern)
{
    while (pattern.size() > 1 && std::string_view("-_0^#EO").find(pattern.front()) != std::string_view::npos)
        pattern.remove_prefix(1);
    const char conversion = pattern.empty() ? '\0' : pattern.front();
    pattern.remove_prefix(pattern.empty() ? 0 : 1);
    return conversion;
}

class TimeScanner {
public:
    TimeScanner(std::string_view text, TimeParts& parts) : m_rest(text), m_parts(parts) {}

    std::string_view rest() const { return m_rest; }

    bool scan(std::string_view pattern)
    {
        while (!pattern.empty()) {
            const char next = pattern.front();
            pattern.remove_prefix(1);
            if (!(next == '%' ? convert(takeConversion(pattern)) : skip(next)))
                return false;
        }
        return true;
    }

    bool skip(char expected)
    {
        const bool isThere = m_rest.starts_with(expected);
        m_rest.remove_prefix(isThere ? 1 : 0);
        return isThere;
    }

    void skipFraction()
    {
        if (skip('.') || skip(','))
            takeWhile(ascii::isDigit);
    }

    // "+0100", "+01:00", "+01" or a name. A name that is not known leaves the offset open.
    bool zone()
    {
        const bool isWest = skip('-');
        if (!isWest && !skip('+'))
            return zoneName();
        int hours = 0;
        int minutes = 0;
        if (!number(hours, 2))
            return false;
        if (m_rest.size() > 1 && ascii::isDigit(m_rest[1]))
            skip(':');
        if (!m_rest.empty() && ascii::isDigit(m_rest.front()))
            number(minutes, 2);
        m_parts.offset = (hours * 3600 + minutes * 60) * (isWest ? -1 : 1);
        return hours < 24 && minutes < 60;
    }

private:
    bool convert(char conversion)
    {
        int unused = 0;
        switch (conversion) {
        case 'Y':
            return number(m_parts.year, 4);
        case 'y':
            return shortYear();
        case 'm':
            return number(m_parts.month, 2);
        case 'b':
        case 'B':
        case 'h':
            return monthName();
        case 'd':
        case 'e':
            return number(m_parts.day, 2);
        case 'H':
        case 'k':
        case 'I':
        case 'l':
            return number(m_parts.hour, 2);
        case 'M':
            return number(m_parts.minute, 2);
        case 'S':
            return number(m_parts.second, 2);
        case 'p':
        case 'P':
            return halfOfDay();
        case 's':
            m_parts.sinceEpoch = ascii::toNumber<std::int64_t>(takeWhile(ascii::isDigit, 10));
            m_parts.offset = 0;
            return m_parts.sinceEpoch.has_value();
        case 'z':
        case 'Z':
            return zone();
        case 'a':
        case 'A':
            return !takeWhile(ascii::isLetter).empty();
        case 'j':
            return number(unused, 3);
        case 'U':
        case 'V':
        case 'W':
            return number(unused, 2);
        case 'u':
        case 'w':
            return number(unused, 1);
        case '%':
            return skip('%');
        default:
            return !expansionOf(conversion).empty() && scan(expansionOf(conversion));
        }
    }

    template <class Test>
    std::string_view takeWhile(Test test, std::size_t most = std::string_view::npos)
    {
        std::size_t length = 0;
        while (length < std::min(most, m_rest.size()) && test(m_rest[length]))
            ++length;
        return std::exchange(m_rest, m_rest.substr(length)).substr(0, length);
    }

    bool number(int& part, std::size_t mostDigits)
    {
        skip(' '); // %e, %k and %l pad with a space.
        const std::string_view digits = takeWhile(ascii::isDigit, mostDigits);
        part = 0;
        for (const char digit : digits)
            part = part * 10 + (digit - '0');
        return !digits.empty();
    }

    bool shortYear()
    {
        const bool isRead = number(m_parts.year, 2);
        m_parts.year += m_parts.year < 69 ? 2000 : 1900;
        return isRead;
    }

    bool monthName()
    {
        static constexpr std::string_view months[] = {"jan", "feb", "mar", "apr", "may", "jun",
                                                      "jul", "aug", "sep", "oct", "nov", "dec"};
        const std::string name = ascii::lowered(takeWhile(ascii::isLetter).substr(0, 3));
        m_parts.month = static_cast<int>(std::ranges::find(months, name) - std::begin(months)) + 1;
        return m_parts.month <= 12;
    }

    bool halfOfDay()
    {
        const std::string name = ascii::lowered(takeWhile(ascii::isLetter, 2));
        m_parts.half = name == "pm" ? TimeParts::Half::Afternoon : TimeParts::Half::Morning;
        return name == "am" || name == "pm";
    }

    bool zoneName()
    {
        // CST and IST are left out, because each means several zones.
        static constexpr std::pair<std::string_view, int> zones[] = {
            {"Z", 0},    {"UTC", 0},  {"GMT", 0},  {"WET", 0},  {"WEST", 1}, {"BST", 1},  {"CET", 1},
            {"CEST", 2}, {"EET", 2},  {"EEST", 3}, {"MSK", 3},  {"JST", 9},  {"EST", -5}, {"EDT", -4},
            {"CDT", -5}, {"MST", -7}, {"MDT", -6}, {"PST", -8}, {"PDT", -7}};
        const std::string_view name = takeWhile(ascii::isLetter);
        for (const auto& [known, hours] : zones) {
            if (name == known)
                m_parts.offset = hours * 3600;
        }
        return !name.empty();
    }

    std::string_view m_rest;
    TimeParts& m_parts;
};

} // namespace

std::optional<std::int64_t> TimeParts::time() const
{
    if (sinceEpoch)
        return *sinceEpoch > 600'000'000 ? sinceEpoch : std::nullopt;
    const std::chrono::year_month_day date{std::chrono::year(year), std::chrono::month(month), std::chrono::day(day)};
    const int hours = half == Half::None ? hour : hour % 12 + (half == Half::Afternoon ? 12 : 0);
    if (year < 1990 || !date.ok() || hours > 24 || minute > 59 || second > 60)
        return std::nullopt;
    return std::chrono::sys_days(date).time_since_epoch().count() * std::int64_t{86'400} + hours * 3600 + minute * 60 +
           second - offset.value_or(0);
}

std::optional<std::size_t> readTime(std::string_view pattern, std::string_view text, TimeParts& parts)
{
    TimeScanner scanner(text, parts);
    return scanner.scan(pattern) ? std::optional(text.size() - scanner.rest().size()) : std::nullopt;
}

bool isReadableTimePattern(std::string_view pattern)
{
    for (std::size_t at = pattern.find('%'); at != std::string_view::npos; at = pattern.find('%')) {
        pattern.remove_prefix(at + 1);
        const char conversion = takeConversion(pattern);
        if (expansionOf(conversion).empty() &&
            std::string_view("YymbBhdeHkIlMSpPszZaAjUVWuw%").find(conversion) == std::string_view::npos)
            return false;
    }
    return true;
}

std::optional<std::int64_t> parseLogTime(std::string_view text)
{
    if (text.size() >= 19 && (text[2] == '/' || text[4] == '-' || text[4] == '/')) {
        TimeParts parts;
        TimeScanner scanner(text, parts);
        const bool hasDate = scanner.scan(text[2] == '/' ? "%d/%b/%Y" : text[4] == '-' ? "%Y-%m-%d" : "%Y/%m/%d");
        if (!hasDate || !(scanner.skip(':') || scanner.skip('T') || scanner.skip(' ')) || !scanner.scan("%H:%M:%S"))
            return std::nullopt;
        scanner.skipFraction();
        scanner.skip(' ');
        return scanner.rest().empty() || (scanner.zone() && scanner.rest().empty()) ? parts.time() : std::nullopt;
    }
    auto number = ascii::toNumber<double>(text).value_or(0);
    for (int step = 0; step < 3 && number > 1e11; ++step)
        number /= 1000;
    return number > 6e8 && number < 1e11 ? std::optional(static_cast<std::int64_t>(number)) : std::nullopt;
}

} // namespace sitewalk
