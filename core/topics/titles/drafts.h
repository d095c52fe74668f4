#pragma once

#include "project/database.h"

namespace sitewalk {

// A title and a meta description that the user is trying for a page. An empty one leaves the live text as it is.
struct Draft {
    QString title;
    QString description;

    bool operator==(const Draft&) const = default;
};

// In any crawl. Nothing else has a title to draft.
bool hasBeenPage(Database& database, UrlId url);
Draft loadDraft(Database& database, UrlId url);
// An empty one is deleted.
void saveDraft(Database& database, UrlId url, const Draft& draft);

} // namespace sitewalk
