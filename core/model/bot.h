#pragma once

#include "base/result.h"

#include <string>
#include <vector>

namespace sitewalk {

enum class RobotsDialect { Rfc9309, Google };

// A crawler whose name and rules a crawl or a robots.txt test can take. The profiles are in resources/bots.json.
struct Bot {
    QString id;
    QString name;
    // The names that it answers to in robots.txt and in robots directives, its own first.
    std::vector<std::string> tokens;
    RobotsDialect dialect = RobotsDialect::Rfc9309;
    bool obeysWildcardGroup = true;
    std::string userAgent;
};

const std::vector<Bot>& knownBots();
Result<Bot> findBot(const QString& id);

} // namespace sitewalk
