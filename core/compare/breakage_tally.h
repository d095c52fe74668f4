#pragma once

#include "base/hash.h"
#include "compare/cause_changes.h"

namespace sitewalk {

// Picks from the new findings of one check those that tell of something newly broken. A site that grows repeats its old
// faults on each new page, and a list that moves on carries its broken links from page to page: neither is news.
class BreakageTally {
public:
    struct Finding {
        int cause;
        UrlId page;
        const QString& address;
        const Evidence& evidence;
        Hash value;
        bool isKnownValue; // The earlier crawl had it on some page.
        bool isOldPage;
    };

    BreakageTally(const Check& check, std::set<int> newCauses) : m_check(check), m_newCauses(std::move(newCauses)) {}

    // In the order of their pages.
    void add(const Finding& finding);
    std::map<int, Breakage> takeBreakages();

private:
    struct Tally {
        Breakage breakage;
        UrlId lastPage = UrlId::None;
        std::set<Hash> values;
    };

    const Check& m_check;
    const std::set<int> m_newCauses;
    std::map<int, Tally> m_broken;
    std::map<int, Tally> m_oldLinks; // On further pages.
};

} // namespace sitewalk
