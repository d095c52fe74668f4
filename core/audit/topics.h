#pragma once

#include "audit/check.h"
#include "base/tr.h"

namespace sitewalk {

// Private to this folder. Each is in the file of its name.
void addResponseChecks(CheckList& checks);
void addRedirectChecks(CheckList& checks);
void addRobotsChecks(CheckList& checks);
void addCanonicalChecks(CheckList& checks);
void addTitleChecks(CheckList& checks);
void addContentChecks(CheckList& checks);
void addLinkChecks(CheckList& checks);
void addAddressChecks(CheckList& checks);
void addImageChecks(CheckList& checks);
void addLanguageChecks(CheckList& checks);
void addSitemapChecks(CheckList& checks);
void addMarkupChecks(CheckList& checks);
void addSecurityChecks(CheckList& checks);
void addSiteChecks(CheckList& checks);
void addHistoryChecks(CheckList& checks);
void addRenderingChecks(CheckList& checks);

// Finds the indexable pages that share a text with another. The expression is SQL on pages.
SiteRule sharedText(const QString& expression);
// Finds the probes that meet a condition in SQL. The finding is on the home page, with the probe's address and detail.
SiteRule probesWhere(const QString& condition);
SiteRule probesNoted(std::initializer_list<NoteCode> notes);
// For a statement with one parameter, the crawl, that gives a URL's id, a value and an extra.
SiteRule rowsOf(const QString& select);

} // namespace sitewalk
