#pragma once

#include "model/bot.h"

#include <string>
#include <string_view>
#include <vector>

namespace sitewalk {

enum class RobotsKey { UserAgent, Allow, Disallow, Sitemap, CrawlDelay, CleanParam, Unknown };

struct RobotsLine {
    int number = 0; // From 1.
    RobotsKey key = RobotsKey::Unknown;
    std::string value;
    std::string text; // As written, without its comment.
};

// RFC 9309 asks for at least this much, and Google reads no more.
constexpr std::size_t robotsSizeLimit = 500 * 1024;

// The lines of a robots.txt that hold a key and a value. Any bytes parse.
std::vector<RobotsLine> readRobotsLines(std::string_view bytes, RobotsDialect dialect);

} // namespace sitewalk
