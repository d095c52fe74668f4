#pragma once

#include "url/url.h"

#include <map>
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
    std::vector<std::string> m_pathPatterns;
    std::map<std::string, std::vector<std::size_t>, std::less<>> m_patternsOfName; // Places in that list.
};

} // namespace sitewalk
