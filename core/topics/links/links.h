#pragma once

#include "topics/topic.h"

namespace sitewalk {

Topic linksTopic();
CheckList linkChecks();
// In lower case.
const QStringList& vagueAnchors();

Schema linkTables();
void fillLinkTables(const AuditedSite& site, const Progress& progress);

namespace reports {
const Report& links();
const Report& anchors();
const Report& relValues();
const Report& linksToRedirects();
const Report& linkOpportunities();
const Report& externalDomains();
const Report& externalUrls();
const Report& depth();
// About Query::depth.
const Report& pagesAtDepth();
// About Query::subject.
const Report& inlinks();
const Report& outlinks();
const Report& clickPath();
} // namespace reports

} // namespace sitewalk
