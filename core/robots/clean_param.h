#pragma once

#include "url/url.h"

#include <vector>

namespace sitewalk {

// Yandex's Clean-param lines: query parameters that make no difference to a page.
class CleanParams {
public:
    explicit CleanParams(std::string_view robotsBytes);

    Url cleaned(const Url& url) const;
    // Without the tracking parameters that Yandex drops unasked.
    static Url withoutTracking(const Url& url);

private:
    struct Rule {
        std::vector<std::string> names;
        std::string pathPattern;
    };

    std::vector<Rule> m_rules;
};

} // namespace sitewalk
