#include "compare/hidden_targets.h"

#include "project/url_table.h"

namespace sitewalk {

std::set<std::string> findHiddenTargets(const Comparison& comparison)
{
    const QString isHidden = QString("(outcome = %1 OR coalesce(status IN (401, 403) OR %2, 0))")
                                 .arg(raw(Outcome::Blocked))
                                 .arg(sql::isAnyOf("note", unverifiedNotes));
    const ComparedCrawl& before = comparison.earlierCrawl();
    const ComparedCrawl& after = comparison.laterCrawl();
    Statement wasRead(before.database, "SELECT 1 FROM visits WHERE crawl_id = ? AND url_id = ? AND NOT " + isHidden);
    std::set<std::string> hidden;
    for (Statement rows = after.database.run(
             "SELECT url FROM visits JOIN url_metrics USING (crawl_id, url_id) JOIN urls ON id = url_id "
             "WHERE crawl_id = ? AND referrers > 0 AND " +
                 isHidden,
             after.crawl.id);
         rows.next();) {
        std::string address = comparison.mappedBack(rows.get<QString>(0)).toStdString();
        if (wasRead.run(before.crawl.id, findUrl(before.database, address)).single<bool>())
            hidden.insert(std::move(address));
    }
    return hidden;
}

} // namespace sitewalk
