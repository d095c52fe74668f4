#include "rehearse/rehearsal_tables.h"

#include "base/tr.h"
#include "tables/computed_rows.h"
#include "url/typed_address.h"

namespace sitewalk {
namespace {

Cell numberOrNothing(qint64 number)
{
    return number > 0 ? Cell(number) : Cell();
}

Column wideText(const char* key, const QString& heading, int width)
{
    return {.key = key, .heading = heading, .width = width};
}

Column partColumn(bool isShown)
{
    return enumColumn<ChangePart>("part", Tr::tr("Part of the change"), {}, isShown);
}

template <class Test>
Facet effectFacet(const char* key, const QString& label, Test test)
{
    return {.key = key, .label = label, .accepts = [test](const Row& row) { return test(rehearsed::effects(), row); }};
}

// What a hop's row says beside its status.
QString explainHop(const Hop& hop, const Journey& journey, const KnownSite& site)
{
    QStringList sentences;
    if (hop.state == Hop::State::Uncertain)
        sentences << hop.doubt;
    else if (hop.rule && !hop.changedBy)
        sentences << Tr::tr("The crawl saw the same response.");
    else if (hop.state == Hop::State::Unseen)
        sentences << (site.crawl().scope.contains(hop.url)
                          ? Tr::tr("No rule applies, and no crawl has seen this URL.")
                          : Tr::tr("It is on another site, and no crawl has seen it."));
    else if (!hop.changedBy)
        sentences << Tr::tr("No rule applies, so this is what the crawl saw.");
    if (const QString engines = namesOfEngines(hop.blockedFor); !engines.isEmpty())
        sentences << Tr::tr("robots.txt would block it for %1.").arg(engines);
    if (journey.loops && &hop == &journey.last())
        sentences << Tr::tr("Its redirects would never end.");
    return sentences.join(' ');
}

} // namespace

const Report& rehearsed::effects()
{
    using enum ColumnType;
    static const Report report = [] {
        Report made{.id = "rehearsal",
                    .title = Tr::tr("What would change"),
                    .columns = {{"url", "URL", Url},
                                enumColumn<UrlEffect>("change", Tr::tr("Change"), {}),
                                {"redirect_to", Tr::tr("Redirects to"), Url},
                                {"target", Tr::tr("Target"), Enum, {}, true, &landingLabels()},
                                {"clicks", Tr::tr("Clicks"), Integer},
                                wideText("rule", Tr::tr("Rule"), 40),
                                wideText("why", Tr::tr("Explanation"), 60),
                                {"status", Tr::tr("Status"), Code, {}, hiddenAtFirst},
                                {"status_now", Tr::tr("Status now"), Code, {}, hiddenAtFirst},
                                {"hops", Tr::tr("Hops"), Integer, {}, hiddenAtFirst},
                                {"final_url", Tr::tr("Final URL"), Url, {}, hiddenAtFirst},
                                {"depth", Tr::tr("Depth"), Integer, {}, hiddenAtFirst},
                                {"depth_now", Tr::tr("Depth now"), Integer, {}, hiddenAtFirst},
                                {"at_risk", Tr::tr("At risk"), Boolean, {}, hiddenAtFirst},
                                {"leaves_index_of", Tr::tr("Leaves the index of"), Text, {}, hiddenAtFirst},
                                {"inlinks", Tr::tr("Inlinks"), Integer, {}, hiddenAtFirst},
                                {"in_sitemap", Tr::tr("In a sitemap"), Boolean, {}, hiddenAtFirst},
                                enumColumn<KnownFrom>("known_from", Tr::tr("Known from"), {}, hiddenAtFirst),
                                partColumn(hiddenAtFirst),
                                {"line", Tr::tr("Line"), Code, {}, hiddenAtFirst}},
                    .quotesUrlsInTexts = true};
        made.facets = {effectFacet("at-risk", Tr::tr("At risk"), [](const Report& table, const Row& row) {
            return table.cell<qint64>(row, u"at_risk") != 0;
        })};
        std::ranges::move(facetsOfEach<UrlEffect>(1), std::back_inserter(made.facets));
        made.facets.push_back(effectFacet("chain", Tr::tr("Redirect chain"), [](const Report& table, const Row& row) {
            return table.cell<qint64>(row, u"hops") > 1;
        }));
        made.facets.push_back(
            effectFacet("leaves-index", Tr::tr("Leaves the index"), [](const Report& table, const Row& row) {
                return !table.cell<QString>(row, u"leaves_index_of").isEmpty();
            }));
        return made;
    }();
    return report;
}

const Report& rehearsed::problems()
{
    static const Report report{.id = "rehearsal-problems",
                               .title = Tr::tr("Problems"),
                               .whenEmpty = Tr::tr("No problem was found in these rules."),
                               .columns = {enumColumn<Severity>("severity", Tr::tr("Severity"), {}),
                                           enumColumn<rules::Problem>("problem", Tr::tr("Problem"), {}),
                                           partColumn(true),
                                           {"line", Tr::tr("Line"), ColumnType::Code},
                                           {"urls", Tr::tr("URLs"), ColumnType::Integer},
                                           {"message", Tr::tr("Explanation")}},
                               .facets = facetsOfEach<rules::Problem>(1),
                               .quotesUrlsInTexts = true};
    return report;
}

const Report& rehearsed::trace()
{
    static const Report report{.id = "rehearsal-trace",
                               .title = Tr::tr("Trace a URL"),
                               .whenEmpty = Tr::tr("Type a URL or a path to follow it through the change, hop by hop."),
                               .columns = {{"hop", Tr::tr("Hop"), ColumnType::Code},
                                           {.key = "url", .heading = "URL", .type = ColumnType::Url, .width = 40},
                                           {"status", Tr::tr("Status"), ColumnType::Code},
                                           {"result", Tr::tr("Result"), ColumnType::Enum, {}, true, &landingLabels()},
                                           wideText("rule", Tr::tr("Rule"), 40),
                                           wideText("why", Tr::tr("Explanation"), 50),
                                           partColumn(hiddenAtFirst),
                                           {"line", Tr::tr("Line"), ColumnType::Code, {}, hiddenAtFirst}},
                               .quotesUrlsInTexts = true};
    return report;
}

RowList effectRows(const std::shared_ptr<const Rehearsal>& rehearsal)
{
    return {rehearsal->effects.ofUrls.size(), [rehearsal](std::size_t index) {
                const Effect& effect = rehearsal->effects.ofUrls[index];
                const KnownUrl& known = (*rehearsal->site)[effect.url];
                const ClickPaths& paths = rehearsal->site->paths();
                return Row{.url = effect.url,
                           .cells = {known.url.toString(),
                                     qint64{raw(effect.kind)},
                                     textOrNothing(effect.redirect.toString()),
                                     effect.redirect.isEmpty() ? Cell() : Cell(effect.landing),
                                     toCell(known.clicks),
                                     textOrNothing(rehearsal->change.describe(effect.cause)),
                                     textOrNothing(effect.why),
                                     numberOrNothing(effect.status),
                                     numberOrNothing(known.status),
                                     numberOrNothing(effect.hops),
                                     textOrNothing(effect.end.toString()),
                                     toCell(effect.depth),
                                     paths.reaches(effect.url) ? Cell(qint64{paths.depth[raw(effect.url)]}) : Cell(),
                                     qint64{effect.losesTraffic()},
                                     textOrNothing(namesOfEngines(effect.leavesIndexOf)),
                                     qint64{known.inlinks},
                                     qint64{known.isInSitemap},
                                     qint64{raw(known.source)},
                                     qint64{raw(effect.cause.part)},
                                     numberOrNothing(effect.cause.line)}};
            }};
}

RowList problemRows(const std::shared_ptr<const Rehearsal>& rehearsal)
{
    return {rehearsal->remarks.size(), [rehearsal](std::size_t index) {
                const ChangeRemark& remark = rehearsal->remarks[index];
                return Row{.cells = {qint64{raw(remark.severity)}, qint64{raw(remark.problem)},
                                     qint64{raw(remark.where.part)}, numberOrNothing(remark.where.line),
                                     numberOrNothing(remark.urls), remark.message}};
            }};
}

Result<RowList> traceRows(const Rehearsal& rehearsal, const QString& address)
{
    const KnownSite& site = *rehearsal.site;
    const auto url = resolveTypedReference(address, site.home());
    if (!url)
        return Error{Tr::tr("“%1” is neither an http or https URL nor a path.").arg(withoutPassword(address))};
    Overlay overlay(site, rehearsal.change);
    const Journey journey = overlay.follow(overlay.asCrawled(url->withoutUserInfo()));
    std::vector<Row> rows;
    for (const Hop& hop : journey.hops) {
        const auto line = hop.rule ? ChangeLine{ChangePart::Redirects, hop.rule->line} : hop.changedBy;
        rows.push_back(
            {.url = hop.id,
             .cells = {std::ssize(rows) + qint64{1}, hop.url.toString(),
                       numberOrNothing(hop.state == Hop::State::Known ? hop.status : 0), landingOf({{hop}}),
                       textOrNothing(line ? rehearsal.change.describe(*line) : QString()),
                       textOrNothing(explainHop(hop, journey, site)), line ? Cell(qint64{raw(line->part)}) : Cell(),
                       numberOrNothing(line ? line->line : 0)}});
    }
    return RowList::of(std::move(rows));
}

std::optional<ChangeLine> changeLineOf(const Report& report, const Row& row)
{
    const auto line = static_cast<int>(report.cell<qint64>(row, u"line"));
    return line > 0 ? std::optional(ChangeLine{static_cast<ChangePart>(report.cell<qint64>(row, u"part")), line})
                    : std::nullopt;
}

QString describeJourney(const Journey& journey)
{
    QStringList parts;
    for (const Hop& hop : journey.hops) {
        if (&hop != &journey.first())
            parts << "→" << hop.url.toString();
        if (hop.state == Hop::State::Known && hop.status > 0)
            parts << QString::number(hop.status);
        if (journey.loops)
            return QString("%1 → %2 (%3)")
                .arg(parts.join(' '), hop.redirect.toString(), enumEntry(UrlEffect::Loop).label);
    }
    const QString landing = findEntry(landingLabels(), landingOf(journey))->label;
    return parts.isEmpty() ? landing : QString("%1 (%2)").arg(parts.join(' '), landing);
}

} // namespace sitewalk
