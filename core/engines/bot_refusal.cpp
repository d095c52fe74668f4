#include "engines/bot_refusal.h"

#include "base/tr.h"

namespace sitewalk {

template <>
const EnumLabels& enumLabels<BotTestResult>()
{
    using enum BotTestResult;
    static const EnumLabels labels{{Served, "served", Tr::tr("Served"), Tone::Good},
                                   {Refused, "refused", Tr::tr("Turned away"), Tone::Caution},
                                   {Disallowed, "disallowed", Tr::tr("Not asked: robots.txt"), Tone::Muted},
                                   {Inconclusive, "inconclusive", Tr::tr("Inconclusive"), Tone::Muted}};
    return labels;
}

QString BotTest::describeReply() const
{
    return note ? note->sentence() : status ? QString::number(*status) : QString();
}

} // namespace sitewalk
