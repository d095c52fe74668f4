#include "window/view_help.h"

#include <QHash>

namespace sitewalk {

QString helpLinkOfView(const char* entry, const char* tab)
{
    // By the id of an entry or of a tab. A view that serves one job opens its guide, which leads on to the reference.
    static const QHash<QString, QString> links{
        {"overview", "window.md#the-overview"},
        {"fix-first", "window.md#fix-first"},
        {"urls", "window.md#tables"},
        {"checks", "audit.md#how-sure-a-finding-is"},
        {"findings", "audit.md#fix-first"},
        {"causes", "audit.md#fix-first"},
        {"ignored", "audit.md#ignoring"},
        {"engine-matrix", "engines.md"},
        {"explain", "guides/not-indexed.md#ask-about-one-url"},
        {"errors", "tables.md#errors-and-broken-links"},
        {"redirects", "tables.md#redirects"},
        {"duplicates", "tables.md#duplicates"},
        {"canonicals", "tables.md#canonicals"},
        {"robots", "guides/robots-txt.md"},
        {"blocked", "crawling.md#robotstxt"},
        {"ai-assistants", "ai-access.md"},
        {"ai-access", "ai-access.md#verdicts"},
        {"ai-server-test", "ai-access.md#when-the-server-turns-a-bot-away"},
        {"ai-wish", "ai-access.md#from-a-wish-to-robotstxt"},
        {"site", "engines.md#site-checks"},
        {"sitemaps", "tables.md#sitemaps"},
        {"pages", "guides/titles.md"},
        {"images", "tables.md#images"},
        {"languages", "tables.md#hreflang"},
        {"structured", "structured-data.md"},
        {"search", "audit.md#search-and-extraction"},
        {"internal-links", "tables.md#links"},
        {"link-opportunities", "tables.md#link-opportunities"},
        {"external-links", "tables.md#links"},
        {"structure", "window.md#structure-and-depth"},
        {"map", "window.md#the-map"},
        {"traps", "crawling.md#traps"},
        {"templates", "audit.md#templates"},
        {"speed", "speed-and-accessibility.md#speed"},
        {"page-weights", "speed-and-accessibility.md#page-weight"},
        {"resources", "speed-and-accessibility.md#page-weight"},
        {"third-parties", "speed-and-accessibility.md#page-weight"},
        {"accessibility", "speed-and-accessibility.md#accessibility"},
        {"history", "history.md#comparing"},
        {"crawls", "history.md#audits-and-the-baseline"},
        {"lifecycle", "history.md#index-history"},
        {"rehearse", "guides/relaunch.md#rehearse-the-redirects"},
        {"migration", "guides/relaunch.md#check-every-old-url"},
        {"logs", "guides/logs.md"},
        {"bot-addresses", "logs.md#verifying-bots"},
    };
    return links.value(tab, links.value(entry));
}

} // namespace sitewalk
