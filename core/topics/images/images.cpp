#include "topics/images/images.h"

#include "base/tr.h"

namespace sitewalk {

Topic imagesTopic()
{
    return {
        .key = "images",
        .title = Tr::tr("Images"),
        .checks = imageChecks(),
        .reports =
            {.ofCrawl = {&reports::images(), &reports::imageUses()},
             .sidebar = {{113, "images", Tr::tr("Images"), {&reports::images(), &reports::imageUses()}, "inlinks"}}},
        .schema = imageTables(),
        .fillTables = countImageUses};
}

} // namespace sitewalk
