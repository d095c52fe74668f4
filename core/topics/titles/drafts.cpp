#include "topics/titles/drafts.h"

namespace sitewalk {

Draft loadDraft(Database& database, UrlId url)
{
    Statement row = database.run("SELECT title, description FROM drafts WHERE url_id = ?", url);
    return row.next() ? Draft{row.get<QString>(0), row.get<QString>(1)} : Draft();
}

void saveDraft(Database& database, UrlId url, const Draft& draft)
{
    // As a browser would show it.
    const Draft folded{draft.title.simplified(), draft.description.simplified()};
    database.run("DELETE FROM drafts WHERE url_id = ?", url);
    if (folded != Draft())
        database.run("INSERT INTO drafts (url_id, title, description) VALUES (?, NULLIF(?, ''), NULLIF(?, ''))", url,
                     folded.title, folded.description);
}

} // namespace sitewalk
