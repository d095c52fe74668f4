#include "cli/ai_flags.h"

#include "base/files.h"
#include "catalogue/catalogue.h"
#include "cli/crawl_flags.h"
#include "rehearse/ai_wish.h"
#include "tables/segments.h"
#include "topics/ai_access/ai_access.h"
#include "topics/ai_access/ai_trial.h"
#include "workflow/ai_assistants.h"
#include "workflow/project.h"
#include "workflow/robots_tester.h"

namespace sitewalk::cli {
namespace {

Result<ChosenCrawl> latestCrawlOf(const QString& path)
{
    auto project = openAnalysedOrSay(path, {});
    showProgressLine({});
    const auto crawl = project ? project->crawl({}) : project.error();
    return crawl ? Result<ChosenCrawl>({std::move(*project), *crawl}) : crawl.error();
}

// It says what the wish changes, and what it cannot do.
Result<QByteArray> withWishOfFlag(const QByteArray& robots, const QString& key, QDate day)
{
    const EnumLabels& wishes = enumLabels<AiWish>();
    const auto wish = std::ranges::find(wishes, key.trimmed().toLower(), &EnumEntry::key);
    if (wish == wishes.end())
        return Error{Tr::tr("--wish takes cite-only, allow-both or refuse-both, not “%1”.").arg(key)};
    const auto wished = applyAiWish(robots, AiWish{wish->value});
    if (!wished)
        return wished.error();
    std::ranges::for_each(wished->changes + limitsOfAiWish(AiWish{wish->value}, day), say);
    return wished->text;
}

ExitStatus printRobotsText(const QByteArray& robots, const QString& path)
{
    if (path.isEmpty() || path == "-")
        return Output().toStandardOutput(
            [&](const RowWriter::Target& target) { return writeAll(target.device, robots); });
    const Status written = writeExport(path, [&](QIODevice& file) { return writeAll(file, robots); });
    return written ? ExitStatus::Done : fail(written.error());
}

ExitStatus printAssistantChanges(const QCommandLineParser& parser, const ChosenCrawl& chosen, const QByteArray& draft,
                                 QDate day)
{
    Database& database = chosen.database();
    const auto output = Output::from(parser);
    const auto segment = !output                   ? output.error()
                         : parser.isSet("segment") ? findSegment(database, parser.value("segment"))
                                                   : Segment();
    if (!segment)
        return fail(segment.error());
    const Transaction oneView(database);
    const ComputedTable changes = tryRobotsOnAssistants(
        database, {.crawl = chosen.crawl.id, .segment = urlsWhere(segment->conditions)}, view(draft), day);
    if (database.failed())
        return fail(database.status().error());
    say(changes.remark);
    return output->print(changes.report->columns, changes.rows);
}

} // namespace

void declareAssistantFlags(Usage& usage)
{
    usage.add({"wish",
               Tr::tr("Print the robots.txt of --file or --project with a wish about AI assistants written into it: "
                      "cite-only, allow-both or refuse-both. With --what-if, list what that would change instead."),
               "WISH"});
    usage.add({"assistants", Tr::tr("With --what-if: list what the file would change for AI assistants.")});
    usage.add({"on", Tr::tr("With --wish or --assistants: go by the assistants’ rules of that day. By default today."),
               "YYYY-MM-DD"});
}

bool asksAboutAssistants(const QCommandLineParser& parser)
{
    return parser.isSet("wish") || parser.isSet("assistants") || parser.isSet("on");
}

ExitStatus runRobotsForAssistants(const QCommandLineParser& parser)
{
    const bool rehearses = parser.isSet("what-if");
    const bool hasProject = rehearses || parser.isSet("project");
    const bool isWhole = parser.isSet("wish") ? hasProject || parser.isSet("file")
                                              : parser.isSet("assistants") && rehearses && parser.isSet("file");
    if (!isWhole || parser.isSet("lint") || parser.isSet("matrix") || !parser.positionalArguments().isEmpty())
        return fail({Tr::tr(
            "Give --wish with --file, --project or --what-if, or --assistants with --file and --what-if, as in: "
            "sitewalk-cli robots --wish cite-only --project example.sitewalk")});
    const QDate day = parser.isSet("on") ? QDate::fromString(parser.value("on"), "yyyy-MM-dd") : QDate::currentDate();
    if (!day.isValid())
        return fail({Tr::tr("--on takes a day such as 2027-02-01, not “%1”.").arg(parser.value("on"))});
    const auto chosen = hasProject ? latestCrawlOf(parser.value(rehearses ? "what-if" : "project")) : ChosenCrawl();
    if (!chosen)
        return fail(chosen.error());
    auto robots =
        parser.isSet("file") ? readRobotsFile(parser.value("file")) : robotsForWish(chosen->database(), chosen->crawl);
    if (robots && parser.isSet("wish"))
        robots = withWishOfFlag(*robots, parser.value("wish"), day);
    if (!robots)
        return fail(robots.error());
    return rehearses ? printAssistantChanges(parser, *chosen, *robots, day)
                     : printRobotsText(*robots, parser.value("output"));
}

void declareServerTest(Usage& usage)
{
    usage.add(
        {"test",
         Tr::tr(
             "Instead, ask this project’s site for its home page and one more, or the URLs given, under the name of each "
             "AI bot that robots.txt allows, and list the replies."),
         "PROJECT"});
    declareAccessFlags(usage);
}

ExitStatus runServerTest(const QCommandLineParser& parser)
{
    const auto output = Output::from(parser);
    const auto chosen = output ? latestCrawlOf(parser.value("test")) : output.error();
    if (!chosen)
        return fail(chosen.error());
    CrawlRequest request = accessRequestOf(parser);
    request.project = chosen->database().path();
    const auto outcome = testServerWithAiBots(request, chosen->crawl, parser.positionalArguments(), terminalProgress());
    showProgressLine({});
    if (!outcome)
        return fail(outcome.error());
    std::ranges::for_each(outcome->warnings + QStringList{outcome->summary}, say);
    const Report& report = reports::aiServerTest();
    const auto source = report.open(chosen->database(), report, {.crawl = chosen->crawl.id});
    const std::vector<RowKey> keys = source->orderedKeys({});
    std::vector<Row> rows = source->rows(keys);
    std::ranges::sort(rows, {}, &Row::key);
    return chosen->database().failed() ? fail(chosen->database().status().error())
                                       : output->print(report.columns, RowList::of(std::move(rows)));
}

} // namespace sitewalk::cli
