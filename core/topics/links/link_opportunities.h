#pragma once

#include "audit/audited_site.h"
#include "base/progress.h"

namespace sitewalk {

// Fills link_opportunities: the indexable pages that name another's subject in their main text, and do not link to it
// there. It needs the stored sources, and a crawl that has ended.
void findLinkOpportunities(const AuditedSite& site, const Progress& progress);

} // namespace sitewalk
