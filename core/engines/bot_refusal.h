#pragma once

#include "base/enum_labels.h"
#include "base/ids.h"
#include "model/note.h"

#include <QString>

#include <optional>

namespace sitewalk {

// What servers and firewalls answer a bot that they do not want. 402 asks it to pay, and nginx logs 444 for a
// connection that it closed. 429 and 5xx pass, and have a check of their own.
inline constexpr int refusalStatuses[] = {401, 402, 403, 406, 418, 444, 451};

enum class BotTestResult {
    Served = 0,
    Refused = 1,      // Sitewalk's own name was served before and after.
    Disallowed = 2,   // By robots.txt, so it was not asked.
    Inconclusive = 3, // Sitewalk's own name was not served either.
};

template <>
const EnumLabels& enumLabels<BotTestResult>();

// A request for a page under a bot's name.
struct BotTest {
    UrlId url = UrlId::None;
    QString bot;
    BotTestResult result = BotTestResult::Inconclusive;
    // If it is inconclusive, these tell what Sitewalk's own name got.
    std::optional<int> status = {};
    std::optional<Note> note = {}; // No whole reply came, or it was a firewall's challenge.

    QString describeReply() const;
};

} // namespace sitewalk
