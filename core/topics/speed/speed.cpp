#include "topics/speed/speed.h"

#include "base/tr.h"
#include "topics/measured_reports.h"

namespace sitewalk {

Topic speedTopic()
{
    return {
        .key = "speed",
        .title = Tr::tr("Speed"),
        .area = TopicArea::Speed,
        .checks = speedChecks(),
        .urlColumns = {{"wire_size", Tr::tr("Transferred (bytes)"), ColumnType::Integer, "v.wire_size", hiddenAtFirst},
                       {"response_ms", Tr::tr("Response time (ms)"), ColumnType::Integer, "v.response_ms",
                        hiddenAtFirst},
                       {"protocol", Tr::tr("Protocol"), ColumnType::Text,
                        "CASE v.http2 WHEN 1 THEN 'HTTP/2' WHEN 0 THEN 'HTTP/1' END", hiddenAtFirst},
                       measured::stateColumn("speed_test", Tr::tr("Speed test"), "speed_results")},
        .pageColumns = weightColumns(),
        .reports = {.ofCrawl = {&reports::speed(), &reports::speedRequests(), &reports::pageWeights(),
                                &reports::resources(), &reports::thirdParties()},
                    .sidebar = {{350,
                                 SidebarGroup::Experience,
                                 "speed",
                                 Tr::tr("Speed"),
                                 "lightning-charge",
                                 {&reports::speed(), &reports::pageWeights(), &reports::resources(),
                                  &reports::thirdParties(), &reports::speedRequests()},
                                 {"speed"},
                                 {},
                                 tabs::speed}}},
        .schema = weightTables(),
        .fillTables = weighPages};
}

} // namespace sitewalk
