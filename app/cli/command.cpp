#include "cli/command.h"

#include "export/export.h"
#include "export/terminal_output.h"
#include "model/audits.h"
#include "platform/interruption.h"
#include "platform/terminal.h"

#include <QFile>

#include <cstdio>
#include <mutex>

namespace sitewalk::cli {

namespace {

// Lines of the log come from any thread.
std::mutex errorOutputMutex;
QString shownProgress;

void drawProgressLine(const QString& text)
{
    if (const auto width = errorTerminalWidth())
        overwriteErrorLine(safeForTerminal(text).simplified().left(*width - 1));
}

} // namespace

void say(const QString& message)
{
    showProgressLine({});
    printAboveProgressLine(safeForTerminal(message));
}

void printAboveProgressLine(const QString& text)
{
    const std::scoped_lock lock(errorOutputMutex);
    if (!shownProgress.isEmpty())
        drawProgressLine({});
    std::fprintf(stderr, "%s\n", text.toLocal8Bit().constData());
    if (!shownProgress.isEmpty())
        drawProgressLine(shownProgress);
}

ExitStatus fail(const Error& error)
{
    say(error.message);
    return error.kind == Error::Kind::Cancelled ? ExitStatus::Interrupted : ExitStatus::BadInput;
}

ExitStatus sayOrFail(const Result<QString>& message)
{
    if (!message)
        return fail(message.error());
    say(*message);
    return terminalProgress().cancel.requested() ? ExitStatus::Interrupted : ExitStatus::Done;
}

void showProgressLine(const QString& text)
{
    const std::scoped_lock lock(errorOutputMutex);
    shownProgress = text;
    drawProgressLine(text);
}

Progress terminalProgress()
{
    static const Cancel cancel = cancelOnInterruption();
    return {cancel, [](const QString& step, double share) { showProgressLine(describeStep(step, share)); }};
}

Result<OpenedProject> openAnalysedOrSay(const QString& path, std::optional<int> number)
{
    auto opened = openAnalysed(path, number, terminalProgress());
    if (!opened)
        return opened.error();
    if (!opened->whyNotAnalysed.isEmpty())
        say(opened->whyNotAnalysed);
    return OpenedProject(std::move(*opened));
}

ExitStatus changeAndAnalyse(const ChosenCrawl& chosen, const ProjectChange& change,
                            const std::function<QString()>& describe)
{
    const Progress progress = terminalProgress();
    if (const Status written = chosen.project().write(change, progress); !written)
        return fail(written.error());
    const QString whyNotShown = analyseAfterChange(chosen.project(), chosen.crawl.id, progress);
    say(whyNotShown.isEmpty() ? describe() : Tr::tr("Done. %1").arg(whyNotShown));
    return progress.cancel.requested() ? ExitStatus::Interrupted : ExitStatus::Done;
}

void ChosenCrawl::declare(Usage& usage)
{
    usage.add({"crawl", Tr::tr("The crawl's number, from 1. By default the latest."), "N"});
}

Result<ChosenCrawl> ChosenCrawl::from(const QCommandLineParser& parser, Analysis analysis, std::optional<int> byDefault)
{
    if (parser.positionalArguments().isEmpty())
        return Error{Tr::tr("Name a project.")};
    const auto given = numberOf(parser, "crawl");
    if (!given)
        return given.error();
    const std::optional<int> number = *given ? *given : byDefault;
    const QString path = parser.positionalArguments().constFirst();
    auto project =
        analysis == Analysis::Needed ? openAnalysedOrSay(path, number) : openForReading(path, terminalProgress());
    showProgressLine({});
    const auto crawl = project ? project->crawl(number) : project.error();
    if (!crawl)
        return crawl.error();
    if (crawl->state == CrawlState::Unfinished)
        say(Tr::tr("Crawl %1 is not finished; this is what it has found so far.").arg(raw(crawl->id)));
    if (!*given && project->crawls.back().state == CrawlState::FailedToStart && crawl->id != project->crawls.back().id)
        say(Tr::tr("The latest crawl reached no page; this is crawl %1.").arg(raw(crawl->id)));
    return ChosenCrawl{std::move(*project), *crawl};
}

Result<ChosenCrawl> ChosenCrawl::auditFrom(const QCommandLineParser& parser)
{
    if (parser.positionalArguments().isEmpty() || parser.isSet("crawl"))
        return from(parser);
    const auto project = openForReading(parser.positionalArguments().constFirst(), terminalProgress());
    if (!project)
        return project.error();
    const CrawlRecord* audit = latestAudit(project->crawls);
    return from(parser, Analysis::Needed, audit ? std::optional(static_cast<int>(raw(audit->id))) : std::nullopt);
}

void declareScope(Usage& usage)
{
    ChosenCrawl::declare(usage);
    usage.add({"segment", Tr::tr("Only the URLs of this saved segment."), "NAME"});
    usage.add({"template", Tr::tr("Only the pages of one template: give its name, or any of its pages."), "PAGE"});
}

Result<ExportScope> scopeOf(const QCommandLineParser& parser, const Result<ChosenCrawl>& chosen)
{
    auto segment = !chosen                   ? chosen.error()
                   : parser.isSet("segment") ? findSegment(chosen->database(), parser.value("segment"))
                                             : Segment();
    if (segment && parser.isSet("template")) {
        const auto ofTemplate = findTemplateSegment(chosen->database(), chosen->crawl, parser.value("template"));
        if (!ofTemplate)
            return ofTemplate.error();
        segment->name += (segment->name.isEmpty() ? "" : " · ") + ofTemplate->name;
        segment->conditions.push_back(ofTemplate->conditions.front());
    }
    return segment ? Result<ExportScope>({chosen->crawl.id, *segment}) : segment.error();
}

ExitStatus printTable(const QCommandLineParser& parser,
                      const std::function<Result<ComputedTable>(const ChosenCrawl&, const Conditions& segment)>& make)
{
    const auto output = Output::from(parser);
    const auto chosen = output ? ChosenCrawl::from(parser) : output.error();
    const auto scope = scopeOf(parser, chosen);
    const auto table = scope ? keptToSegment(make(*chosen, scope->segment.conditions), chosen->database().path(),
                                             scope->crawl, scope->segment.conditions)
                             : scope.error();
    if (!table)
        return fail(table.error());
    if (!table->remark.isEmpty())
        say(table->remark);
    return output->print(table->report->columns, table->rows);
}

void addSwitch(Usage& usage, const QString& name, const QString& help)
{
    usage.add({name, help});
    QCommandLineOption opposite(name.startsWith("no-") ? name.mid(3) : "no-" + name);
    opposite.setFlags(QCommandLineOption::HiddenFromHelp);
    usage.add(opposite);
}

bool isSwitchedOn(const QCommandLineParser& parser, const QString& name)
{
    const QStringList given = parser.optionNames();
    return given.lastIndexOf(name) > given.lastIndexOf(name.startsWith("no-") ? name.mid(3) : "no-" + name);
}

void declareGate(Usage& usage)
{
    usage.add({"fail-on", Tr::tr("Exit with status 1 if there is a finding of this severity or a graver one."),
               "error|warning|notice"});
    addSwitch(usage, "new-only",
              Tr::tr("For --fail-on and --junit, count only the findings that the crawl before did not have."));
    addSwitch(
        usage, "regressions-only",
        Tr::tr("The same, but without old faults that new pages only repeat, such as a broken link in the footer."));
    usage.add({"junit", Tr::tr("Write the checks as JUnit XML."), "PATH"});
}

Result<Gate> gateOf(const QCommandLineParser& parser)
{
    Gate gate{.counted = isSwitchedOn(parser, "regressions-only") ? Gate::Counted::Regressions
                         : isSwitchedOn(parser, "new-only")       ? Gate::Counted::New
                                                                  : Gate::Counted::All,
              .junitPath = parser.value("junit")};
    const auto named = std::ranges::find(enumLabels<Severity>(), parser.value("fail-on").toLower(), &EnumEntry::key);
    if (named != enumLabels<Severity>().end())
        gate.severity = Severity{named->value};
    else if (parser.isSet("fail-on"))
        return Error{Tr::tr("--fail-on takes error, warning or notice, not “%1”.").arg(parser.value("fail-on"))};
    return gate;
}

ExitStatus statusAtGate(const QString& project, CrawlId crawl, const Gate& gate)
{
    const auto result = runGate(project, crawl, gate, terminalProgress());
    showProgressLine({});
    if (!result && result.error().kind == Error::Kind::Cancelled)
        say(Tr::tr("The crawl is saved, but its findings were not judged. sitewalk-cli audit takes the same flags."));
    if (!result)
        return fail(result.error());
    std::ranges::for_each(result->remarks, say);
    return result->fails ? ExitStatus::Findings : ExitStatus::Done;
}

Result<std::optional<int>> numberOf(const QCommandLineParser& parser, const QString& flag)
{
    bool isNumber = true;
    const auto number = parser.isSet(flag) ? std::optional(parser.value(flag).toInt(&isNumber)) : std::nullopt;
    if (!isNumber)
        return Error{Tr::tr("--%1 takes a crawl's number, not “%2”.").arg(flag, parser.value(flag))};
    return number;
}

Result<std::optional<Encoding>> encodingOf(const QCommandLineParser& parser, const QString& flag)
{
    const auto encoding = Encoding::forLabel(parser.value(flag).toStdString());
    if (parser.isSet(flag) && !encoding)
        return Error{Tr::tr("--%1 takes a name such as windows-1250, not “%2”.").arg(flag, parser.value(flag))};
    return encoding;
}

void Output::declare(Usage& usage)
{
    usage.add({"format", Tr::tr("csv, jsonl or xlsx. By default the output's extension decides, else csv."), "FORMAT"});
    addSwitch(usage, "semicolon", Tr::tr("Write CSV with semicolons and decimal commas."));
    usage.add({"output", Tr::tr("The file to write, whole or not at all. By default standard output."), "PATH"});
}

Result<Output> Output::from(const QCommandLineParser& parser)
{
    const QString path = parser.value("output") == "-" ? QString() : parser.value("output");
    const auto format = parser.isSet("format") ? exportFormatNamed(parser.value("format")) : exportFormatOfPath(path);
    if (!format)
        return format.error();
    if (*format == ExportFormat::Xlsx && path.isEmpty() && isOutputTerminal())
        return Error{Tr::tr("A workbook needs a file: --output NAME.xlsx")};
    return Output{isSwitchedOn(parser, "semicolon") ? withSemicolons(*format) : *format, path};
}

ExitStatus Output::print(const std::vector<Column>& columns, const RowList& rows) const
{
    showProgressLine({});
    const auto write = [&](const RowWriter::Target& target) {
        return writeRows(target, columns, indexesOf(columns), rows, terminalProgress().cancel);
    };
    if (path.isEmpty())
        return toStandardOutput(write);
    const Status written = writeExport(path, [&](QIODevice& file) { return write({file, format}); });
    return written ? ExitStatus::Done : fail(written.error());
}

ExitStatus Output::toStandardOutput(const std::function<Status(const RowWriter::Target&)>& write) const
{
    QFile out;
    if (!openStandardOutput(out))
        return fail({Tr::tr("Cannot write the output: %1.").arg(out.errorString())});
    const Status written =
        writeEscapedOnTerminal(out, [&](QIODevice& device) { return write({device, format, false}); });
    // A reader that has had enough, as head does, is no failure.
    return written || hasLostItsReader(out) ? ExitStatus::Done : fail(written.error());
}

} // namespace sitewalk::cli
