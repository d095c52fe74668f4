#pragma once

#include "audit/check.h"

namespace sitewalk {

// What the findings of a cause have in common, and so what a rule to ignore them names.
enum class CauseScope {
    Check = 0,   // Most of the site.
    Value = 1,   // A target, a title or the like.
    Pattern = 2, // Of their URLs, or of their targets'.
    Url = 3,
    Rest = 4,      // Nothing.
    Template = 5,  // Named by its example.
    Block = 6,     // A menu, a footer or the like. Named by one of its values.
    Parameter = 7, // One or several, separated by ", ".
    Languages = 8, // The copies of a page, or of any page, in language folders.
    Rewrite = 9,   // The change that turns the URLs into their counterparts.
};

enum class CauseState { Open = 0, Ignored = 1, Symptom = 2 };

template <>
const EnumLabels& enumLabels<CauseScope>();

// Findings with one evidence. Those of a block that many pages repeat are held once.
struct FindingSet {
    Evidence evidence;
    std::vector<UrlId> urls;
    std::vector<BlockId> blocks;
    std::optional<LinkPosition> position;
    std::size_t pagesAtPosition = 0;
    bool isOnlyOfIcons = false;

    bool isEmpty() const { return urls.empty() && blocks.empty(); }
};

using FindingSets = std::vector<FindingSet>;

// The finding that a cause's text quotes.
struct CauseExample {
    UrlId url = UrlId::None;
    Evidence evidence;
    std::size_t pages = 0; // With that value.
};

struct Cause {
    const Check* check = nullptr;
    CauseState state = CauseState::Open;
    CauseScope scope = CauseScope::Rest;
    std::string target;
    std::optional<LinkPosition> position;
    std::size_t pages = 0;
    std::optional<std::size_t> standsFor; // If only some pages were measured: an estimate of all that have the fault.
    double weight = 0;
    std::int64_t clicks = 0;
    std::size_t values = 0;
    CauseExample example;
    Severity severity = Severity::Notice; // The gravest of its own and its symptoms'.
    Cause* root = nullptr;                // Of a symptom.
    int number = 0;
    FindingSets sets;
};

std::string packFindingSets(const std::vector<FindingSet>& sets);
std::vector<FindingSet> unpackFindingSets(std::string_view packed);

// In place of those that the crawl had.
void storeCauses(Database& database, CrawlId crawl, const std::vector<Cause*>& causes);

struct Finding {
    UrlId url = UrlId::None;
    std::uint32_t set = 0;    // The first that holds it.
    std::uint32_t others = 0; // How many more do.
};

// Stored findings, expanded: one for each URL, ascending.
struct LoadedFindings {
    FindingSets sets;        // Without their lists.
    std::vector<int> causes; // For each set, the number of its line in Fix first, or 0 if that is ignored.
    std::vector<Finding> findings;
};

struct FindingChoice {
    const Check* check = nullptr; // If set, only those of this check.
    int cause =
        0; // If set, only those of this cause; with a check, also those of its symptoms. Else none that are ignored.
    UrlId url = UrlId::None; // If set, only its own.
};

LoadedFindings loadFindings(Database& database, CrawlId crawl, const FindingChoice& choice);
// As they are stored, without those that are ignored.
FindingSets loadFindingSets(Database& database, CrawlId crawl, const Check& check);

} // namespace sitewalk
