#include "base/text_measure.h"
#include "catalogue/catalogue.h"
#include "cli/command.h"
#include "cli/crawl_flags.h"
#include "project/url_table.h"
#include "workflow/decisions.h"
#include "workflow/single_requests.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>

namespace sitewalk::cli {
namespace {

void declareExplain(Usage& usage)
{
    usage.add({"format", Tr::tr("json (the default), or text for the sentences alone."), "json|text", "json"});
    usage.add({"browser", Tr::tr("The program to render with, if it is not found on PATH"), "PATH"});
    ChosenCrawl::declare(usage);
    declareAccessFlags(usage);
}

QJsonObject explanationAsJson(const Explanation& explanation)
{
    const std::vector<Column>& columns = reports::urls().columns;
    QBuffer line;
    line.open(QIODevice::WriteOnly);
    (void)writeRows({line, ExportFormat::JsonLines}, columns, indexesOf(columns),
                    RowList::of({explanation.row})); // Memory takes it all.
    QJsonObject object = QJsonDocument::fromJson(line.data()).object();
    QJsonArray verdicts;
    for (const Engine engine : allEngines) {
        const EngineVerdict& verdict = explanation.verdicts[indexOf(engine)];
        verdicts << QJsonObject{{"engine", enumEntry(engine).key},
                                {"verdict", enumEntry(verdict.verdict).key},
                                {"basis", enumEntry(verdict.basis).key},
                                {"why", verdict.why.sentence()}};
    }
    object["verdicts"] = verdicts;
    object["crawled"] = explanation.crawled.has_value();
    object["explanation"] = QJsonArray::fromStringList(QStringList{explanation.headline} + explanation.sentences);
    return object;
}

ExitStatus runExplain(const QCommandLineParser& parser)
{
    if (parser.positionalArguments().size() != 2)
        return fail({Tr::tr(
            "Name a project and a URL, as in: sitewalk-cli explain example.sitewalk https://example.com/page")});
    const QString format = parser.value("format");
    if (format != "json" && format != "jsonl" && format != "text")
        return fail({Tr::tr("--format takes json or text.")});
    const auto chosen = ChosenCrawl::from(parser);
    if (!chosen)
        return fail(chosen.error());
    CrawlRequest request = accessRequestOf(parser);
    request.project = chosen->database().path();
    request.address = parser.positionalArguments().at(1);
    if (parser.isSet("browser"))
        request.settingChanges["browser"] = parser.value("browser");
    const auto explanation = explainUrl(request, chosen->crawl, terminalProgress());
    if (!explanation)
        return fail(explanation.error());
    showProgressLine({});
    std::ranges::for_each(explanation->warnings, say);
    const QByteArray text =
        format == "text" ? ((QStringList{explanation->headline} + explanation->sentences).join('\n') + '\n').toUtf8()
                         : QJsonDocument(explanationAsJson(*explanation)).toJson(QJsonDocument::Compact) + '\n';
    return Output().toStandardOutput([&](const RowWriter::Target& target) { return writeAll(target.device, text); });
}

void declareDraft(Usage& usage)
{
    usage.add({"title", Tr::tr("The title to try. An empty one deletes the draft."), "TEXT"});
    usage.add({"description", Tr::tr("The meta description to try. An empty one deletes the draft."), "TEXT"});
    ChosenCrawl::declare(usage);
}

ExitStatus runDraft(const QCommandLineParser& parser)
{
    if (parser.positionalArguments().size() != 2 || (!parser.isSet("title") && !parser.isSet("description")))
        return fail({Tr::tr(
            "Name a project, a page and a text, as in: sitewalk-cli draft example.sitewalk /page --title \"New title\"")});
    const auto chosen = ChosenCrawl::from(parser, ChosenCrawl::Analysis::NotNeeded);
    const auto url = chosen ? urlOnSite(parser.positionalArguments().at(1), chosen->crawl) : chosen.error();
    if (!url)
        return fail(url.error());
    const UrlId page = findUrl(chosen->database(), url->text());
    if (page == UrlId::None)
        return fail({Tr::tr("No crawl of this project has come across %1.").arg(url->toString())});
    if (!hasBeenPage(chosen->database(), page))
        return fail({Tr::tr("No crawl of this project has found an HTML page at %1.").arg(url->toString())});
    Draft draft = loadDraft(chosen->database(), page);
    draft.title = parser.isSet("title") ? parser.value("title") : draft.title;
    draft.description = parser.isSet("description") ? parser.value("description") : draft.description;
    if (const Status saved = chosen->project().write(keepDraft(page, draft), terminalProgress()); !saved)
        return fail(saved.error());
    const Settings& limits = chosen->crawl.settings;
    if (!draft.title.isEmpty())
        say(Tr::tr("Title: %1 of %2 pixels.")
                .arg(widthInArial(draft.title.simplified().toStdString(), resultTitleSize))
                .arg(limits.maxTitlePixels));
    if (!draft.description.isEmpty())
        say(Tr::tr("Description: %1 of %2 pixels.")
                .arg(widthInArial(draft.description.simplified().toStdString(), resultDescriptionSize))
                .arg(limits.maxDescriptionPixels));
    return ExitStatus::Done;
}

} // namespace

Command explainCommand()
{
    return {"explain", "PROJECT URL",
            Tr::tr("Fetch one URL of the site now, and say whether it can be indexed and why."), declareExplain,
            runExplain};
}

Command draftCommand()
{
    return {"draft", "PROJECT URL --title TEXT", Tr::tr("Keep a new title or meta description beside the live one."),
            declareDraft, runDraft};
}

} // namespace sitewalk::cli
