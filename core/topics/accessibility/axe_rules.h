#pragma once

#include "model/measurement.h"

namespace sitewalk {

// Whom a fault keeps out, and from what.
enum class Barrier {
    Name,
    Aria,
    Keyboard,
    Form,
    Sight,
    Motion,
    Structure,
    Language,
    Picture,
    Voice,
    Sound,
    Touch,
    Captions
};

// One of axe-core's rules for WCAG 2.2 A and AA, in Sitewalk's words. A test holds the list to the bundled release.
struct AxeRule {
    const char* id;
    AxeImpact impact;
    const char* criteria;
    const char* level;
    Barrier barrier;
    QString title;
    QString fix;
};

const std::vector<AxeRule>& axeRules();
QString describeBarrier(Barrier barrier);
// axe-core's own page on the rule.
std::string helpUrlOf(const AxeRule& rule);

} // namespace sitewalk
