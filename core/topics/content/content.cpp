#include "topics/content/content.h"

#include "base/tr.h"
#include "topics/content/content_facts.h"

namespace sitewalk {

Topic contentTopic()
{
    using namespace reports;
    return {.key = "content",
            .title = Tr::tr("Content"),
            .facts = contentFacts(),
            .checks = contentChecks(),
            .pageFilters = {{"thin-content", {"words"}}},
            .reports = {.ofCrawl = {&duplicates()}, .sidebar = {sidebarEntry(80, duplicates(), tabs::difference)}}};
}

} // namespace sitewalk
