#include "base/files.h"
#include "base/language.h"
#include "base/log_output.h"
#include "bots/bot.h"
#include "cli/command.h"
#include "platform/program_start.h"
#include "project/upgrade.h"
#include "url/typed_address.h"

#include <QCoreApplication>
#include <QGuiApplication>
#include <QLoggingCategory>

#include <cstdio>
#include <memory>
#include <span>

namespace sitewalk::cli {
namespace {

ExitStatus printAndEnd(const QString& text)
{
    return Output().toStandardOutput(
        [&](const RowWriter::Target& target) { return writeAll(target.device, text.toLocal8Bit()); });
}

QString overview(const std::vector<Command>& commands)
{
    QString text = Tr::tr("Usage: sitewalk-cli COMMAND [options]") + "\n\n";
    for (const Command& command : commands)
        text += "  " + (command.name + (' ' + command.arguments)).leftJustified(46) + command.summary + '\n';
    return text + '\n' +
           Tr::tr("sitewalk-cli COMMAND --help lists a command's options; --version prints the version.") + '\n';
}

ExitStatus runCommandLine(QStringList arguments)
{
    const std::vector<Command>& commands = allCommands();
    const QString name = arguments.value(1);
    if (name == "--help" || name == "-h" || name == "help")
        return printAndEnd(overview(commands));
    if (name == "--version" || name == "-v")
        return printAndEnd("sitewalk-cli " SITEWALK_VERSION "\n");
    const auto command = std::ranges::find_if(commands, [&](const Command& known) { return name == known.name; });
    if (command == commands.end())
        return fail(
            {(name.isEmpty() ? QString() : Tr::tr("There is no command “%1”.").arg(withoutPassword(name)) + "\n\n") +
             overview(commands).trimmed()});

    QCommandLineParser parser;
    Usage usage = commonUsage();
    command->declare(usage);
    parser.setApplicationDescription((command->summary + '\n' + usage.remark).trimmed());
    parser.addOptions(usage.flags);
    arguments.removeAt(1);
    if (!parser.parse(arguments))
        return fail({parser.errorText() + ' ' + Tr::tr("See: sitewalk-cli %1 --help").arg(name)});
    if (parser.isSet("help")) {
        return printAndEnd(Tr::tr("Usage: sitewalk-cli %1 %2 [options]").arg(name, command->arguments) + '\n' +
                           parser.helpText().section('\n', 1));
    }
    if (parser.isSet("language") && !languageCodes().contains(parser.value("language")))
        return fail({Tr::tr("--language takes one of %1.").arg(languageCodes().join(", "))});
    if (parser.isSet("verbose"))
        enableLog();
    if (const Status bots = userBotsStatus(); !bots)
        return fail(bots.error());
    setUpgradeListener(say);
    return command->run(parser);
}

} // namespace
} // namespace sitewalk::cli

int main(int argc, char** argv)
{
    sitewalk::prepareProgram();
    const sitewalk::LogOutput log([](const QString& line, auto) { sitewalk::cli::printAboveProgressLine(line); });
    QStringList words;
    for (const char* word : std::span(argv, argc))
        words << QString::fromLocal8Bit(word).split('=');
    // Only a PDF needs fonts, and even that no display.
    const bool writesPdf = words.value(1) == "report" || (words.value(1) == "export" && words.contains("all"));
    qputenv("QT_QPA_PLATFORM", sitewalk::platformPluginForFonts());
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // Qt complains of a missing desktop session, and of the flaws of a site's favicon.
    QLoggingCategory::setFilterRules(writesPdf ? "default.warning=false" : "qt.gui.imageio*=false");
    const std::unique_ptr<QCoreApplication> application(writesPdf ? new QGuiApplication(argc, argv)
                                                                  : new QCoreApplication(argc, argv));
    QCoreApplication::setApplicationName("sitewalk");
    sitewalk::useLanguage(words.contains("--language") ? words.value(words.indexOf("--language") + 1) : QString());
    return sitewalk::raw(sitewalk::cli::runCommandLine(QCoreApplication::arguments()));
}
