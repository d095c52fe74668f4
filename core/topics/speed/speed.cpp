#include "topics/speed/speed.h"

#include "base/tr.h"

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
                        "CASE v.http2 WHEN 1 THEN 'HTTP/2' WHEN 0 THEN 'HTTP/1' END", hiddenAtFirst}},
        .pageColumns = weightColumns(),
        .reports = {.ofCrawl = {&reports::pageWeights(), &reports::resources(), &reports::thirdParties()},
                    .sidebar = {{350,
                                 SidebarGroup::Experience,
                                 "speed",
                                 Tr::tr("Speed"),
                                 "lightning-charge",
                                 {&reports::pageWeights(), &reports::resources(), &reports::thirdParties()},
                                 {"speed"}}}},
        .schema = weightTables(),
        .fillTables = weighPages};
}

} // namespace sitewalk
