#pragma once

#include "manual/manual_pages.h"

namespace sitewalk {

struct ManualChapter {
    QString title; // Empty for the front page's own.
    std::vector<const ManualPage*> pages;
};

// Every page once, in the order and under the headings of the front page's lists and tables. The rest come last.
std::vector<ManualChapter> manualContents();

} // namespace sitewalk
