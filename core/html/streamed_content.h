#pragma once

#include "html/element.h"

#include <map>
#include <string_view>
#include <vector>

namespace sitewalk {

// React streams a page out of order. A <template id="B:0"> and a fallback hold the place of each late part, which
// follows at the end of the body as a hidden element with the id "S:0", and a script moves it there. Search engines
// that render pages see it in its place, and the others see it too.
class StreamedContent {
public:
    explicit StreamedContent(const GumboNode& root);

    struct Part {
        const GumboNode* holder = nullptr; // Its children are the content.
        bool replacesFallback = false;
    };

    // For a <template>. Each part is given out once.
    Part takePartFor(const GumboNode& placeholder);
    // For any other element: whether it holds a part that has been taken. If not, that part can no longer be.
    bool hasBeenTaken(const GumboNode& element);

    // The index of the child after the fallback that starts at this one.
    unsigned endOfFallback(const GumboNode& parent, unsigned child);

private:
    std::map<std::string_view, const GumboNode*> m_holders;           // By id. Null once taken.
    std::map<const GumboNode*, std::vector<unsigned>> m_fallbackEnds; // For each child of these parents.
};

} // namespace sitewalk
