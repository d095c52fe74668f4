// What robots.txt cannot do for a wish.
#include "base/tr.h"
#include "engines/ai_verdict.h"
#include "rehearse/ai_wish.h"

namespace sitewalk {
namespace {

// The directives that refuse the use on that day or later, each with its term.
QStringList refusingDirectives(const AiAssistant& assistant, AiUse use, QDate day)
{
    QStringList directives;
    for (const AiRule& rule : assistant.rulesOf(use)) {
        if (rule.signal != AiRule::Signal::MetaRobots || rule.effect != AiAccess::Refused || rule.hasEndedOn(day))
            continue;
        const QString tag =
            QString(R"(<meta name="%1" content="%2">)").arg(assistant.crawlerOf(use)->name, nameOfSignal(rule));
        directives << (rule.until.isValid() ? Tr::tr("%1 before %2").arg(tag, rule.until.toString(Qt::ISODate))
                       : rule.from > day    ? Tr::tr("%1 from %2").arg(tag, rule.from.toString(Qt::ISODate))
                                            : tag);
    }
    return directives;
}

QStringList limitsOfRefusingAnswers(const AiAssistant& assistant, QDate day)
{
    QStringList limits;
    if (assistant.engine)
        limits
            << Tr::tr(
                   "robots.txt cannot keep pages out of %1’s answers without taking them out of search. A tag on each page can: %2.")
                   .arg(assistant.name, refusingDirectives(assistant, AiUse::Answers, day).join("; "));
    if (assistant.userBot && assistant.userBot->mayIgnoreRobots)
        limits << Tr::tr("%1 may ignore robots.txt when a user asks for a page. Only a rule on the server stops it.")
                      .arg(assistant.userBot->name);
    return limits;
}

QStringList limitsOfRefusingTraining(const AiAssistant& assistant, QDate day, bool wantsAnswers)
{
    const std::vector<AiRule>& rules = assistant.rulesOf(AiUse::Training);
    if (rules.empty())
        return {aiVerdictOn({}, assistant, AiUse::Training, {}, day).sentence()};
    const auto isWritten = [](const AiRule& rule) { return rule.bot && rule.bot->group == BotGroup::Ai; };
    const auto counting =
        std::ranges::find_if(rules, [&](const AiRule& rule) { return isWritten(rule) && rule.countsOn(day); });
    if (counting == rules.end()) {
        const auto upcoming = std::ranges::find_if(rules, isWritten);
        return {Tr::tr("robots.txt cannot refuse training to %1 yet.").arg(assistant.name) +
                (upcoming == rules.end() ? QString() : ' ' + describeStart(*upcoming))};
    }
    if (wantsAnswers && !counting->alsoRefuses.isEmpty())
        return {Tr::tr("Refusing %1 also keeps the site out of the answers of %2, but not out of those of search (%3).")
                    .arg(counting->bot->name, counting->alsoRefuses, assistant.products)};
    return {};
}

} // namespace

QStringList limitsOfAiWish(AiWish wish, QDate day)
{
    QStringList limits;
    for (const AiAssistant& assistant : aiPolicy().assistants) {
        if (wish == AiWish::RefuseBoth)
            limits << limitsOfRefusingAnswers(assistant, day);
        if (wish != AiWish::AllowBoth)
            limits << limitsOfRefusingTraining(assistant, day, wish == AiWish::CiteOnly);
    }
    if (wish != AiWish::RefuseBoth)
        limits << Tr::tr("robots.txt cannot lift a firewall’s block, or a page’s noindex or nosnippet.");
    if (wish != AiWish::AllowBoth)
        limits << Tr::tr("A refusal is a request, and does not remove what has been gathered already.");
    return limits;
}

} // namespace sitewalk
