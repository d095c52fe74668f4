#include "rehearse/ai_wish.h"

#include "base/ascii.h"
#include "base/tr.h"
#include "engines/ai_policy.h"
#include "rehearse/ai_robots_edit.h"
#include "rehearse/robots_workbench.h"
#include "robots/pattern.h"

#include <map>
#include <set>

namespace sitewalk {
namespace {

// No rule means this path, so one that matches it means the whole site.
constexpr std::string_view anyPath = "/sitewalk-4f1c9b7e2d";

bool closesWholeSite(const RobotsLine& line)
{
    return line.key == RobotsKey::Disallow && !line.value.empty() && matchesRobotsPattern(line.value, anyPath);
}

bool isShutOut(std::string_view robots, const Bot& bot)
{
    return !RobotsRules(robots, bot).checkPath(anyPath).allowed;
}

std::string pathMatching(const RobotsLine& rule)
{
    std::string path = rule.value.substr(0, rule.value.find('$'));
    std::ranges::replace(path, '*', '/');
    return path;
}

struct WishedBot {
    const Bot* bot;
    bool isRefused;
};

// Those that can be named without a word to a search engine.
std::vector<WishedBot> botsOfWish(AiWish wish)
{
    std::vector<WishedBot> bots;
    const auto add = [&](const Bot* bot, AiUse use) {
        if (bot && bot->group == BotGroup::Ai && std::ranges::count(bots, bot, &WishedBot::bot) == 0)
            bots.push_back({bot, wish == AiWish::RefuseBoth || (wish == AiWish::CiteOnly && use == AiUse::Training)});
    };
    for (const AiUse use : allAiUses) {
        for (const AiAssistant& assistant : aiPolicy().assistants) {
            for (const AiRule& rule : assistant.rulesOf(use))
                add(rule.bot == aiPolicy().sharedToken ? nullptr : rule.bot, use);
            add(assistant.userBot, AiUse::Answers);
        }
    }
    for (const Bot* bot : aiPolicy().otherTrainingBots)
        add(bot, AiUse::Training);
    add(aiPolicy().sharedToken, AiUse::Training);
    return bots;
}

class WishWriter {
public:
    explicit WishWriter(std::string_view robots) : m_robots(robots), m_edit(robots) {}

    WishedRobots write(AiWish wish)
    {
        for (const auto& [bot, isRefused] : botsOfWish(wish)) {
            if (isRefused)
                refuse(*bot);
            else
                admit(*bot);
        }
        for (const auto& [rules, names] : m_admitted)
            m_edit.addGroup(names, rules);
        if (!m_refused.empty())
            m_edit.addGroup(m_refused, {"Disallow: /"});
        // On its own, since it is no crawler and some readers warn of it among crawlers.
        if (m_refusesSharedToken)
            m_edit.addGroup(aiPolicy().sharedToken->tokens, {"Disallow: /"});
        return {toBytes(m_edit.text()), describeChanges() + describeWhatStands(wish)};
    }

private:
    void refuse(const Bot& bot)
    {
        if (m_edit.hasGroupFor(bot) && isShutOut(m_robots, bot)) {
            if (std::ranges::count(m_edit.linesFor(bot), RobotsKey::Allow, &RobotsLine::key) > 0)
                m_withExceptions << bot.name;
            return;
        }
        takeOut(bot);
        m_newlyRefused << bot.name;
        if (&bot == aiPolicy().sharedToken)
            m_refusesSharedToken = true;
        else
            m_refused.push_back(bot.tokens.front());
    }

    void admit(const Bot& bot)
    {
        const std::vector<RobotsLine> own = m_edit.hasGroupFor(bot) ? m_edit.linesFor(bot) : std::vector<RobotsLine>();
        if (!isShutOut(m_robots, bot)) {
            if (std::ranges::any_of(
                    own, [](const RobotsLine& line) { return line.key == RobotsKey::Disallow && !line.value.empty(); }))
                m_withExceptions << bot.name;
            return;
        }
        // A file that shuts out all but a few bots says in Googlebot's group what is public.
        const Bot stranger{.dialect = RobotsDialect::Google};
        const bool isListOfGuests = bot.obeysWildcardGroup && isShutOut(m_robots, stranger);
        const Bot& model = isListOfGuests ? mainBotOf(Engine::Google) : stranger;
        const std::vector<RobotsLine> ofModel = m_edit.linesFor(model);
        const bool isMostlyClosed = isListOfGuests && isShutOut(m_robots, model);
        const auto opensPath = [](const RobotsLine& line) {
            return line.key == RobotsKey::Allow && !line.value.empty();
        };
        if (isMostlyClosed && std::ranges::none_of(ofModel, opensPath)) {
            m_stillClosed << bot.name;
            return;
        }
        if (isMostlyClosed &&
            std::ranges::all_of(ofModel, [&, present = RobotsRules(m_robots, bot)](const RobotsLine& line) {
                return !opensPath(line) || present.checkPath(pathMatching(line)).allowed;
            }))
            return;
        takeOut(bot);
        (isListOfGuests ? m_admittedLikeGooglebot : m_newlyAdmitted) << bot.name;
        // Its own narrower rules and its pause stay. They need a group, which hides that for "*" and so repeats it.
        std::vector<std::string> rules;
        std::set<std::string> written;
        const auto keep = [&](const RobotsLine& line) {
            if (const std::string rule = RobotsEdit::spelt(line); !closesWholeSite(line) && written.insert(rule).second)
                rules.push_back(rule);
        };
        std::ranges::for_each(own, keep);
        if (rules.empty() && !isListOfGuests)
            return;
        if (bot.obeysWildcardGroup)
            std::ranges::for_each(ofModel, keep);
        if (isMostlyClosed)
            rules.emplace_back("Disallow: /");
        m_admitted[rules].push_back(bot.tokens.front());
    }

    void takeOut(const Bot& bot)
    {
        if (m_edit.removeName(bot))
            m_takenOut << bot.name;
    }

    QStringList describeChanges() const
    {
        QStringList sentences;
        const auto tell = [&](const QStringList& names, const QString& sentence) {
            if (!names.isEmpty())
                sentences << sentence.arg(names.join(", "));
        };
        tell(m_newlyRefused, Tr::tr("The new file refuses %1."));
        tell(
            m_newlyAdmitted,
            Tr::tr(
                "The new file lets in %1. Paths that are disallowed for other crawlers are disallowed for these too."));
        tell(m_admittedLikeGooglebot, Tr::tr("The new file lets in %1, with the rules that Googlebot has."));
        tell(m_takenOut, Tr::tr("The old lines for %1 went against the wish, and have become comments."));
        tell(m_withExceptions, Tr::tr("The file’s own exceptions for %1 stay as they are."));
        tell(m_stillClosed, Tr::tr("The file closes the site to Googlebot too, so it stays closed to %1."));
        if (m_edit.text() == m_robots && m_stillClosed.isEmpty())
            sentences.prepend(Tr::tr("robots.txt already says this, so nothing has to change."));
        return sentences;
    }

    // What goes against the wish, and is not this edit's to change.
    QStringList describeWhatStands(AiWish wish) const
    {
        QStringList sentences;
        if (m_edit.endOfCloudflareLines() > 0)
            sentences << Tr::tr(
                "Cloudflare adds the lines up to “END Cloudflare Managed Content” by itself, so changing them in your file has no effect. Turn off its managed robots.txt in its dashboard, or upload only the lines below them.");
        if (wish == AiWish::RefuseBoth)
            return sentences;
        for (const RobotsLine& line : readRobotsLines(m_robots, RobotsDialect::Google)) {
            const std::string stated = ascii::lowered(line.value);
            if (ascii::startsWithIgnoringCase(line.text, "content-signal") &&
                (stated.find("ai-input=no") != std::string::npos ||
                 (wish == AiWish::AllowBoth && stated.find("ai-train=no") != std::string::npos)))
                sentences << Tr::tr("The Content-Signal in line %1 says the opposite of the wish, and stays as it is.")
                                 .arg(line.number);
        }
        for (const AiAssistant& assistant : aiPolicy().assistants) {
            const Bot* bot = assistant.engine ? &mainBotOf(*assistant.engine) : nullptr;
            if (bot && isShutOut(m_robots, *bot))
                sentences
                    << Tr::tr(
                           "The file closes most or all of the site to %1, so %2 cannot cite those pages. A wish never changes the rules for a search engine.")
                           .arg(bot->name, assistant.name);
        }
        return sentences;
    }

    std::string_view m_robots;
    RobotsEdit m_edit;
    std::vector<std::string> m_refused;
    bool m_refusesSharedToken = false;
    std::map<std::vector<std::string>, std::vector<std::string>> m_admitted; // The names that get the same rules.
    QStringList m_newlyRefused;
    QStringList m_newlyAdmitted;
    QStringList m_admittedLikeGooglebot;
    QStringList m_takenOut;
    QStringList m_withExceptions;
    QStringList m_stillClosed;
};

// Each dialect reads odd lines in its own way, and only so much of a long file. So the result is tried, with a path for
// each rule.
bool isSafeEdit(const QByteArray& before, const QByteArray& after, AiWish wish)
{
    std::set<std::string> paths{"/", std::string(anyPath)};
    for (const RobotsLine& line : readRobotsLines(view(before), RobotsDialect::Google)) {
        if (line.isRule())
            paths.insert(pathMatching(line));
    }
    const auto readsTheSame = [&](const Bot& bot) {
        const RobotsRules old(view(before), bot);
        const RobotsRules edited(view(after), bot);
        return old.crawlDelay() == edited.crawlDelay() && old.sitemaps() == edited.sitemaps() &&
               std::ranges::all_of(paths, [&](const std::string& path) {
                   return old.checkPath(path).allowed == edited.checkPath(path).allowed;
               });
    };
    return std::ranges::all_of(searchBotsFor(before), readsTheSame) &&
           std::ranges::all_of(botsOfWish(wish), [&](const WishedBot& wished) {
               return !wished.isRefused || isShutOut(view(after), *wished.bot);
           });
}

} // namespace

template <>
const EnumLabels& enumLabels<AiWish>()
{
    static const EnumLabels labels{{AiWish::CiteOnly, "cite-only", Tr::tr("Be cited, refuse training")},
                                   {AiWish::AllowBoth, "allow-both", Tr::tr("Be cited, allow training")},
                                   {AiWish::RefuseBoth, "refuse-both", Tr::tr("Refuse answers and training")}};
    return labels;
}

Result<WishedRobots> applyAiWish(const QByteArray& robots, AiWish wish)
{
    if (robots.contains('\0'))
        return Error{Tr::tr("This robots.txt is not in UTF-8, so crawlers read none of it. Save it in UTF-8 first.")};
    // Many servers answer any unknown URL with a page.
    const bool startsAnew =
        RobotsEdit(view(robots)).hasNoGroup() &&
        std::ranges::count(lintRobots(view(robots)), LintProblem::HtmlPage, &LintFinding::problem) > 0;
    const QByteArray present = startsAnew ? QByteArray() : robots;
    WishedRobots wished = WishWriter(view(present)).write(wish);
    if (startsAnew)
        wished.changes.prepend(Tr::tr("The site returns an HTML page in place of robots.txt, so this is a new file."));
    // Taking a name out of groups that merge by accident would hide the accident, and leave it with the other name.
    const auto mergesIn = [](const QByteArray& file) {
        std::vector<LintFinding> findings = lintRobots(view(file));
        std::erase_if(findings,
                      [](const LintFinding& finding) { return finding.problem != LintProblem::GroupsMerged; });
        return findings;
    };
    if (const auto merges = mergesIn(present); merges.size() > mergesIn(wished.text).size())
        return Error{Tr::tr("Fix this in robots.txt first.") + ' ' +
                     Tr::tr("Line %1: %2").arg(QString::number(merges.front().line), merges.front().message)};
    if (!isSafeEdit(present, wished.text, wish))
        return Error{
            Tr::tr("The wish cannot be written into this robots.txt without changing it for a search engine. "
                   "The file is too long, or has lines that crawlers read differently. Fix its problems first.")};
    return wished;
}

} // namespace sitewalk
