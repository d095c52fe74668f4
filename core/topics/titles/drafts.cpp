#include "topics/titles/drafts.h"

#include <QRegularExpression>

namespace sitewalk {

bool hasBeenPage(Database& database, UrlId url)
{
    return database
        .run(
            "SELECT 1 FROM visits WHERE crawl_id IN (SELECT id FROM crawls) AND url_id = ? AND page_id AND status BETWEEN 200 AND 299",
            url)
        .single<bool>();
}

Draft loadDraft(Database& database, UrlId url)
{
    Statement row = database.run("SELECT title, description FROM drafts WHERE url_id = ?", url);
    return row.next() ? Draft{row.get<QString>(0), row.get<QString>(1)} : Draft();
}

void saveDraft(Database& database, UrlId url, const Draft& draft)
{
    // As a browser would show it.
    const auto fold = [](QString text) {
        static const QRegularExpression spaces("[ \\t\\n\\f\\r]+");
        return text.replace(spaces, " ").trimmed();
    };
    const Draft folded{fold(draft.title), fold(draft.description)};
    database.run("DELETE FROM drafts WHERE url_id = ?", url);
    if (folded != Draft())
        database.run("INSERT INTO drafts (url_id, title, description) VALUES (?, NULLIF(?, ''), NULLIF(?, ''))", url,
                     folded.title, folded.description);
}

} // namespace sitewalk
