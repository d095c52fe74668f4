#pragma once

#include "browser/tab.h"
#include "url/url.h"

namespace sitewalk {

// Ends the page in a tab, and deletes all that it has stored, so that the next page finds what it would in a new tab.
// The tab must already pause requests and report its pages, and no other origin may have had a document in it.
void resetTab(Tab& tab, const Url& page);

// The empty page that the tab then shows. No request for it leaves the browser.
bool isPageOfResetTab(const Url& url);

} // namespace sitewalk
