#pragma once

#include "manual/manual_pages.h"

namespace sitewalk {

struct ManualHit {
    ManualPlace place;
    QString title; // The page's, and the section's heading.
    QString excerpt;
    QStringList marked; // The whole phrase if the section has it, and else its words.
};

// The sections that hold all of the words, in any case. Those that have them in their heading come first.
std::vector<ManualHit> searchManual(const QStringList& words);

} // namespace sitewalk
