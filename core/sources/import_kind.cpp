#include "sources/import_kind.h"

#include "base/tr.h"

namespace sitewalk {

template <>
const EnumLabels& enumLabels<ImportKind>()
{
    static const EnumLabels labels{{ImportKind::Logs, "logs", Tr::tr("Server logs")},
                                   {ImportKind::SearchConsole, "search-console", Tr::tr("A Search Console export")},
                                   {ImportKind::ScreamingFrog, "screaming-frog", Tr::tr("A Screaming Frog crawl")},
                                   {ImportKind::Files, "files", Tr::tr("The site's files on disk")}};
    return labels;
}

} // namespace sitewalk
