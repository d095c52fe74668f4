#include "rehearse/robots_workbench.h"

#include "base/ascii.h"
#include "base/enum_sets.h"
#include "base/tr.h"
#include "robots/clean_param.h"
#include "tables/assumed_labels.h"
#include "tables/computed_rows.h"
#include "url/typed_address.h"

#include <bitset>
#include <deque>

namespace sitewalk {
namespace {

constexpr std::size_t mostBotsTried = 32;

const Url& anySite()
{
    static const Url url = *Url::parse("http://site.invalid/");
    return url;
}

QString asTested(const Url& url)
{
    return url.origin() == anySite().origin() ? toQString(url.pathAndQuery()) : url.toString();
}

std::vector<RobotsTrial::Difference> differencesWithin(const SegmentMembers& segment, const RobotsTrial& trial,
                                                       const QByteArray& draft, const Bot& bot, const Cancel& cancel)
{
    std::vector<RobotsTrial::Difference> found = trial.compare(view(draft), bot, cancel);
    std::erase_if(found,
                  [&](const RobotsTrial::Difference& difference) { return !segment.contains(difference.target->id); });
    return found;
}

const std::vector<const Bot*>& matrixBots()
{
    static const auto bots = [] {
        std::vector<const Bot*> testable;
        for (const Bot& bot : knownBots()) {
            if (!bot.logsOnly)
                testable.push_back(&bot);
        }
        return testable;
    }();
    return bots;
}

} // namespace

const Report& workbench::verdicts()
{
    static const Report report{.id = "robots-verdicts",
                               .title = Tr::tr("Verdicts"),
                               .whenEmpty = Tr::tr("List URLs or paths above. Their verdicts appear here as you type."),
                               .columns = {{"url", "URL", ColumnType::Url},
                                           {"allowed", Tr::tr("Allowed"), ColumnType::Boolean},
                                           {"line", Tr::tr("Line"), ColumnType::Code},
                                           {"rule", Tr::tr("Deciding rule")},
                                           {"cleaned", Tr::tr("After Clean-param"), ColumnType::Url},
                                           enumColumn<Basis>("basis", Tr::tr("Basis"), {}),
                                           {"delay", Tr::tr("Waits (s)"), ColumnType::Decimal},
                                           {"bots", Tr::tr("Applies to")}}};
    return report;
}

const Report& workbench::matrix()
{
    static const EnumLabels labels = withAssumedMarked(
        {{0, "blocked", Tr::tr("Blocked"), Tone::Bad}, {1, "allowed", Tr::tr("Allowed"), Tone::Good}});
    static std::deque<QByteArray> keys;
    static const Report report = [] {
        const QStringList bestKnown{"googlebot",     "bingbot",         "yandexbot",     "seznambot",
                                    "applebot",      "gptbot",          "oai-searchbot", "claudebot",
                                    "perplexitybot", "google-extended", "ccbot"};
        Report made{.id = "robots-matrix",
                    .title = Tr::tr("All bots"),
                    .whenEmpty = verdicts().whenEmpty,
                    .columns = {verdicts().columns.front()}};
        for (const Bot* bot : matrixBots())
            made.columns.push_back({keys.emplace_back(bot->id.toUtf8()).constData(),
                                    bot->name,
                                    ColumnType::Enum,
                                    {},
                                    bestKnown.contains(bot->id) || bot->group == BotGroup::Other,
                                    &labels});
        return made;
    }();
    return report;
}

const Report& workbench::problems()
{
    static const Report report{.id = "robots-problems",
                               .title = Tr::tr("Problems"),
                               .whenEmpty = Tr::tr("No problem was found in these rules."),
                               .columns = {{"line", Tr::tr("Line"), ColumnType::Code},
                                           enumColumn<Severity>("severity", Tr::tr("Severity"), {}),
                                           enumColumn<LintProblem>("problem", Tr::tr("Problem"), {}),
                                           {"message", Tr::tr("Explanation")}}};
    return report;
}

const Report& workbench::whatIf()
{
    static const Report report = [] {
        Report made{
            .id = "robots-what-if",
            .title = Tr::tr("What if"),
            .whenEmpty = Tr::tr(
                "For the bots that were tested, these rules change nothing in the crawl. “All search engines” does not include the bots of AI assistants."),
            .columns = {{"url", "URL", ColumnType::Url},
                        enumColumn<RobotsChange>("change", Tr::tr("Change"), {}),
                        {"line", Tr::tr("Line"), ColumnType::Code},
                        {"in_sitemap", Tr::tr("In a sitemap"), ColumnType::Boolean},
                        {"bots", Tr::tr("Applies to")}}};
        made.facets = facetsOfEach<RobotsChange>(1);
        return made;
    }();
    return report;
}

bool isTestable(const QString& address)
{
    return resolveTypedReference(address, anySite()).has_value();
}

RowList testRobots(const QByteArray& robots, const std::vector<Bot>& bots, const QStringList& addresses)
{
    std::vector<RobotsRules> rules;
    rules.reserve(bots.size());
    for (const Bot& bot : bots)
        rules.emplace_back(view(robots), bot);
    const CleanParams cleanParams(view(robots));
    std::vector<Row> rows;
    for (const QString& address : addresses) {
        const auto url = resolveTypedReference(address, anySite());
        if (!url) {
            rows.push_back({.cells = {address, {}, {}, Tr::tr("Not a URL or a path"), {}, {}, {}, {}}});
            continue;
        }
        const auto blocked =
            std::ranges::find_if(rules, [&](const RobotsRules& ofBot) { return !ofBot.check(*url).allowed; });
        const std::size_t shown = blocked == rules.end() ? 0 : blocked - rules.begin();
        const auto [allowed, rule, basis] = rules[shown].check(*url);
        QStringList names;
        for (std::size_t index = 0; index < bots.size(); ++index) {
            if (rules[index].check(*url).allowed == allowed)
                names << bots[index].name;
        }
        const auto delay = bots[shown].obeysCrawlDelay ? rules[shown].crawlDelay() : std::nullopt;
        rows.push_back({.cells = {asTested(*url), qint64{allowed}, rule ? Cell(qint64{rule->line}) : Cell(),
                                  rule ? Cell(rule->rule) : Cell(), asTested(cleanParams.cleaned(*url)),
                                  qint64{raw(basis)}, delay ? Cell(delay->count()) : Cell(), names.join(", ")}});
    }
    return RowList::of(std::move(rows));
}

RowList testRobotsForAllBots(const QByteArray& robots, const QStringList& addresses)
{
    const auto rules = std::make_shared<std::vector<RobotsRules>>();
    for (const Bot* bot : addresses.isEmpty() ? std::vector<const Bot*>() : matrixBots())
        rules->emplace_back(view(robots), *bot);
    return {static_cast<std::size_t>(addresses.size()), [rules, addresses](std::size_t index) {
                const auto url = resolveTypedReference(addresses[index], anySite());
                Row row{.cells = {url ? asTested(*url) : addresses[index]}};
                for (const RobotsRules& ofBot : *rules) {
                    const RobotsVerdict verdict = ofBot.check(url.value_or(anySite()));
                    row.cells.push_back(url ? Cell(markedValue(verdict.allowed ? 1 : 0, verdict.basis)) : Cell());
                }
                return row;
            }};
}

const Bot* botOfMatrixColumn(std::size_t column)
{
    return column >= 1 && column <= matrixBots().size() ? matrixBots()[column - 1] : nullptr;
}

std::optional<int> decidingLine(const QByteArray& robots, const Bot& bot, const QString& address)
{
    const auto url = resolveTypedReference(address, anySite());
    const auto rule = url ? RobotsRules(view(robots), bot).check(*url).decidedBy : std::nullopt;
    return rule ? std::optional(rule->line) : std::nullopt;
}

std::vector<LintFinding> lintRobots(const QByteArray& robots, const RobotsTrial* trial, const Cancel& cancel)
{
    std::vector<LintFinding> findings = lintRobots(view(robots));
    if (trial)
        std::ranges::move(trial->lint(view(robots), cancel), std::back_inserter(findings));
    std::ranges::stable_sort(findings, {},
                             [](const LintFinding& finding) { return std::pair(finding.line, finding.severity); });
    return findings;
}

RowList lintRows(const std::vector<LintFinding>& findings)
{
    std::vector<Row> rows;
    rows.reserve(findings.size());
    for (const LintFinding& finding : findings)
        rows.push_back({.cells = {qint64{finding.line}, qint64{raw(finding.severity)}, qint64{raw(finding.problem)},
                                  finding.message}});
    return RowList::of(std::move(rows));
}

QString warningAmong(const std::vector<LintFinding>& findings)
{
    constexpr LintProblem ofWholeFile[] = {LintProblem::NotUtf8, LintProblem::HtmlPage, LintProblem::TooLarge};
    for (const LintFinding& finding : findings) {
        if (isAmong(ofWholeFile, finding.problem) && finding.severity == Severity::Error)
            return finding.line == 1 ? finding.message
                                     : Tr::tr("Line %1: %2").arg(QString::number(finding.line), finding.message);
    }
    return {};
}

WhatIf tryRobots(const std::shared_ptr<const RobotsTrial>& trial, const QByteArray& draft, const std::vector<Bot>& bots,
                 const SegmentMembers& segment, const Cancel& cancel)
{
    using Shared = std::pair<RobotsTrial::Difference, std::bitset<mostBotsTried>>; // With the bots that it holds for.
    const auto found = std::make_shared<std::vector<Shared>>();
    for (std::size_t bot = 0; bot < bots.size(); ++bot) {
        for (const RobotsTrial::Difference& difference : differencesWithin(segment, *trial, draft, bots[bot], cancel))
            found->emplace_back(difference, 1U << bot);
    }
    const auto identity = [](const Shared& one) {
        return std::tuple(one.first.change, one.first.target, one.first.line);
    };
    std::ranges::sort(*found, {}, identity);
    for (auto later = found->rbegin(); later != found->rend() && later + 1 != found->rend(); ++later) {
        if (identity(later[1]) == identity(*later))
            later[1].second |= later->second;
    }
    found->erase(std::ranges::unique(*found, {}, identity).begin(), found->end());

    // The differences point into the trial, so the rows keep it alive.
    WhatIf result{{found->size(), [trial, found, bots](std::size_t index) {
                       const auto& [target, change, line] = (*found)[index].first;
                       QStringList names;
                       for (std::size_t bot = 0; bot < bots.size(); ++bot) {
                           if ((*found)[index].second[bot])
                               names << bots[bot].name;
                       }
                       return Row{.url = target->id,
                                  .cells = {toQString(target->url), qint64{raw(change)},
                                            line > 0 ? Cell(qint64{line}) : Cell(), qint64{target->inSitemap},
                                            names.join(", ")}};
                   }}};
    for (const Shared& one : *found)
        ++result.counts[raw(one.first.change)];
    return result;
}

QStringList enginesThatDiffer(const RobotsTrial& trial, const QByteArray& draft, const Bot& bot,
                              const SegmentMembers& segment)
{
    const auto effect = [](const RobotsTrial::Difference& difference) {
        return std::pair(difference.target, difference.change);
    };
    const auto own = differencesWithin(segment, trial, draft, bot, {});
    QStringList sentences;
    for (const Bot& other : searchBotsFor(draft)) {
        if (const auto theirs = differencesWithin(segment, trial, draft, other, {});
            !std::ranges::equal(own, theirs, {}, effect, effect))
            sentences << Tr::tr("The answer differs for %1. URLs that change for it: %2. List them with --bot %3.")
                             .arg(other.name, QLocale().toString(std::ssize(theirs)), other.id);
    }
    return sentences;
}

QStringList enginesThatDiffer(const QByteArray& robots, const Bot& bot, const QStringList& addresses)
{
    const RobotsRules own(view(robots), bot);
    QStringList sentences;
    for (const Bot& other : searchBotsFor(robots)) {
        const RobotsRules theirs(view(robots), other);
        const auto differing = std::ranges::count_if(addresses, [&](const QString& address) {
            const auto url = resolveTypedReference(address, anySite());
            return url && own.check(*url).allowed != theirs.check(*url).allowed;
        });
        if (differing > 0)
            sentences << Tr::tr("The answer differs for %1. See it with --bot %2.").arg(other.name, other.id);
    }
    return sentences;
}

std::vector<Bot> searchBotsFor(const QByteArray& robots)
{
    std::vector<Bot> bots;
    std::ranges::transform(allEngines, std::back_inserter(bots), mainBotOf);
    for (const Bot& bot : knownBots()) {
        const auto hasItsName = [&](const Bot& other) { return other.tokens.front() == bot.tokens.front(); };
        if (bot.group == BotGroup::Search && !bot.logsOnly && !bot.tokens.empty() && bots.size() < mostBotsTried &&
            std::ranges::none_of(bots, hasItsName) &&
            ascii::findIgnoringCase(view(robots), bot.tokens.front()) != std::string_view::npos)
            bots.push_back(bot);
    }
    return bots;
}

Bot renamedBot(Bot bot, const QString& token)
{
    const bool isYandexFamily = bot.dialect == RobotsDialect::Yandex && token.startsWith("Yandex", Qt::CaseInsensitive);
    bot.tokens = {token.toStdString()};
    if (isYandexFamily)
        bot.tokens.emplace_back("Yandex");
    return bot;
}

std::optional<QByteArray> storedRobots(Database& project, CrawlId crawl, const Url& site)
{
    Statement stored =
        project.run("SELECT content FROM robots_files WHERE crawl_id = ? AND origin = ?", crawl, site.origin());
    return stored.next() ? std::optional(stored.get<QByteArray>(0)) : std::nullopt;
}

} // namespace sitewalk
