#pragma once

#include "audit/check.h"
#include "base/progress.h"
#include "model/crawl_record.h"
#include "project/database.h"

namespace sitewalk {

// Runs the checks on an analysed crawl's stored facts, and replaces its findings.
Status auditCrawl(AuditedSite& site, const CheckList& checks, const Progress& progress);

} // namespace sitewalk
