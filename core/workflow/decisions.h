#pragma once

#include "audit/cause_notes.h"
#include "audit/ignored.h"
#include "compare/redirect_decisions.h"
#include "export/report_options.h"
#include "model/crawl_record.h"
#include "project/write_queue.h"
#include "rehearse/planned_change.h"
#include "rehearse/robots_draft.h"
#include "tables/segments.h"
#include "topics/titles/drafts.h"

namespace sitewalk {

// The user's decisions, for Project::write. Those that bear on the findings leave each crawl in need of an analysis.

ProjectChange ignoreFindings(std::vector<IgnoreRule> rules, const QString& reason);
ProjectChange stopIgnoring(std::vector<qint64> rules);
ProjectChange forgetImportedLogs();
// One without conditions is deleted.
ProjectChange saveSegments(std::vector<Segment> segments);

ProjectChange labelCrawl(CrawlId crawl, const CrawlLabel& label);
ProjectChange renameSite(const QString& name);
ProjectChange annotateCause(const CauseIdentity& cause, const CauseNote& note);
ProjectChange rememberReportOptions(const ReportOptions& options);
ProjectChange keepDraft(UrlId page, const Draft& draft);
// Nothing discards it.
ProjectChange keepRobotsDraft(const std::optional<RobotsDraft>& draft);
ProjectChange keepPlannedChange(const PlannedChange& change);
// All of them, or none if one is not valid.
ProjectChange decideRedirects(CrawlId crawl, std::vector<RedirectChoice> choices);

} // namespace sitewalk
