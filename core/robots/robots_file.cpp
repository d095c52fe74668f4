#include "robots/robots_file.h"

#include "base/ascii.h"

namespace sitewalk {
namespace {

struct KeySpelling {
    std::string_view spelling;
    RobotsKey key;
    bool onlyGoogle = false;
};

constexpr KeySpelling keySpellings[] = {
    {"user-agent", RobotsKey::UserAgent},
    {"allow", RobotsKey::Allow},
    {"disallow", RobotsKey::Disallow},
    {"sitemap", RobotsKey::Sitemap},
    {"crawl-delay", RobotsKey::CrawlDelay},
    {"clean-param", RobotsKey::CleanParam},
    {"request-rate", RobotsKey::RequestRate},
    {"robot-version", RobotsKey::RobotVersion},
    {"host", RobotsKey::Host},
    {"useragent", RobotsKey::UserAgent, true},
    {"user agent", RobotsKey::UserAgent, true},
    {"dissallow", RobotsKey::Disallow, true},
    {"dissalow", RobotsKey::Disallow, true},
    {"disalow", RobotsKey::Disallow, true},
    {"diasllow", RobotsKey::Disallow, true},
    {"disallaw", RobotsKey::Disallow, true},
    {"site-map", RobotsKey::Sitemap, true},
};

constexpr std::size_t googleLineLimit = 16'663;

RobotsKey robotsKeyOf(std::string_view written, bool google)
{
    for (const KeySpelling& known : keySpellings) {
        if (google ? ascii::startsWithIgnoringCase(written, known.spelling)
                   : !known.onlyGoogle && ascii::equalsIgnoringCase(written, known.spelling))
            return known.key;
    }
    return RobotsKey::Unknown;
}

} // namespace

std::optional<RobotsLine> parseRobotsLine(std::string_view line, RobotsDialect dialect)
{
    const bool google = dialect == RobotsDialect::Google;
    if (google)
        line = line.substr(0, googleLineLimit);
    line = ascii::trimmed(line.substr(0, line.find_first_of(std::string_view("#\0", 2))));
    std::size_t separator = line.find(':');
    // Google forgives a missing colon between exactly two words.
    if (separator == std::string_view::npos && google && ascii::split(line, " \t").size() == 2)
        separator = line.find_first_of(" \t");
    if (separator == std::string_view::npos || separator == 0)
        return std::nullopt;
    return RobotsLine{.key = robotsKeyOf(ascii::trimmed(line.substr(0, separator)), google),
                      .value = std::string(ascii::trimmed(line.substr(separator + 1))),
                      .text = std::string(line)};
}

std::vector<std::string_view> splitRobotsLines(std::string_view bytes)
{
    bytes = bytes.substr(0, robotsSizeLimit);
    // A byte order mark is skipped even if only its beginning survived.
    bytes.remove_prefix(std::ranges::mismatch(bytes, std::string_view("\xef\xbb\xbf")).in1 - bytes.begin());
    std::vector<std::string_view> lines;
    while (!bytes.empty()) {
        bytes.remove_prefix(lines.emplace_back(bytes.substr(0, bytes.find_first_of("\r\n"))).size());
        bytes.remove_prefix(bytes.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, bytes.size()));
    }
    return lines;
}

std::vector<RobotsLine> readRobotsLines(std::string_view bytes, RobotsDialect dialect)
{
    std::vector<RobotsLine> lines;
    int number = 0;
    for (const std::string_view text : splitRobotsLines(bytes)) {
        ++number;
        if (auto line = parseRobotsLine(text, dialect))
            lines.emplace_back(std::move(*line)).number = number;
    }
    return lines;
}

std::vector<RobotsGroup> groupRobotsLines(const std::vector<RobotsLine>& lines)
{
    std::vector<RobotsGroup> groups;
    const auto nextAgent = [&](auto from) {
        return std::ranges::find(from, lines.end(), RobotsKey::UserAgent, &RobotsLine::key);
    };
    for (auto first = nextAgent(lines.begin()); first != lines.end();) {
        const auto end = nextAgent(std::ranges::find_if(first, lines.end(), &RobotsLine::isRule));
        groups.emplace_back(std::exchange(first, end), end);
    }
    return groups;
}

std::string_view spellingOf(RobotsKey key)
{
    return key == RobotsKey::Unknown ? std::string_view()
                                     : std::ranges::find(keySpellings, key, &KeySpelling::key)->spelling;
}

} // namespace sitewalk
