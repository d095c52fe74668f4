#include "base/files.h"
#include "base/tr.h"
#include "cli/command.h"
#include "reference/markdown.h"
#include "reference/reference_pages.h"
#include "settings/options.h"

namespace sitewalk::cli {
namespace {

constexpr auto commandsIntroduction = R"(# Commands and flags

This page lists every command of `sitewalk-cli` with its flags, as `sitewalk-cli COMMAND --help` does.
[The command line](command-line.md) has examples, the exit statuses and what each command prints, and
[A release gate in CI](guides/release-gate.md) shows the commands in a pipeline.

A word in capitals stands for a value of your own, and what is in square brackets may be left out. Where a flag has an opposite
and you give both, the later one wins. `sitewalk-cli reference commands` prints this page.
)";

QString rowOfFlag(const QCommandLineOption& flag, const Usage& usage)
{
    const QString name = flag.names().constLast();
    const QString opposite = name.startsWith("no-") ? name.mid(3) : "no-" + name;
    const bool hasOpposite = std::ranges::any_of(usage.flags, [&](const QCommandLineOption& other) {
        return other.names().contains(opposite) && other.flags().testFlag(QCommandLineOption::HiddenFromHelp);
    });
    QString meaning = markdown::prose(flag.description());
    if (!meaning.endsWith('.'))
        meaning += '.';
    if (hasOpposite)
        meaning += " Its opposite is " + markdown::code("--" + opposite) + '.';
    // A bar cannot be written in a table's code in a way that GitHub and Qt both read.
    const QStringList choices = flag.valueName().split('|');
    const QString form = markdown::code(("--" + name + ' ' + choices.front()).trimmed());
    return markdown::tableRow({choices.size() == 1 ? form : form + ", " + markdown::codeList(choices.mid(1)), meaning});
}

QString describeFlags(const Usage& usage)
{
    QString rows;
    for (const QCommandLineOption& flag : usage.flags) {
        if (!flag.flags().testFlag(QCommandLineOption::HiddenFromHelp) &&
            !usage.settings.contains(flag.names().front()))
            rows += rowOfFlag(flag, usage);
    }
    QString text = rows.isEmpty() ? QString() : '\n' + markdown::tableHead({"Flag", "Meaning"}) + rows;
    if (std::cmp_equal(usage.settings.size(), options().size()))
        text += "\nIt also takes every [setting](settings.md) as a flag.\n";
    else if (!usage.settings.isEmpty())
        text += "\nIt also takes these [settings](settings.md): `--" + usage.settings.join("`, `--") + "`.\n";
    return text;
}

QString commandsPage()
{
    QString contents = '\n' + markdown::tableHead({"Command", "What it does"});
    QString sections;
    for (const Command& command : allCommands()) {
        Usage usage;
        command.declare(usage);
        contents += markdown::tableRow({QString("[`%1`](#%1)").arg(command.name), markdown::prose(command.summary)});
        sections += QString("\n## %1\n\n```\n%2\n```\n\n%3\n")
                        .arg(command.name, QString("sitewalk-cli %1 %2").arg(command.name, command.arguments).trimmed(),
                             markdown::prose((command.summary + ' ' + usage.remark).trimmed())) +
                    describeFlags(usage);
    }
    return commandsIntroduction + contents + "\n## Flags of every command\n" + describeFlags(commonUsage()) + sections;
}

ExitStatus printPage(const QString& page)
{
    return Output().toStandardOutput(
        [&](const RowWriter::Target& target) { return writeAll(target.device, page.toUtf8()); });
}

ExitStatus runReference(const QCommandLineParser& parser)
{
    const QMap<QString, QString (*)()> pages{
        {"checks", checksPage}, {"columns", columnsPage}, {"commands", commandsPage}, {"settings", settingsPage}};
    const auto write = pages.value(parser.positionalArguments().join(' '));
    return write ? printPage(write()) : fail({Tr::tr("Name one of these pages: %1.").arg(pages.keys().join(", "))});
}

} // namespace

Command checksCommand()
{
    return {"checks", "", Tr::tr("Describe every check, in Markdown."), [](Usage&) {},
            [](const QCommandLineParser&) { return printPage(checksPage()); }};
}

Command referenceCommand()
{
    return {"reference", "PAGE", Tr::tr("Describe all checks, columns, commands or settings, in Markdown."),
            [](Usage&) {}, runReference};
}

} // namespace sitewalk::cli
