#pragma once

#include "base/enum_labels.h"
#include "base/result.h"

#include <QByteArray>
#include <QDate>
#include <QStringList>

namespace sitewalk {

// What an owner wants of AI assistants.
enum class AiWish { CiteOnly, AllowBoth, RefuseBoth };

template <>
const EnumLabels& enumLabels<AiWish>();

struct WishedRobots {
    QByteArray text;     // The whole file.
    QStringList changes; // What was done to it, and what was left, in sentences.
};

// Writes the wish into a robots.txt. What it takes out stays as a comment. It fails rather than change what search
// engines may fetch.
Result<WishedRobots> applyAiWish(const QByteArray& robots, AiWish wish);

// What robots.txt cannot do for that wish on that day, and what can, in sentences.
QStringList limitsOfAiWish(AiWish wish, QDate day);

} // namespace sitewalk
