#pragma once

#include "export/export.h"
#include "export/report_document.h"
#include "export/report_options.h"
#include "overview/change_summary.h"
#include "overview/overview.h"

#include <optional>

// The parts of a client report, each made from the same facts.
namespace sitewalk::paper {

struct Facts {
    Database& database;
    ExportScope scope;
    ReportOptions options;
    Crawls crawls;
    Overview overview;
    SegmentMembers segment;
    std::optional<CrawlRecord> baseline = {}; // Its original, which has the date and the name.
    std::optional<ChangeSummary> changes = {};
    CauseList causes = {};

    const CrawlRecord& crawl() const { return *overview.crawl; }
    bool has(ReportSection section) const { return options.sections.contains(section); }
    // For a text that may hold URLs. Those of the site become paths.
    QString shortened(const QString& text) const;
    // Its date, with the time if another audit began on that day, and the name that the user gave it.
    QString nameOf(const CrawlRecord& record) const;
};

QString dateOf(const CrawlRecord& crawl);
// On one line, and with a word for the path “/”, which an owner would not know.
QString placeText(const QString& place, qsizetype longest = 300);
QString numberText(qint64 number);
QString pagesText(int pages);
Label severityLabel(Severity severity);
Tone toneOfHealth(int health);
QString anchorOf(const Check& check);

constexpr std::size_t changesOnFrontPage = 5;

Blocks frontPage(const Facts& facts);
Blocks changesChapter(const Facts& facts);
Blocks causesChapter(const Facts& facts);
Blocks measurementsChapter(const Facts& facts);
Blocks migrationChapter(const Facts& facts);
Blocks appendix(const Facts& facts);

// Adds it if it has rows, and says how many of all it leaves out.
void addTable(Blocks& blocks, const Table& table, qint64 rowsInAll = 0);
// With the first of them, up to the limit.
Table tableOfCauses(const std::vector<const ListedCause*>& causes, std::size_t atMost);

} // namespace sitewalk::paper
