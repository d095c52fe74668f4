#include "audit/stored_causes.h"

#include "base/enum_sets.h"
#include "tables/visit_columns.h"

namespace sitewalk {

std::vector<CauseLine> loadCauseLines(Database& database, const CheckList& checks, CrawlId crawl,
                                      const SegmentMembers& segment)
{
    std::vector<CauseLine> lines;
    Statement rows = database.run(
        "SELECT c.number, check_id, severity, scope, target, position, c.pages, value_count, weight, " +
            visits::urlOf("c.example_id") + ", example_value, example_extra, example_pages, (SELECT " +
            visits::templateNameSql() +
            " FROM templates t JOIN urls u ON u.id = t.example_id WHERE t.crawl_id = c.crawl_id AND u.url = c.target), clicks, stands_for, c.example_id "
            "FROM causes c WHERE crawl_id = ? AND standing = ? ORDER BY c.number",
        crawl, CauseState::Open);
    while (rows.next()) {
        const Check* check = checks.find(rows.get<QString>(1));
        if (!check)
            continue;
        const QString explanation =
            check->explanationOfFinding
                ? check->explanationOfFinding(database, crawl, rows.get<UrlId>(16), rows.get<QString>(10))
                : QString();
        lines.push_back({.number = rows.get<int>(0),
                         .check = check,
                         .severity = rows.get<std::optional<Severity>>(2).value_or(check->severity),
                         .scope = rows.get<CauseScope>(3),
                         .target = rows.get<QString>(4),
                         .templateName = rows.get<QString>(13),
                         .position = rows.get<std::optional<LinkPosition>>(5),
                         .pages = rows.get<int>(6),
                         .standsFor = rows.get<std::optional<int>>(15),
                         .values = rows.get<int>(7),
                         .weight = rows.get<double>(8),
                         .clicks = rows.get<int>(14),
                         .exampleUrl = rows.get<QString>(9),
                         .exampleEvidence = {rows.get<std::string>(10), rows.get<std::string>(11)},
                         .exampleExplanation = explanation,
                         .examplePages = rows.get<int>(12)});
    }
    for (Statement symptoms =
             database.run("SELECT root, check_id FROM causes WHERE crawl_id = ? AND standing = ? ORDER BY number",
                          crawl, CauseState::Symptom);
         symptoms.next();) {
        const auto line = std::ranges::find(lines, symptoms.get<int>(0), &CauseLine::number);
        const Check* check = checks.find(symptoms.get<QString>(1));
        if (line != lines.end() && check && !isAmong(line->symptoms, check))
            line->symptoms.push_back(check);
    }
    for (CauseLine& line : lines) {
        const auto isHeld = [&](const Finding& finding) { return segment.contains(finding.url); };
        line.pagesInSegment = segment.isWhole()
                                  ? line.pages
                                  : static_cast<int>(std::ranges::count_if(
                                        loadFindings(database, crawl, {.cause = line.number}).findings, isHeld));
    }
    std::erase_if(lines, [](const CauseLine& line) { return line.pagesInSegment == 0; });
    return lines;
}

} // namespace sitewalk
