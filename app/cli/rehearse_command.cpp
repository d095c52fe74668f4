#include "base/ascii.h"
#include "catalogue/catalogue.h"
#include "cli/column_flags.h"
#include "cli/command.h"
#include "cli/crawl_flags.h"
#include "rehearse/live_check.h"
#include "rehearse/rehearsal_tables.h"
#include "rehearse/rule_file.h"
#include "tables/conditions.h"
#include "workflow/robots_tester.h"
#include "workflow/unattended_crawl.h"

#include <QFileInfo>

namespace sitewalk::cli {
namespace {

constexpr std::ptrdiff_t mostProblemsSaid = 10;

void declareRehearse(Usage& usage)
{
    usage.add({"redirects", Tr::tr("Redirect rules: .htaccess, nginx, Netlify's _redirects, or a map."), "FILE"});
    usage.add(
        {"remove",
         Tr::tr(
             "Pages that would be removed: a URL, a path such as /old/*, or a condition such as 'words <= 50'. May be repeated."),
         "CONDITION"});
    usage.add(
        {"noindex", Tr::tr("Pages that would get noindex, named in the same way. May be repeated."), "CONDITION"});
    usage.add({"robots-file", Tr::tr("The new robots.txt."), "FILE"});
    usage.add({"encoding", Tr::tr("The encoding of a file that is not Unicode, such as windows-1250."), "NAME"});
    usage.add({"column", Tr::tr("Say which column of a map is which, as in old=2 or new=Target. May be repeated."),
               "ROLE=COLUMN"});
    usage.add({"problems", Tr::tr("List the problems of the rules instead.")});
    usage.add({"trace", Tr::tr("Follow one URL or path hop by hop instead."), "URL"});
    usage.add(
        {"check-live",
         Tr::tr("After the release: fetch these URLs as a new list crawl, and compare them with the rehearsal.")});
    usage.add({"against", Tr::tr("After the release: compare the rehearsal with this later crawl."), "N"});
    usage.add({"where", Tr::tr("A condition on a column, such as 'status >= 400'. May be repeated."), "CONDITION"});
    declareScope(usage);
    declareAccessFlags(usage);
    Output::declare(usage);
}

Result<PlannedChange> plannedChangeOf(const QCommandLineParser& parser, const KnownSite& site, const Cancel& cancel)
{
    const auto lines = [&](const char* flag) { return parser.values(flag).join('\n'); };
    PlannedChange change{
        .redirectsFile = parser.value("redirects"), .removed = lines("remove"), .noindex = lines("noindex")};
    if (parser.isSet("redirects")) {
        const auto codePage = encodingOf(parser, "encoding");
        const auto columns = codePage ? columnChoiceOf(parser) : codePage.error();
        const auto text = columns ? readRuleFile(change.redirectsFile, site.crawl().standIn().onLiveSite(site.home()),
                                                 *codePage, *columns, cancel)
                                  : columns.error();
        if (!text)
            return text.error().kind == Error::Kind::NeedsColumns
                       ? Error{text.error().message + ' ' + howToChooseColumns()}
                       : text.error();
        change.redirects = text->text;
        if (!text->warning.isEmpty())
            say(text->warning);
    }
    if (parser.isSet("robots-file")) {
        const auto bytes = readRobotsFile(parser.value("robots-file"));
        if (!bytes)
            return bytes.error();
        if (unicodeEncodingOf(view(*bytes)).value_or(Encoding()).isUtf16())
            return Error{Tr::tr("%1 is saved as UTF-16, which crawlers cannot read. Save it as UTF-8.")
                             .arg(parser.value("robots-file"))};
        change.robots = QString::fromUtf8(*bytes).replace("\r\n", "\n").replace('\r', '\n');
    }
    return change;
}

QString describeRemark(const QCommandLineParser& parser, const Rehearsal& rehearsal, const ChangeRemark& remark)
{
    const auto [part, line] = remark.where;
    if (part == ChangePart::Removed || part == ChangePart::Noindex)
        return QString("--%1 '%2': %3")
            .arg(enumEntry(part).key, rehearsal.change.lines[raw(part)].value(line - 1), remark.message);
    const QString file = QFileInfo(parser.value(part == ChangePart::Robots ? "robots-file" : "redirects")).fileName();
    const QString count = remark.urls > 1 ? ' ' + Tr::tr("URLs affected: %1.").arg(remark.urls) : QString();
    return (line > 0 ? file + ':' + QString::number(line) : file) + ": " + remark.message + count;
}

void sayWhatWasFound(const QCommandLineParser& parser, const Rehearsal& rehearsal)
{
    const auto& remarks = rehearsal.remarks;
    for (std::ptrdiff_t at = 0; at < std::min(std::ssize(remarks), mostProblemsSaid); ++at)
        say(describeRemark(parser, rehearsal, remarks[at]));
    if (std::ssize(remarks) > mostProblemsSaid)
        say(Tr::tr("Further problems: %1. --problems lists them all.").arg(std::ssize(remarks) - mostProblemsSaid));
    std::ranges::for_each(rehearsal.caveats(), say);
    say(rehearsal.summary());
}

ExitStatus printRehearsed(const QCommandLineParser& parser, const Report& report, const RowList& rows)
{
    const auto output = Output::from(parser);
    const auto conditions = output ? parseConditions(report, parser.values("where")) : output.error();
    if (!conditions)
        return fail(conditions.error());
    std::ranges::for_each(doubtsAboutConditions(report, *conditions), say);
    const auto keys = openRowList(rows, report, {.conditions = *conditions})->orderedKeys({});
    return output->print(report.columns, RowList::of(keys, [rows](RowKey key) { return rows.at(key); }));
}

// The number of the crawl to compare with.
Result<int> laterCrawlOf(const QCommandLineParser& parser, const QString& project, const Rehearsal& rehearsal,
                         ExitStatus& failure)
{
    if (const auto number = numberOf(parser, "against"); !number || *number)
        return number ? Result<int>(**number) : number.error();
    CrawlRequest request = accessRequestOf(parser);
    request.project = project;
    request.isSideResult = true;
    request.address = rehearsal.site->home().toString();
    request.mode = ListSource{.text = urlsToCheck(rehearsal).join('\n')};
    const EndedCrawl ended = crawlToEnd(request, terminalProgress());
    std::ranges::for_each(ended.remarks, say);
    if (ended.end.kind == CrawlEnd::Kind::Finished) {
        say(Tr::tr("The check is stored as crawl %1, a list. To go on with the audit, give other commands --crawl %2.")
                .arg(raw(ended.crawl))
                .arg(raw(rehearsal.site->crawl().id)));
        return static_cast<int>(raw(ended.crawl));
    }
    failure = ended.end.kind == CrawlEnd::Kind::Refused ? ExitStatus::BadInput : ExitStatus::CouldNotCrawl;
    return ended.end.kind == CrawlEnd::Kind::Interrupted ? Cancel::error() : Error{ended.end.message};
}

ExitStatus printLiveCheck(const QCommandLineParser& parser, const QString& project, const Rehearsal& rehearsal,
                          const SegmentMembers& segment)
{
    if (rehearsal.effects.ofUrls.empty() && rehearsal.aiBots.refused.isEmpty() && rehearsal.aiBots.admitted.isEmpty())
        return fail(
            {Tr::tr(
                 "The change affects no URL of crawl %1, so there is nothing to check. If it was live then already, name the crawl before it with --crawl.")
                 .arg(raw(rehearsal.site->crawl().id))});
    ExitStatus failure = ExitStatus::BadInput;
    const auto number = laterCrawlOf(parser, project, rehearsal, failure);
    const auto opened = number ? openAnalysedOrSay(project, *number) : number.error();
    const auto later = opened ? opened->crawl(*number) : opened.error();
    if (!later)
        return fail(later.error()) == ExitStatus::Interrupted ? ExitStatus::Interrupted : failure;
    if (later->id <= rehearsal.site->crawl().id)
        return fail(
            {Tr::tr(
                 "Crawl %1 is not later than the rehearsed one. Name the crawl from before the release with --crawl.")
                 .arg(*number)});
    const LiveCheck check = checkAgainst(rehearsal, *opened->database, *later);
    if (opened->database->failed())
        return fail(opened->database->status().error());
    say(check.summary());
    const ExitStatus printed = printRehearsed(parser, rehearsed::liveCheck(), segment.among(check.rows));
    return printed == ExitStatus::Done && !check.passes() ? ExitStatus::Findings : printed;
}

// With --against, the audit before that crawl.
Result<ChosenCrawl> crawlToRehearseOn(const QCommandLineParser& parser)
{
    const auto against = numberOf(parser, "against");
    if (!against || !*against || parser.isSet("crawl"))
        return against ? ChosenCrawl::auditFrom(parser) : against.error();
    auto project = openForReading(parser.positionalArguments().constFirst(), terminalProgress());
    if (!project)
        return project.error();
    std::erase_if(project->crawls,
                  [&](const CrawlRecord& crawl) { return std::cmp_greater_equal(raw(crawl.id), **against); });
    const CrawlRecord* audit = latestAudit(project->crawls);
    return ChosenCrawl::from(parser, ChosenCrawl::Analysis::Needed,
                             audit ? std::optional(static_cast<int>(raw(audit->id))) : std::nullopt);
}

Status checkRehearseFlags(const QCommandLineParser& parser)
{
    const auto count = [&](const QStringList& flags) {
        return std::ranges::count_if(flags, [&](const QString& flag) { return parser.isSet(flag); });
    };
    if (parser.positionalArguments().size() != 1 || count({"redirects", "remove", "noindex", "robots-file"}) == 0)
        return Error{
            Tr::tr("Name a project and a change, as in: sitewalk-cli rehearse example.sitewalk --redirects .htaccess")};
    if (count({"problems", "trace", "check-live", "against"}) > 1)
        return Error{Tr::tr("Give only one of --problems, --trace, --check-live and --against.")};
    for (const QString flag : {"remove", "noindex"}) {
        if (std::ranges::any_of(parser.values(flag), [](const QString& value) { return value.trimmed().isEmpty(); }))
            return Error{Tr::tr("--%1 takes a URL, a path or a condition.").arg(flag)};
    }
    if (parser.values("redirects").size() > 1)
        return Error{
            Tr::tr("Give one file of redirect rules. If the server reads several, put them into one, in its order.")};
    const auto output = Output::from(parser);
    return output ? Status() : output.error();
}

ExitStatus runRehearse(const QCommandLineParser& parser)
{
    const Status usable = checkRehearseFlags(parser);
    const auto chosen = usable ? crawlToRehearseOn(parser) : usable.error();
    const auto scope = scopeOf(parser, chosen);
    if (!scope)
        return fail(scope.error());
    Database& database = chosen->database();
    const Cancel cancel = terminalProgress().cancel;
    std::shared_ptr<const Rehearsal> rehearsal;
    SegmentMembers segment;
    {
        const Transaction oneView(database);
        const StopOnCancel stopping(database, cancel);
        const auto site = std::make_shared<const KnownSite>(database, chosen->crawl);
        const auto change = plannedChangeOf(parser, *site, cancel);
        if (!change)
            return fail(change.error());
        rehearsal = rehearse(site, *change, database, reports::urls(), cancel);
        segment = SegmentMembers(database, scope->queryFor(reports::urls()));
    }
    if (cancel.requested() || database.failed())
        return fail(cancel.requested() ? Cancel::error() : database.status().error());
    if (parser.isSet("problems"))
        return printRehearsed(parser, rehearsed::problems(), problemRows(rehearsal));
    if (const ChangeRemark* obstacle = rehearsal->obstacle())
        return fail({describeRemark(parser, *rehearsal, *obstacle)});
    if (parser.isSet("trace")) {
        const auto rows = traceRows(*rehearsal, parser.value("trace"));
        return rows ? printRehearsed(parser, rehearsed::trace(), *rows) : fail(rows.error());
    }
    if (parser.isSet("check-live") || parser.isSet("against"))
        return printLiveCheck(parser, database.path(), *rehearsal, segment);
    sayWhatWasFound(parser, *rehearsal);
    return printRehearsed(parser, rehearsed::effects(), segment.among(effectRows(rehearsal)));
}

} // namespace

Command rehearseCommand()
{
    return {"rehearse", "PROJECT", Tr::tr("Try redirects, removals, noindex or a robots.txt on a stored crawl."),
            declareRehearse, runRehearse};
}

} // namespace sitewalk::cli
