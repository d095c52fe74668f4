#pragma once

#include "bots/bot.h"
#include "model/visit.h"

namespace sitewalk {

// Nothing if the meta element's name addresses no bot.
std::vector<Directive> parseMetaRobots(std::string_view name, std::string_view content);
// One X-Robots-Tag field. A bot's name holds for the directives after it.
std::vector<Directive> parseRobotsHeader(std::string_view value);

// The stricter directive wins a conflict.
bool forbidsIndexing(const std::vector<Directive>& directives, const Bot& bot);
bool forbidsFollowing(const std::vector<Directive>& directives, const Bot& bot);

bool isKnownDirective(std::string_view name);

// Why a URL's own reply keeps it out of the bot's index, if it does.
std::optional<Reason> reasonOfReply(const Visit& visit, const Bot& bot);

} // namespace sitewalk
