#include "topics/links/links.h"

#include "base/tr.h"
#include "topics/links/link_facts.h"

namespace sitewalk {

Topic linksTopic()
{
    using namespace reports;
    return {.key = "links",
            .title = Tr::tr("Links"),
            .facts = linkFacts(),
            .checks = linkChecks(),
            .reports = {.ofCrawl = {&depth(), &links(), &anchors(), &linksToRedirects(), &linkOpportunities(),
                                    &relValues(), &externalDomains(), &externalUrls()},
                        .sidebar = {{116,
                                     "internal-links",
                                     Tr::tr("Internal links"),
                                     {&anchors(), &linksToRedirects(), &linkOpportunities(), &relValues()},
                                     inlinks().id},
                                    {117,
                                     "external-links",
                                     Tr::tr("External links"),
                                     {&externalDomains(), &externalUrls()},
                                     inlinks().id},
                                    {120, depth().id, depth().title, {&depth()}, clickPath().id}},
                        .ofUrl = {{40, &inlinks()}, {50, &outlinks()}, {60, &clickPath()}}},
            .schema = linkTables(),
            .fillTables = fillLinkTables};
}

} // namespace sitewalk
