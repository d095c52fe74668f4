#pragma once

#include "base/enum_labels.h"

namespace sitewalk {

// What came of checking that an address belongs to the bot whose name it used.
enum class BotProof {
    Genuine = 0,
    Fake = 1,
    NoMethod = 2,
    PrivateAddress = 3,
    Anonymised = 4,
    NoAnswer = 5,
    SeemsProxied = 6,
    OlderThanRanges = 7
};

template <>
const EnumLabels& enumLabels<BotProof>();

} // namespace sitewalk
