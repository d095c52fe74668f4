#include "model/life.h"

#include "base/tr.h"

namespace sitewalk {

template <>
const Vocabulary& vocabulary<LifeState>()
{
    using enum LifeState;
    static const Vocabulary terms{{New, "new", Tr::tr("New"), Tone::Good},
                                  {Indexed, "indexed", Tr::tr("Indexed"), Tone::Good},
                                  {Withheld, "withheld", Tr::tr("Withheld"), Tone::Caution},
                                  {Dropped, "dropped", Tr::tr("Dropped"), Tone::Bad},
                                  {NeverIndexed, "never-indexed", Tr::tr("Never indexed"), Tone::Muted},
                                  {Redirected, "redirected", Tr::tr("Redirected")},
                                  {Excluded, "excluded", Tr::tr("Excluded")}};
    return terms;
}

template <>
const Vocabulary& vocabulary<LifeAdvice>()
{
    static const Vocabulary terms{{LifeAdvice::Redirect, "redirect", Tr::tr("Redirect it")},
                                  {LifeAdvice::Restore, "restore", Tr::tr("Restore it")},
                                  {LifeAdvice::AnswerGone, "answer-410", Tr::tr("Answer 410")},
                                  {LifeAdvice::MendLinks, "mend-links", Tr::tr("Mend the links")}};
    return terms;
}

Standing nextStanding(Standing before, int status, std::optional<Reason> reason, int dropAfter)
{
    using enum LifeState;
    const bool wasListed = before.state == New || before.state == Indexed || before.state == Withheld;
    if (!reason)
        return {wasListed ? Indexed : New, 0, true, before.state == Dropped};
    if (reason != Reason::ClientError && reason != Reason::ServerError && reason != Reason::Soft404)
        return {reason == Reason::Redirect ? Redirected : Excluded, 0, before.everIndexed};
    const int badCrawls = before.badCrawls + 1;
    const bool lingers = wasListed && status != 410 && badCrawls < dropAfter;
    return {lingers ? Withheld : before.everIndexed ? Dropped : NeverIndexed, badCrawls, before.everIndexed};
}

} // namespace sitewalk
