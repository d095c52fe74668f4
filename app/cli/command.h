#pragma once

#include "base/cancel.h"
#include "cli/usage.h"
#include "export/export.h"
#include "export/row_writer.h"
#include "workflow/analysis_step.h"
#include "workflow/computed_table.h"
#include "workflow/history.h"

#include <QCommandLineParser>

namespace sitewalk::cli {

// Scripts rely on these numbers.
enum class ExitStatus { Done = 0, Findings = 1, BadInput = 2, CouldNotCrawl = 3, Interrupted = 130 };

struct Command {
    const char* name;
    QString arguments;
    QString summary;
    void (*declare)(Usage&);
    ExitStatus (*run)(const QCommandLineParser&);
};

// In the order of the help.
const std::vector<Command>& allCommands();
// The flags that every command takes.
Usage commonUsage();

Command crawlCommand();
Command exportCommand();
Command reportCommand();
Command ticketsCommand();
Command segmentCommand();
Command robotsCommand();
Command auditCommand();
Command ignoreCommand();
Command checksCommand();
Command searchCommand();
Command extractCommand();
Command sitemapCommand();
Command migrationCommand();
Command redirectsCommand();
Command compareCommand();
Command deleteCommand();
Command importCommand();
Command verifyCommand();
Command botsCommand();
Command blockCommand();
Command inspectCommand();
Command explainCommand();
Command draftCommand();
Command labelCommand();
Command noteCommand();
Command scheduleCommand();
Command mcpCommand();
Command measureCommand();
Command rehearseCommand();
Command referenceCommand();

// To standard error. Control characters, which a site could send to steer the terminal, are spelled out.
void say(const QString& message);
ExitStatus fail(const Error& error);
ExitStatus sayOrFail(const Result<QString>& message);

// One line that is written over. In a log or a pipe it would be noise, so there it is left out.
void showProgressLine(const QString& text);
// For text that is known to be safe. Any thread may call it.
void printAboveProgressLine(const QString& text);
// It shows on that line, and Ctrl-C cancels it.
Progress terminalProgress();

// Runs the analysis of that crawl if it is missing or outdated, or says that it cannot.
Result<OpenedProject> openAnalysedOrSay(const QString& path, std::optional<int> number);

// --crawl, and the project that the first argument names.
struct ChosenCrawl {
    enum class Analysis { Needed, NotNeeded };

    OpenedProject opened;
    CrawlRecord crawl;

    static void declare(Usage& usage);
    // Without --crawl it takes the crawl of that number, or else the latest.
    static Result<ChosenCrawl> from(const QCommandLineParser& parser, Analysis analysis = Analysis::Needed,
                                    std::optional<int> byDefault = {});
    // The same with the latest audit, even if a migration check or a list came after it.
    static Result<ChosenCrawl> auditFrom(const QCommandLineParser& parser);
    Project& project() const { return *opened.project; }
    Database& database() const { return *opened.database; }
};

// Writes the change and analyses the crawl. Then it says what describe returns, or why the analysis has to wait.
ExitStatus changeAndAnalyse(const ChosenCrawl& chosen, const ProjectChange& change,
                            const std::function<QString()>& describe);

// --crawl and --segment
void declareScope(Usage& usage);
Result<ExportScope> scopeOf(const QCommandLineParser& parser, const Result<ChosenCrawl>& chosen);
// For a command with those and the flags of Output.
ExitStatus printTable(const QCommandLineParser& parser,
                      const std::function<Result<ComputedTable>(const ChosenCrawl&, const Conditions& segment)>& make);

// A flag with its opposite.
void addSwitch(Usage& usage, const QString& name, const QString& help);
bool isSwitchedOn(const QCommandLineParser& parser, const QString& name);

// --fail-on, --new-only and --junit
void declareGate(Usage& usage);
Result<Gate> gateOf(const QCommandLineParser& parser);
ExitStatus statusAtGate(const QString& project, CrawlId crawl, const Gate& gate);

// A crawl's number, if the flag is given.
Result<std::optional<int>> numberOf(const QCommandLineParser& parser, const QString& flag);
Result<std::optional<Encoding>> encodingOf(const QCommandLineParser& parser, const QString& flag);

// --format and --output, for whatever prints rows.
struct Output {
    ExportFormat format = ExportFormat::Csv;
    QString path; // Empty for standard output.

    static void declare(Usage& usage);
    static Result<Output> from(const QCommandLineParser& parser);

    ExitStatus print(const std::vector<Column>& columns, const RowList& rows) const;
    ExitStatus toStandardOutput(const std::function<Status(const RowWriter::Target&)>& write) const;
};

} // namespace sitewalk::cli
