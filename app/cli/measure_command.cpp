#include "cli/command.h"
#include "cli/crawl_flags.h"
#include "cli/setting_flags.h"
#include "workflow/measuring.h"

namespace sitewalk::cli {
namespace {

void declareMeasure(Usage& usage)
{
    usage.remark = Tr::tr(
        "Without URLs it measures the home page and a few pages of each template. Export the results as the reports speed and accessibility. The crawl’s settings hold unless they are given here.");
    usage.add({"speed", Tr::tr("Measure speed. Without this or --accessibility, both are measured.")});
    usage.add({"accessibility", Tr::tr("Check accessibility with axe-core.")});
    usage.add({"per-template",
               Tr::tr("How many pages of each template to measure: 3 by default, or none if URLs are given."), "N"});
    usage.add({"device", Tr::tr("The device and connection to emulate. By default a phone."), "phone|desktop"});
    ChosenCrawl::declare(usage);
    declareSettingFlags(usage, QStringList{"browser", "timeout", "external", "block-trackers", "allow-post"});
    declareAccessFlags(usage);
}

Result<MeasureOptions> measureOptionsOf(const QCommandLineParser& parser)
{
    MeasureOptions options{.speed = parser.isSet("speed") || !parser.isSet("accessibility"),
                           .accessibility = parser.isSet("accessibility") || !parser.isSet("speed")};
    if (parser.isSet("device")) {
        const auto device = std::ranges::find(enumLabels<Device>(), parser.value("device"), &EnumEntry::key);
        if (device == enumLabels<Device>().end())
            return Error{Tr::tr("--device takes phone or desktop, not “%1”.").arg(parser.value("device"))};
        options.device = static_cast<Device>(device->value);
    }
    if (parser.isSet("per-template")) {
        options.perTemplate = parser.value("per-template").toInt();
        if (options.perTemplate < 1 || options.perTemplate > MeasureOptions::mostPerTemplate)
            return Error{Tr::tr("--per-template takes a number from 1 to %1, not “%2”.")
                             .arg(QString::number(MeasureOptions::mostPerTemplate), parser.value("per-template"))};
    } else if (parser.positionalArguments().size() > 1) {
        options.perTemplate = 0;
    }
    return options;
}

Result<MeasureRequest> measureRequestOf(const QCommandLineParser& parser)
{
    const auto options = measureOptionsOf(parser);
    const auto chosen = options ? ChosenCrawl::auditFrom(parser) : options.error();
    if (!chosen)
        return chosen.error();
    MeasureRequest request{accessRequestOf(parser), chosen->crawl.id, *options, {}, say};
    request.access.project = chosen->database().path();
    request.access.settingChanges = settingChanges(parser);
    for (const QString& typed : parser.positionalArguments().mid(1)) {
        const auto page = pageToMeasure(chosen->database(), chosen->crawl, typed);
        if (!page)
            return page.error();
        request.pages.push_back(*page);
    }
    return request;
}

ExitStatus runMeasure(const QCommandLineParser& parser)
{
    const auto request = measureRequestOf(parser);
    const auto outcome = request ? measurePages(*request, terminalProgress()) : request.error();
    if (!outcome) {
        const ExitStatus status = fail(outcome.error());
        return outcome.error().kind == Error::Kind::LoginRefused ? ExitStatus::CouldNotCrawl : status;
    }
    std::ranges::for_each(outcome->sentences(), say);
    if (outcome->wasCancelled)
        return ExitStatus::Interrupted;
    return outcome->measured > 0 ? ExitStatus::Done : ExitStatus::CouldNotCrawl;
}

} // namespace

Command measureCommand()
{
    return {"measure", "PROJECT [URL...]", Tr::tr("Measure page speed and accessibility in a browser."), declareMeasure,
            runMeasure};
}

} // namespace sitewalk::cli
