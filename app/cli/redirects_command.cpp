#include "base/tr.h"
#include "cli/command.h"
#include "export/map_export.h"
#include "workflow/decisions.h"

#include <QMap>

namespace sitewalk::cli {
namespace {

void declareRedirects(Usage& usage)
{
    usage.add({"output", Tr::tr("The file to write."), "PATH"});
    usage.add({"for", Tr::tr("csv, nginx or apache. By default .csv and .conf tell the first two."), "FORMAT"});
    usage.add({"accept", Tr::tr("Accept the redirect that is suggested for this URL. May be repeated."), "URL"});
    usage.add({"reject", Tr::tr("Reject the redirect that is suggested for this URL. May be repeated."), "URL"});
    usage.add({"edit", Tr::tr("Redirect this URL to the target that --to gives. May be repeated."), "URL"});
    usage.add({"to", Tr::tr("The target for --edit: a URL or a path."), "TARGET"});
    usage.add({"undo", Tr::tr("Take back the decision on this URL. May be repeated."), "URL"});
    usage.add({"list", Tr::tr("Print all decisions as CSV.")});
    ChosenCrawl::declare(usage);
}

Result<std::vector<RedirectChoice>> redirectChoicesOf(const QCommandLineParser& parser)
{
    const QStringList edited = parser.values("edit");
    const QStringList targets = parser.values("to");
    if (edited.size() != targets.size())
        return Error{Tr::tr("Each --edit needs one --to, as in: --edit /old-page --to /new-page")};
    std::vector<RedirectChoice> choices;
    for (const QString& source : parser.values("undo"))
        choices.push_back({source, std::nullopt});
    for (const QString& source : parser.values("reject"))
        choices.push_back({source, RedirectDecision::Rejected});
    for (const QString& source : parser.values("accept"))
        choices.push_back({source, RedirectDecision::Accepted});
    for (qsizetype index = 0; index < edited.size(); ++index)
        choices.push_back({edited[index], RedirectDecision::Edited, targets[index]});
    return choices;
}

ExitStatus printRedirectChoices(Database& project)
{
    std::vector<Row> rows;
    for (const RedirectChoice& choice : loadRedirectChoices(project))
        rows.push_back({.cells = {choice.source, QString(enumEntry(*choice.decision).key), choice.target}});
    return Output().print({{"source"}, {"decision"}, {"target"}}, RowList::of(std::move(rows)));
}

ExitStatus runRedirects(const QCommandLineParser& parser)
{
    const QMap<QString, MapFormat> formats{
        {"csv", MapFormat::Csv}, {"nginx", MapFormat::Nginx}, {"apache", MapFormat::Apache}};
    const QString format = parser.value("for").toLower();
    const auto choices = redirectChoicesOf(parser);
    if (!choices)
        return fail(choices.error());
    const bool writesMap = parser.isSet("output");
    if (parser.isSet("for") ? !writesMap || !formats.contains(format)
                            : !writesMap && choices->empty() && !parser.isSet("list"))
        return fail({Tr::tr("Name the file to write with --output, and with --for one of csv, nginx and apache.")});
    const auto chosen = ChosenCrawl::from(parser);
    if (!chosen)
        return fail(chosen.error());

    if (!choices->empty()) {
        const Status saved = chosen->project().write(decideRedirects(chosen->crawl.id, *choices), terminalProgress());
        if (!saved)
            return fail(saved.error());
        say(Tr::tr("Decisions saved: %1.").arg(choices->size()));
    }
    if (writesMap) {
        const QString path = parser.value("output");
        const auto rules =
            exportFixedMap(chosen->database(), chosen->crawl.id, formats.value(format, mapFormatOfPath(path)), path);
        if (!rules)
            return fail(rules.error());
        if (const ExitStatus said = sayOrFail((rules->summary() + '\n' + rules->caveat()).trimmed());
            said != ExitStatus::Done)
            return said;
    }
    return parser.isSet("list") ? printRedirectChoices(chosen->database()) : ExitStatus::Done;
}

} // namespace

Command redirectsCommand()
{
    return {"redirects", "PROJECT --output PATH", Tr::tr("Decide on suggested redirects, and write the redirect map."),
            declareRedirects, runRedirects};
}

} // namespace sitewalk::cli
