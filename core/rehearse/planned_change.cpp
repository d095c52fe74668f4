#include "rehearse/planned_change.h"

#include "base/tr.h"
#include "project/project_values.h"

namespace sitewalk {
namespace {

constexpr std::pair<const char*, QString PlannedChange::*> keysOfPlannedTexts[] = {
    {"rehearsal_redirects", &PlannedChange::redirects},
    {"rehearsal_redirects_file", &PlannedChange::redirectsFile},
    {"rehearsal_removed", &PlannedChange::removed},
    {"rehearsal_noindex", &PlannedChange::noindex}};
constexpr auto plannedRobotsKey = "rehearsal_robots";

} // namespace

template <>
const EnumLabels& enumLabels<ChangePart>()
{
    static const EnumLabels labels{{ChangePart::Redirects, "redirects", Tr::tr("Redirect rules")},
                                   {ChangePart::Removed, "remove", Tr::tr("Removed pages")},
                                   {ChangePart::Noindex, "noindex", Tr::tr("Noindex")},
                                   {ChangePart::Robots, "robots", "robots.txt"}};
    return labels;
}

bool PlannedChange::isEmpty() const
{
    return !robots &&
           std::ranges::all_of(allChangeParts, [this](ChangePart part) { return textOf(part).trimmed().isEmpty(); });
}

QString PlannedChange::textOf(ChangePart part) const
{
    return std::array{redirects, removed, noindex, robots.value_or(QString())}[raw(part)];
}

PlannedChange loadPlannedChange(Database& database)
{
    PlannedChange change{.robots = loadProjectValue<std::optional<QString>>(database, plannedRobotsKey)};
    for (const auto& [key, text] : keysOfPlannedTexts)
        change.*text = loadProjectValue<QString>(database, key);
    return change;
}

void savePlannedChange(Database& database, const PlannedChange& change)
{
    for (const auto& [key, text] : keysOfPlannedTexts)
        saveProjectValue(database, key, change.*text);
    // Qt binds a null QString as NULL, which here means that robots.txt stays as it is.
    saveProjectValue(database, plannedRobotsKey,
                     !change.robots            ? QString()
                     : change.robots->isNull() ? QString("")
                                               : *change.robots);
}

} // namespace sitewalk
