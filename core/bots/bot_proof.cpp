#include "bots/bot_proof.h"

#include "base/tr.h"

namespace sitewalk {

template <>
const EnumLabels& enumLabels<BotProof>()
{
    using enum BotProof;
    static const EnumLabels labels{
        {Genuine, "genuine", Tr::tr("Genuine"), Tone::Good},
        {Fake, "fake", Tr::tr("Fake"), Tone::Bad},
        {NoMethod, "cannot-tell-no-method", Tr::tr("Cannot tell: no way is known for this bot"), Tone::Muted},
        {PrivateAddress, "cannot-tell-private", Tr::tr("Cannot tell: a proxy's or a private address"), Tone::Muted},
        {Anonymised, "cannot-tell-anonymised", Tr::tr("Cannot tell: the address is anonymised"), Tone::Muted},
        {NoAnswer, "cannot-tell-no-answer", Tr::tr("Cannot tell: DNS did not answer"), Tone::Muted},
        {SeemsProxied, "cannot-tell-proxied", Tr::tr("Cannot tell: the log seems to hold a proxy's addresses"),
         Tone::Muted},
        {OlderThanRanges, "cannot-tell-older-than-ranges",
         Tr::tr("Cannot tell: the hits are older than the range file"), Tone::Muted}};
    return labels;
}

} // namespace sitewalk
