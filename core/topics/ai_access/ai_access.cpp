#include "topics/ai_access/ai_access.h"

#include "base/tr.h"
#include "topics/ai_access/ai_facts.h"
#include "topics/ai_access/server_evidence.h"

namespace sitewalk {

Topic aiAccessTopic()
{
    using namespace reports;
    return {.key = "ai-access",
            .title = Tr::tr("AI assistants"),
            .facts = aiFacts(),
            .checks = aiAccessChecks(),
            .reports = {.ofCrawl = {&aiAccess(), &aiSummary(), &aiBots(), &aiServerTest()},
                        .sidebar = {{155,
                                     SidebarGroup::Indexing,
                                     "ai-assistants",
                                     Tr::tr("AI assistants"),
                                     "stars",
                                     {&aiAccess(), &aiBots(), &aiServerTest()},
                                     {"ai-access"},
                                     {},
                                     aiAccessOfUrl().id}},
                        .ofUrl = {{DetailGroup::Indexing, 40, &aiAccessOfUrl()}}},
            .schema = botTestTables()};
}

} // namespace sitewalk
