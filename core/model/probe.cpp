#include "model/probe.h"

#include "base/tr.h"

namespace sitewalk {

template <>
const Vocabulary& vocabulary<ProbeKind>()
{
    static const Vocabulary terms{{ProbeKind::Robots, "robots", "robots.txt"},
                                  {ProbeKind::Sitemap, "sitemap", Tr::tr("Sitemap")}};
    return terms;
}

} // namespace sitewalk
