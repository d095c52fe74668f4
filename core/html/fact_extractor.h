#pragma once

#include "html/element.h"
#include "model/fact.h"

namespace sitewalk {

struct ElementPlace {
    LinkPosition position = LinkPosition::Content;
    bool inNoscript = false;
    std::size_t depth = 0; // 0 for <html>.
};

// All in UTF-8.
struct PageTexts {
    std::string_view html;
    std::string_view visible;
    std::string_view prose; // The visible text, with what is hidden or quotes code blanked out.
    const Url& baseUrl;
};

// Reads a topic's facts while a page is walked. One is made for each page, on any thread, and the page's tree stands
// until it has finished.
class FactExtractor {
public:
    virtual ~FactExtractor() = default;

    // For each HTML element outside <noscript>, in document order.
    virtual void read(const Element& /*element*/, const ElementPlace& /*place*/, FactValues& /*values*/) {}
    // Before that, and for every other element too.
    virtual void enter(const Element& /*element*/, const ElementPlace& /*place*/, FactValues& /*values*/) {}
    virtual void leave(std::size_t /*depth*/, FactValues& /*values*/) {}
    virtual void finish(const PageTexts& /*texts*/, FactValues& /*values*/) {}
};

} // namespace sitewalk
