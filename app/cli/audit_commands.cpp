#include "audit/results.h"
#include "base/files.h"
#include "catalogue/catalogue.h"
#include "cli/command.h"
#include "cli/setting_flags.h"
#include "project/url_table.h"
#include "url/typed_address.h"
#include "workflow/decisions.h"

namespace sitewalk::cli {
namespace {

void declareAudit(Usage& usage)
{
    ChosenCrawl::declare(usage);
    declareGate(usage);
    declareSettingFlags(usage, OptionGroup::Audit);
}

ExitStatus runAudit(const QCommandLineParser& parser)
{
    const auto gate = gateOf(parser);
    const auto chosen = gate ? ChosenCrawl::from(parser, ChosenCrawl::Analysis::NotNeeded) : gate.error();
    const auto settings = chosen ? withChanges(chosen->crawl.settings, settingChanges(parser)) : chosen.error();
    if (!settings)
        return fail(settings.error());
    if (const Status done = analyseWithThresholds(chosen->project(), chosen->crawl.id, *settings, terminalProgress());
        !done)
        return fail(done.error());
    say(describeCauses(chosen->database(), allChecks(), chosen->crawl.id));
    return statusAtGate(chosen->database().path(), chosen->crawl.id, *gate);
}

void declareIgnore(Usage& usage)
{
    usage.add({"reason", Tr::tr("Why it is no fault."), "TEXT"});
    usage.add({"url", Tr::tr("Only the check's finding on this URL."), "URL"});
    usage.add({"cause", Tr::tr("Instead of a check: the findings of the cause of this number."), "N"});
    usage.add({"undo", Tr::tr("Stop ignoring what has this id in the report ignored."), "ID"});
    ChosenCrawl::declare(usage);
}

Result<ProjectChange> ignoringWanted(const QCommandLineParser& parser, const ChosenCrawl& chosen)
{
    const CrawlId crawl = chosen.crawl.id;
    if (parser.isSet("undo"))
        return stopIgnoring({parser.value("undo").toLongLong()});
    const QString reason = parser.value("reason").trimmed();
    if (reason.isEmpty())
        return Error{
            Tr::tr("Say why, as in: sitewalk-cli ignore example.sitewalk thin-content --reason 'It is a gallery'")};
    if (const int cause = parser.value("cause").toInt(); parser.isSet("cause")) {
        const std::vector<IgnoreRule> rules = rulesCoveringCause(chosen.database(), allChecks(), crawl, cause);
        if (rules.empty())
            return Error{
                Tr::tr("Crawl %1 has no cause number %2.").arg(QString::number(raw(crawl)), parser.value("cause"))};
        if (const QString id = parser.positionalArguments().value(1);
            !id.isEmpty() && !std::ranges::count(rules, findCheck(id), &IgnoreRule::check))
            return Error{Tr::tr("Cause %1 is not one of the check “%2”.").arg(parser.value("cause"), id)};
        return ignoreFindings(rules, reason);
    }
    const QString id = parser.positionalArguments().value(1);
    if (!findCheck(id))
        return Error{Tr::tr("There is no check “%1”. sitewalk-cli checks lists them.").arg(id)};
    if (!parser.isSet("url"))
        return ignoreFindings({{findCheck(id)}}, reason);
    const auto url = resolveTypedReference(parser.value("url"), chosen.crawl.homeUrl);
    if (!url)
        return Error{
            Tr::tr("“%1” is neither an http or https URL nor a path.").arg(withoutPassword(parser.value("url")))};
    const UrlId page = findUrl(chosen.database(), url->text());
    if (page == UrlId::None)
        return Error{Tr::tr("No crawl of the project has the URL %1.").arg(url->withoutUserInfo().toString())};
    return ignoreFindings({{findCheck(id), CauseScope::Url, urlText(chosen.database(), page).toStdString()}}, reason);
}

ExitStatus runIgnore(const QCommandLineParser& parser)
{
    using enum ChosenCrawl::Analysis;
    const auto chosen = ChosenCrawl::from(parser, parser.isSet("cause") ? Needed : NotNeeded);
    const auto change = chosen ? ignoringWanted(parser, *chosen) : chosen.error();
    if (!change)
        return fail(change.error());
    return changeAndAnalyse(*chosen, *change,
                            [&] { return describeCauses(chosen->database(), allChecks(), chosen->crawl.id); });
}

} // namespace

Command auditCommand()
{
    return {"audit", "PROJECT", Tr::tr("Audit a stored crawl again, with other thresholds."), declareAudit, runAudit};
}

Command ignoreCommand()
{
    return {"ignore", "PROJECT [CHECK] --reason TEXT",
            Tr::tr("Ignore a check or some of its findings, in later crawls too."), declareIgnore, runIgnore};
}

} // namespace sitewalk::cli
