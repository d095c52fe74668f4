#pragma once

#include "base/result.h"

#include <memory>
#include <string>
#include <vector>

namespace pugi {
class xpath_query; // NOLINT(readability-identifier-naming): pugixml's name
}

namespace sitewalk {

// An expression of XPath 1.0, on a page as a browser parses it. Names match in any case.
class XPath {
public:
    static Result<XPath> parse(const QString& text);

    // The text of each node that has any, in document order; or the one number, text or truth value. None in a page
    // that cannot be parsed.
    std::vector<std::string> evaluate(std::string utf8Html, std::size_t atMost) const;

private:
    std::shared_ptr<const pugi::xpath_query> m_query;
    bool m_namesTbody = false;
};

} // namespace sitewalk
