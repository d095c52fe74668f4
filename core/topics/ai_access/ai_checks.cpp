// To refuse an assistant is the owner's choice. These find only what contradicts itself.
#include "base/tr.h"
#include "topics/ai_access/ai_access.h"
#include "topics/ai_access/ai_pages.h"

namespace sitewalk {
namespace {

bool hasHitsOfAiCrawlers(const AuditedSite& site)
{
    return site.database().run("SELECT 1 FROM log_addresses WHERE bot IN " + aiCrawlerIdsSql()).single<bool>();
}

// A server may well keep a training crawler out without a word in robots.txt, so only those for answers count.
bool findRefusedAnswerBots(const AuditedSite& site, const AddFinding& add)
{
    bool isSettled = true;
    AiPageReader pages(site.database(), site.crawl().id);
    for (Statement refused = site.database().run("SELECT DISTINCT url_id FROM log_visits WHERE " +
                                                 isRefusalSql("last_status") + " AND bot IN " + aiCrawlerIdsSql());
         refused.next();) {
        const auto url = refused.get<UrlId>(0);
        if (!site[url].isIndexable() || !pages.moveTo(url))
            continue;
        for (const AiAssistant& assistant : aiPolicy().assistants) {
            const AiVerdict& verdict = pages.verdict(assistant, AiUse::Answers);
            if (verdict.reason == AiReason::VerifiedBotRefused)
                add(url, {verdict.subject.toStdString(), verdict.detail.toStdString()});
            isSettled = isSettled && verdict.reason != AiReason::RefusedInLogs;
        }
    }
    return isSettled;
}

// The crawlers that fetch for nothing but training, and have a group of their own.
std::vector<const Bot*> namedTrainingCrawlers(const AiRobots& robots)
{
    std::vector<const Bot*> bots;
    for (const AiAssistant& assistant : aiPolicy().assistants) {
        const Bot* bot = assistant.crawlerOf(AiUse::Training);
        if (bot && bot != assistant.crawlerOf(AiUse::Answers) && robots.hasGroupFor(*bot))
            bots.push_back(bot);
    }
    return bots;
}

bool findConflictingTrainingRules(const AuditedSite& site, const AddFinding& add)
{
    const Bot& token = *aiPolicy().sharedToken;
    const std::string origin = site.crawl().homeUrl.origin();
    StoredAiRobots files(site.database(), site.crawl());
    const AiRobots& robots = files.of(origin);
    if (!robots.hasGroupFor(token))
        return robots.origin() != AiRobots::Origin::Unread;
    const std::string root = origin + '/';
    const std::vector<const Bot*> crawlers = namedTrainingCrawlers(robots);
    for (std::size_t index = 1; index < site.urlCount() && !crawlers.empty(); ++index) {
        const auto url = static_cast<UrlId>(index);
        if (!site[url].isPage || !site.address(url).starts_with(root))
            continue;
        const std::string_view path = site.address(url).substr(origin.size());
        const RobotsVerdict preference = robots.check(token, path);
        if (preference.allowed || !preference.decidedBy)
            continue;
        for (const Bot* crawler : crawlers) {
            const RobotsVerdict access = robots.check(*crawler, path);
            // A narrower rule is an exception to a wider one. Two for the same path say the opposite.
            const auto patternOf = [](const RobotsVerdict& verdict) {
                return verdict.decidedBy->rule.section(':', 1).trimmed();
            };
            if (access.allowed && access.decidedBy && patternOf(access) == patternOf(preference))
                add(url, {crawler->name.toStdString(), std::to_string(access.decidedBy->line)});
        }
    }
    return true;
}

} // namespace

CheckList aiAccessChecks()
{
    using enum Severity;
    CheckList checks;
    checks
        .add(
            "ai-bot-refused-by-server", Warning,
            {Tr::tr("Server blocks an allowed AI search bot"),
             QT_TRANSLATE_N_NOOP(
                 "Tr",
                 "robots.txt allows %1 on %Ln pages, but the logs show that the server refused the verified bot there."),
             Tr::tr(
                 "An assistant cannot cite a page that its bot cannot fetch. The usual cause is a setting of the firewall or the CDN that blocks all AI bots, although only training was meant."),
             Tr::tr(
                 "If you want to be cited, let the bot’s published IP addresses through the firewall, the CDN and the server’s own rules. If you do not, disallow the bot in robots.txt too, so that both say the same."),
             Tr::tr("%1 was refused (%2)")})
        .on(findRefusedAnswerBots)
        .byValue()
        .needing({hasHitsOfAiCrawlers});

    checks
        .add(
            "ai-training-rules-conflict", Notice,
            {Tr::tr("Conflicting AI training rules"),
             QT_TRANSLATE_N_NOOP(
                 "Tr",
                 "robots.txt refuses training on %Ln pages with __usage_ai-training, but has an Allow rule for the same path for %1, which fetches only for training."),
             Tr::tr(
                 "The vendor gets two opposite instructions. It may follow the rule for its own bot, and train on pages that you meant to keep out."),
             Tr::tr(
                 "To refuse training, change Allow to Disallow in that bot’s group. This does not keep you out of the assistant’s answers, for which another bot fetches. If the vendor has your permission, nothing has to change."),
             Tr::tr("%1 is allowed in line %2")})
        .on(findConflictingTrainingRules)
        .byValue();
    return checks;
}

} // namespace sitewalk
