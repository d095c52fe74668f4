#include "report/catalogue.h"

#include "base/tr.h"

#include <QStringList>

namespace sitewalk {

const std::vector<const Report*>& crawlReports()
{
    using namespace reports;
    static const std::vector all{&causes(),  &checks(),    &findings(),     &ignored(),    &urls(),       &errors(),
                                 &broken(),  &redirects(), &duplicates(),   &canonicals(), &directives(), &depth(),
                                 &blocked(), &traps(),     &engineMatrix(), &engines(),    &site(),       &links()};
    return all;
}

Result<const Report*> findReport(const QString& id)
{
    QStringList ids;
    for (const Report* report : crawlReports()) {
        if (id == report->id)
            return report;
        ids << report->id;
    }
    return Error{Tr::tr("There is no report “%1”. The reports are: %2.").arg(id, ids.join(", "))};
}

} // namespace sitewalk
