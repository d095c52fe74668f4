#pragma once

#include "compare/cause_changes.h"

namespace sitewalk {

// Picks from the new findings of one check those that tell of something newly broken. A site that grows repeats its old
// faults on each new page, and a list that moves on carries its broken links from page to page: neither is news.
class BreakageTally {
public:
    explicit BreakageTally(const Check& check) : m_check(check) {}

    // In the order of their pages.
    void add(const NewFinding& finding);
    std::map<int, Breakage> takeBreakages();

private:
    struct Tally {
        Breakage breakage;
        UrlId lastPage = UrlId::None;
        std::set<Hash> values;
    };

    const Check& m_check;
    std::map<int, Tally> m_broken;
    std::map<int, Tally> m_oldLinks; // On further pages.
};

} // namespace sitewalk
