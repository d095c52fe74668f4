#include "base/files.h"
#include "cli/command.h"
#include "inspect/saved_page.h"

#include <QJsonDocument>

namespace sitewalk::cli {
namespace {

void declareInspect(Usage& usage)
{
    usage.add({"url", Tr::tr("The page's URL, against which its links resolve."), "URL"});
    usage.add({"content-type", Tr::tr("The Content-Type that it would be served with (default text/html)."), "TYPE",
               "text/html"});
}

ExitStatus runInspect(const QCommandLineParser& parser)
{
    if (parser.positionalArguments().size() != 1 || !parser.isSet("url"))
        return fail(
            {Tr::tr("Name a file and its URL, as in: sitewalk-cli inspect page.html --url https://example.com/page")});
    const auto facts =
        inspectPage(parser.positionalArguments().constFirst(), parser.value("url"), parser.value("content-type"));
    if (!facts)
        return fail(facts.error());
    return Output().toStandardOutput(
        [&](const RowWriter::Target& target) { return writeAll(target.device, QJsonDocument(*facts).toJson()); });
}

} // namespace

Command inspectCommand()
{
    return {"inspect", "PAGE.html --url URL", Tr::tr("Print what a crawl reads from a saved page."), declareInspect,
            runInspect};
}

} // namespace sitewalk::cli
