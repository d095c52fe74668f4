#pragma once

#include "base/result.h"

#include <memory>
#include <string>
#include <vector>

namespace sitewalk {

// A list of CSS selectors: types, ids, classes, attributes, the four combinators, :not(), :empty and the
// first, last and nth of children and of types.
class Selector {
public:
    struct Match {
        std::size_t offset = 0; // Of its start tag in the source.
        std::string value;
    };

    // "@name" at the end asks for that attribute instead of the text.
    static Result<Selector> parse(const QString& text);

    // In document order. None in a page that cannot be parsed.
    std::vector<Match> select(std::string utf8Html, std::size_t atMost) const;

    struct Compound;

private:
    using Chain = std::vector<Compound>;
    std::shared_ptr<const std::vector<Chain>> m_chains;
    std::string m_attribute;
};

} // namespace sitewalk
