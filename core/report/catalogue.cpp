#include "report/catalogue.h"

#include "base/tr.h"

#include <QStringList>

namespace sitewalk {

const std::vector<const Report*>& crawlReports()
{
    using namespace reports;
    static const std::vector all{
        &causes(),        &checks(),     &findings(),     &ignored(),    &urls(),       &errors(),         &broken(),
        &redirects(),     &duplicates(), &canonicals(),   &directives(), &depth(),      &blocked(),        &traps(),
        &engineMatrix(),  &engines(),    &site(),         &lifecycle(),  &changes(),    &findingChanges(), &migration(),
        &migrationGaps(), &bots(),       &botVisits(),    &botDays(),    &botFolders(), &botDepths(),      &unvisited(),
        &wastedVisits(),  &uncrawled(),  &botAddresses(), &links()};
    return all;
}

Result<const Report*> findReport(const QString& id)
{
    QStringList ids;
    for (const Report* report : exportableReports()) {
        if (id == report->id)
            return report;
        ids << report->id;
    }
    return Error{Tr::tr("There is no report “%1”. The reports are: %2.").arg(id, ids.join(", "))};
}

const std::vector<const Report*>& exportableReports()
{
    static const auto all = [] {
        auto list = crawlReports();
        list.insert(list.end(), {&reports::frogInternal(), &reports::frogInlinks()});
        return list;
    }();
    return all;
}

} // namespace sitewalk
