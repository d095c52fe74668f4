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
    {"user-agent", RobotsKey::UserAgent},      {"allow", RobotsKey::Allow},
    {"disallow", RobotsKey::Disallow},         {"sitemap", RobotsKey::Sitemap},
    {"crawl-delay", RobotsKey::CrawlDelay},    {"clean-param", RobotsKey::CleanParam},
    {"useragent", RobotsKey::UserAgent, true}, {"user agent", RobotsKey::UserAgent, true},
    {"dissallow", RobotsKey::Disallow, true},  {"dissalow", RobotsKey::Disallow, true},
    {"disalow", RobotsKey::Disallow, true},    {"diasllow", RobotsKey::Disallow, true},
    {"disallaw", RobotsKey::Disallow, true},   {"site-map", RobotsKey::Sitemap, true},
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

std::optional<RobotsLine> parseRobotsLine(std::string_view line, bool google)
{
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

} // namespace

std::vector<RobotsLine> readRobotsLines(std::string_view bytes, RobotsDialect dialect)
{
    bytes = bytes.substr(0, robotsSizeLimit);
    // A byte order mark is skipped even if only its beginning survived.
    bytes.remove_prefix(std::ranges::mismatch(bytes, std::string_view("\xef\xbb\xbf")).in1 - bytes.begin());

    std::vector<RobotsLine> lines;
    for (int number = 1; !bytes.empty(); ++number) {
        const std::string_view text = bytes.substr(0, bytes.find_first_of("\r\n"));
        bytes.remove_prefix(text.size());
        bytes.remove_prefix(bytes.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, bytes.size()));
        if (auto line = parseRobotsLine(text, dialect == RobotsDialect::Google)) {
            line->number = number;
            lines.push_back(std::move(*line));
        }
    }
    return lines;
}

} // namespace sitewalk
