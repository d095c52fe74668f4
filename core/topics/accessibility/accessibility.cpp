#include "topics/accessibility/accessibility.h"

#include "base/tr.h"
#include "topics/measured_reports.h"

namespace sitewalk {

Topic accessibilityTopic()
{
    const std::vector<const Report*> tables{&reports::accessibility(), &reports::accessibilityReview(),
                                            &reports::accessibilityPages()};
    return {.key = "accessibility",
            .title = Tr::tr("Accessibility"),
            .area = TopicArea::Accessibility,
            .checks = accessibilityChecks(),
            .urlColumns = {measured::stateColumn("accessibility_test", Tr::tr("Accessibility test"),
                                                 "accessibility_results")},
            .reports = {.ofCrawl = tables,
                        .sidebar = {{360,
                                     SidebarGroup::Experience,
                                     "accessibility",
                                     Tr::tr("Accessibility"),
                                     "universal-access-circle",
                                     tables,
                                     {"accessibility"},
                                     {},
                                     reports::accessibilityOfUrl().id}},
                        .ofUrl = {{DetailGroup::Issues, 20, &reports::accessibilityOfUrl()}}},
            .forgetOfQueuedUrls = forgetViolationsThatCrawlSees};
}

QString remarkOnAutomaticChecks()
{
    return Tr::tr(
        "Automatic checks find only a part of all barriers. A page without violations can still be hard to use, so try it with a keyboard and a screen reader too.");
}

} // namespace sitewalk
