#include "engines/ai_verdict.h"

#include "base/ascii.h"
#include "engines/signal_verdicts.h"

namespace sitewalk {
namespace {

bool hasValueOfRule(const Directive& directive, const AiRule& rule)
{
    return rule.value == "N" ? ascii::toNumber<int>(directive.value) > 0
                             : ascii::equalsIgnoringCase(directive.value, rule.value);
}

// Walks through one assistant's rules for one use of one page.
class AiRuleWalk {
public:
    AiRuleWalk(const AiPageSignals& page, const AiAssistant& assistant, AiUse use, const AiRobots& robots, QDate day)
        : m_page(page), m_assistant(assistant), m_use(use), m_robots(robots), m_day(day)
    {
    }

    AiVerdict verdict()
    {
        const std::optional<AiVerdict> ofRules = firstMatchingRule();
        AiVerdict verdict = ofRules.value_or(m_open);
        // A refusal by robots.txt holds whatever the page would have answered.
        if (verdict.access != AiAccess::Refused || !verdict.rule->bot) {
            const std::optional<AiVerdict> kept = whatKeepsItAway();
            if (kept && (verdict.access != AiAccess::Refused || kept->access == AiAccess::Refused))
                verdict = *kept;
            else if (verdict.access != AiAccess::Refused)
                verdict.basis = weaker(verdict.basis, m_open.basis);
        }
        const bool hasContent = !m_page.obstacle || m_page.obstacle == AiReason::NotFetched;
        if (m_upcoming && hasContent && m_upcoming->effect != verdict.access && verdict.reason != AiReason::OfEngine) {
            verdict.upcoming = m_upcoming;
            // Without a date, it may have begun since the rules were looked up.
            verdict.basis = m_upcoming->isOnlyAnnounced ? Basis::Assumed : verdict.basis;
        }
        if (m_robots.origin() == AiRobots::Origin::Settings)
            verdict.basis = Basis::Assumed;
        return verdict;
    }

private:
    std::optional<AiVerdict> firstMatchingRule()
    {
        for (const AiRule& rule : m_assistant.rulesOf(m_use)) {
            if (rule.hasEndedOn(m_day) || (rule.yieldsTo && m_robots.hasGroupFor(*rule.yieldsTo)))
                continue;
            std::optional<AiVerdict> verdict = match(rule);
            if (verdict && rule.countsOn(m_day))
                return verdict;
            if (verdict && !m_upcoming)
                m_upcoming = &rule;
        }
        return std::nullopt;
    }

    std::optional<AiVerdict> match(const AiRule& rule)
    {
        const auto when = [&](bool holds, AiReason reason) {
            return holds ? std::optional(
                               AiVerdict{.access = rule.effect, .basis = rule.basis, .reason = reason, .rule = &rule})
                         : std::nullopt;
        };
        switch (rule.signal) {
        case AiRule::Signal::RobotsTxt:
            return matchRobots(rule);
        case AiRule::Signal::MetaRobots:
            return matchDirective(rule);
        case AiRule::Signal::DataNosnippet:
            if (!m_page.hasDataNosnippet)
                m_open.basis = Basis::Assumed;
            return when(m_page.hasDataNosnippet.value_or(false), AiReason::DataNosnippet);
        case AiRule::Signal::NeedsScripts:
            break;
        }
        return when(m_page.needsScripts, AiReason::NeedsScripts);
    }

    std::optional<AiVerdict> matchRobots(const AiRule& rule)
    {
        RobotsVerdict access = m_robots.check(*rule.bot, m_page.path);
        const bool isFirst = &rule == &m_assistant.rulesOf(m_use).front();
        if (access.allowed && !isFirst) {
            m_open.basis = weaker(m_open.basis, rule.countsOn(m_day) ? access.basis : Basis::Documented);
            return std::nullopt;
        }
        const bool isShared = rule.bot == aiPolicy().sharedToken;
        if (isShared && !access.decidedBy) // A file that fails to load states no preference.
            return std::nullopt;
        AiVerdict verdict{.basis = weaker(rule.basis, access.basis), .subject = rule.bot->name};
        if (access.decidedBy) {
            verdict.detail = std::move(access.decidedBy->rule);
            verdict.line = access.decidedBy->line;
        }
        if (access.allowed) {
            verdict.reason = access.decidedBy ? AiReason::RobotsAllows : AiReason::Open;
            m_open = std::move(verdict);
            return std::nullopt;
        }
        verdict.access = rule.effect;
        verdict.rule = &rule;
        verdict.reason = !access.decidedBy ? AiReason::RobotsFails
                         : isShared        ? AiReason::RobotsRefusesTraining
                                           : AiReason::RobotsDisallows;
        return verdict;
    }

    std::optional<AiVerdict> matchDirective(const AiRule& rule) const
    {
        std::optional<AiVerdict> surest;
        for (const Directive& directive : m_page.directives) {
            const bool isMeant =
                directive.name == rule.directive || (directive.name == "none" && rule.directive == "noindex");
            const auto reading = isMeant && hasValueOfRule(directive, rule) ? basisOfReading(directive) : std::nullopt;
            if (!reading)
                continue;
            const bool lacksName = rule.needsName && directive.bot == Directive::everyBot;
            const Basis basis = lacksName ? Basis::Assumed : weaker(rule.basis, *reading);
            if (!surest || isSurer(basis, surest->basis))
                surest = AiVerdict{.access = rule.effect,
                                   .basis = basis,
                                   .reason = AiReason::Directive,
                                   .subject = asWritten(directive),
                                   .rule = &rule};
        }
        return surest;
    }

    std::optional<Basis> basisOfReading(const Directive& directive) const
    {
        if (m_assistant.engine)
            return sitewalk::basisOfReading(*m_assistant.engine, directive);
        return directive.bot == Directive::everyBot ? std::optional(Basis::Documented) : std::nullopt;
    }

    // Whatever the site's rules for assistants say.
    std::optional<AiVerdict> whatKeepsItAway()
    {
        using enum AiAccess;
        if (m_robots.origin() == AiRobots::Origin::Unread)
            return AiVerdict{Unknown, Basis::Documented, AiReason::RobotsUnread};
        if (m_assistant.engine && m_use == AiUse::Answers && m_page.obstacle != AiReason::NotFetched) {
            const auto& [verdict, basis, why] = m_page.engines[indexOf(*m_assistant.engine)];
            // Blocked is stale here: a draft has opened the page. A temporary redirect rests on its target.
            const bool isOpenMatter =
                verdict == Verdict::Unknown || verdict == Verdict::Blocked || why.code == NoteCode::MovedKeepsSource;
            if (verdict != Verdict::Indexable)
                return AiVerdict{.access = isOpenMatter ? Unknown : Refused,
                                 .basis = weaker(basis, m_open.basis),
                                 .reason = AiReason::OfEngine,
                                 .subject = enumEntry(*m_assistant.engine).label,
                                 .engineNote = why};
            m_open.basis = weaker(m_open.basis, basis);
        }
        if (m_page.obstacle == AiReason::NotFetched)
            return AiVerdict{Unknown, Basis::Documented, AiReason::NotFetched};
        if (m_page.obstacle)
            return AiVerdict{Refused, Basis::Assumed, *m_page.obstacle, {}, QString::number(m_page.status.value_or(0))};
        if (m_page.refusals.empty())
            return std::nullopt;
        const auto refusal =
            std::ranges::find(m_page.refusals, m_assistant.crawlerOf(m_use), &AiPageSignals::Refusal::bot);
        if (refusal == m_page.refusals.end())
            return std::nullopt;
        // Anyone can borrow a name, and a firewall is right to refuse those who do.
        const bool isProven = refusal->evidence == AiReason::VerifiedBotRefused;
        return AiVerdict{isProven || refusal->evidence == AiReason::VerifiedBotRefusedElsewhere ? Refused : Unknown,
                         isProven ? m_open.basis : Basis::Assumed, refusal->evidence, refusal->bot->name,
                         refusal->reply};
    }

    const AiPageSignals& m_page;
    const AiAssistant& m_assistant;
    AiUse m_use;
    const AiRobots& m_robots;
    QDate m_day;
    AiVerdict m_open; // If nothing objects.
    const AiRule* m_upcoming = nullptr;
};

} // namespace

AiVerdict aiVerdictOn(const AiPageSignals& page, const AiAssistant& assistant, AiUse use, const AiRobots& robots,
                      QDate day)
{
    if (assistant.rulesOf(use).empty())
        return {AiAccess::Unknown, Basis::Reported, AiReason::NoControl, assistant.name};
    return AiRuleWalk(page, assistant, use, robots, day).verdict();
}

} // namespace sitewalk
