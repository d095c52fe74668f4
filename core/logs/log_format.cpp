#include "logs/log_format.h"

#include "base/ascii.h"

#include <chrono>

namespace sitewalk {
namespace {

// Very negative if they are not all digits.
int digitsAt(std::string_view text, std::size_t at, std::size_t count)
{
    const auto number =
        at + count <= text.size() ? ascii::toNumber<unsigned short>(text.substr(at, count)) : std::nullopt;
    return number ? *number : -100'000;
}

std::optional<std::int64_t> timeOf(int year, int month, int day, std::string_view clock)
{
    const std::chrono::year_month_day date{std::chrono::year(year), std::chrono::month(month), std::chrono::day(day)};
    const int seconds = digitsAt(clock, 0, 2) * 3600 + digitsAt(clock, 3, 2) * 60 + digitsAt(clock, 6, 2);
    if (year < 1990 || month < 1 || day < 1 || !date.ok() || seconds < 0)
        return std::nullopt;
    const std::size_t sign = clock.find_first_of("+-");
    const int offset = sign == std::string_view::npos
                           ? 0
                           : digitsAt(clock, sign + 1, 2) * 3600 + digitsAt(clock, clock.size() - 2, 2) * 60;
    if (offset < 0)
        return std::nullopt;
    return std::chrono::sys_days(date).time_since_epoch().count() * std::int64_t{86'400} + seconds +
           (offset > 0 && clock[sign] == '+' ? -offset : offset);
}

} // namespace

std::optional<std::int64_t> parseLogTime(std::string_view text)
{
    if (text.size() >= 20 && text[2] == '/') {
        const std::size_t month = std::string_view("JanFebMarAprMayJunJulAugSepOctNovDec").find(text.substr(3, 3));
        return month % 3 == 0 && month < 36 ? timeOf(digitsAt(text, 7, 4), static_cast<int>(month / 3) + 1,
                                                     digitsAt(text, 0, 2), text.substr(12))
                                            : std::nullopt;
    }
    if (text.size() >= 19 && text[4] == '-')
        return timeOf(digitsAt(text, 0, 4), digitsAt(text, 5, 2), digitsAt(text, 8, 2), text.substr(11));
    auto number = ascii::toNumber<double>(text).value_or(0);
    for (int step = 0; step < 3 && number > 1e11; ++step)
        number /= 1000;
    return number > 6e8 && number < 1e11 ? std::optional(static_cast<std::int64_t>(number)) : std::nullopt;
}

std::optional<LogFormat> recogniseFormat(const std::vector<std::string_view>& lines)
{
    // A tie goes to the first, and a longer format's lines often fit a shorter one.
    const std::vector<LogFormat> formats{
        *formatFromString(R"(%v:%p %h %l %u %t "%r" %>s %b "%{Referer}i" "%{User-Agent}i")"),
        *formatFromString(R"(%h %l %u %t "%r" %>s %b "%{Referer}i" "%{User-Agent}i")"),
        *formatFromString(R"(%v %h %l %u %t "%r" %>s %b "%{Referer}i" "%{User-Agent}i")"),
        *formatFromString(
            R"($type $time_iso8601 $elb $remote_addr $target $t1 $t2 $t3 $status $target_status $received $bytes_sent "$request" "$http_user_agent")"),
        w3cFormat(),
        jsonFormat(),
        *formatFromString(R"(%h %l %u %t "%r" %>s %b)")};
    std::pair<std::ptrdiff_t, const LogFormat*> best{0, nullptr};
    for (const LogFormat& format : formats) {
        LogEntry entry;
        const LogFormat trial = format;
        const auto read = std::ranges::count_if(
            lines, [&](std::string_view line) { return trial(line, entry) == LineKind::Request; });
        // Lines with an agent also fit the last format, which would lose it.
        if (read > best.first && (&format != &formats.back() || best.first == 0))
            best = {read, &format};
    }
    return best.second ? std::optional(*best.second) : std::nullopt;
}

} // namespace sitewalk
