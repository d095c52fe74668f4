#pragma once

#include "base/progress.h"
#include "engines/ai_robots.h"
#include "engines/bot_refusal.h"
#include "net/fetcher.h"

namespace sitewalk {

struct PageToTest {
    UrlId id;
    Url url;
    AiRobots robots;
    RobotsRules ownRules; // The same file as Sitewalk reads it.
};

// Asks for each page under Sitewalk's own name, and then under that of each AI bot that robots.txt allows there, one
// request at a time. It runs an event loop until it is done, so it is not for the UI thread.
Result<std::vector<BotTest>> testBotNames(const std::vector<PageToTest>& pages, const Access& access,
                                          const Settings& settings, const Progress& progress);

} // namespace sitewalk
