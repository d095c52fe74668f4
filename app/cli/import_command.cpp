#include "base/tr.h"
#include "cli/column_flags.h"
#include "cli/command.h"
#include "platform/terminal.h"
#include "workflow/importing.h"

#include <QCommandLineParser>

#include <algorithm>

namespace sitewalk::cli {

namespace {

void declareImport(Usage& usage)
{
    usage.add(
        {"log-format", Tr::tr("Apache's LogFormat or nginx's log_format, for logs of an unusual form."), "FORMAT"});
    usage.add({"encoding", Tr::tr("The encoding of a file that is not Unicode, such as windows-1250."), "NAME"});
    declareColumnFlags(usage,
                       "url, clicks, impressions (search-console); url, status, title, description (screaming-frog)");
    usage.add({"replace", Tr::tr("Replace what an earlier import brought, without asking.")});
    usage.add({"keep", Tr::tr("Keep what an earlier import brought for the URLs that this one lacks.")});
    usage.add({"undo", Tr::tr("Undo the last import, or the last one of the kind that is named.")});
}

// A script has nobody to ask, and relies on each export taking the place of the last.
EarlierImport earlierImportOf(const QCommandLineParser& parser)
{
    if (parser.isSet("keep"))
        return EarlierImport::Keep;
    return parser.isSet("replace") || parser.isSet("preview") || !canAskUser() ? EarlierImport::Replace
                                                                               : EarlierImport::Ask;
}

ExitStatus importOrAsk(ImportRequest request)
{
    Result<QString> imported = importInto(request, terminalProgress());
    if (!imported && imported.error().kind == Error::Kind::NeedsConsent) {
        say(imported.error().message + ' ' +
            Tr::tr("Type r to replace them, k to keep them beside the new data, or nothing to stop."));
        const QString answer = readAnswer(terminalProgress().cancel).toLower();
        if (answer != "r" && answer != "k")
            return fail(Cancel::error());
        request.earlier = answer == "r" ? EarlierImport::Replace : EarlierImport::Keep;
        imported = importInto(request, terminalProgress());
    }
    if (!imported && imported.error().kind == Error::Kind::NeedsColumns)
        return fail({imported.error().message + ' ' + howToChooseColumns()});
    if (imported && !request.isPreview)
        *imported += ' ' + Tr::tr("--undo takes back the last import that changed the project.");
    return sayOrFail(imported);
}

ExitStatus runImport(const QCommandLineParser& parser)
{
    const QStringList arguments = parser.positionalArguments();
    const auto named = std::ranges::find(enumLabels<ImportKind>(), arguments.value(1), &EnumEntry::key);
    const auto kind = named == enumLabels<ImportKind>().end() ? std::nullopt : std::optional(ImportKind{named->value});
    if (parser.isSet("undo")) {
        for (const QString flag : {"preview", "replace", "keep", "column", "encoding", "log-format"}) {
            if (parser.isSet(flag))
                return fail({Tr::tr("--undo does not go with --%1. Nothing was changed.").arg(flag)});
        }
        if (arguments.size() != (kind ? 2 : 1))
            return fail({Tr::tr("--undo takes a project, and perhaps logs, search-console, screaming-frog or files.")});
        return sayOrFail(undoImport(arguments[0], kind, terminalProgress()));
    }
    if (arguments.size() < 3 || !kind)
        return fail({Tr::tr("Name a project, then logs, search-console, screaming-frog or files, then the paths.")});
    if (parser.isSet("keep") && parser.isSet("replace"))
        return fail({Tr::tr("Give either --keep or --replace.")});
    const auto codePage = encodingOf(parser, "encoding");
    const auto columns = codePage ? columnChoiceOf(parser) : codePage.error();
    if (!columns)
        return fail(columns.error());
    return importOrAsk({arguments[0], *kind, arguments.mid(2), parser.value("log-format"), *codePage, *columns,
                        earlierImportOf(parser), parser.isSet("preview")});
}

} // namespace

Command importCommand()
{
    return {"import", "PROJECT KIND PATH...", Tr::tr("Import logs, search-console, screaming-frog or files."),
            declareImport, runImport};
}

} // namespace sitewalk::cli
