#include "model/note.h"

#include "base/tr.h"

namespace sitewalk {

template <>
const Vocabulary& vocabulary<NoteCode>()
{
    using enum NoteCode;
    static const Vocabulary terms{
        {HostNotFound, "host-not-found", Tr::tr("The host name %1 was not found")},
        {ConnectionRefused, "connection-refused", Tr::tr("The server refused the connection")},
        {ConnectionClosed, "connection-closed", Tr::tr("The server closed the connection without an HTTP reply")},
        {TimedOut, "timed-out", Tr::tr("No whole reply came within %1 s")},
        {BadCertificate, "bad-certificate", Tr::tr("The server's certificate is not valid: %1")},
        {TlsFailed, "tls-failed", Tr::tr("No secure connection could be made: %1")},
        {NetworkFailed, "network-failed", Tr::tr("The request failed: %1")},
        {MalformedReply, "malformed-reply", Tr::tr("The reply is not valid HTTP")},
        {BodyCutShort, "body-cut-short", Tr::tr("The connection ended in the middle of the reply")},
        {BodyUndecodable, "body-undecodable", Tr::tr("The reply is cut short or is not the %1 data that it claims")},

        {Nofollow, "nofollow", Tr::tr("It is linked only with nofollow")},
        {ExternalNotChecked, "external-not-checked", Tr::tr("External links are not checked in this crawl")},
        {PastDepthLimit, "past-depth-limit", Tr::tr("Not within the depth limit of %1")},
        {PastUrlLimit, "past-url-limit", Tr::tr("Past the limit of %1 URLs")},
        {Excluded, "excluded", Tr::tr("Excluded by the pattern %1")},
        {NotIncluded, "not-included", Tr::tr("Matches no include pattern")},
        {OutsideFolder, "outside-folder", Tr::tr("Outside the folder %1")},
        {Stopped, "stopped", Tr::tr("The crawl was stopped first")},
        {RobotsUnreadable, "robots-unreadable",
         Tr::tr("Its robots.txt could not be read (%1), and until it can, crawlers must keep out")},
        {UrlTooLong, "url-too-long", Tr::tr("The address is longer than %1 characters")},
        {TooManyRedirects, "too-many-redirects", Tr::tr("More than %1 redirects in a row lead here")},
        {Unsendable, "unsendable", Tr::tr("Sitewalk cannot request this host name, so the link is unverified")},
        {PrivateAddress, "private-address",
         Tr::tr("%1 is a private or local address, where a public site may not send the crawler")},
        {ActingLink, "acting-link", Tr::tr("A request might change something on the site (%1)")},
        {SignOutLink, "sign-out-link", Tr::tr("A request would sign the crawler out")},
        {Trap, "trap", Tr::tr("A crawl trap: URLs that match %1 keep repeating the same content")},
        {ShutOut, "shut-out", Tr::tr("Unverified: the server had shut the crawler out (%1)")},
        {HostAskedToWait, "host-asked-to-wait", Tr::tr("Unverified: its host asked for no requests for %1 s")},

        {BodyTooLarge, "body-too-large", Tr::tr("Larger than %1 MB; only the beginning was read")},
        {TooManyLinks, "too-many-links", Tr::tr("More than %1 links; the rest were not read")},
        {MarkupSimplified, "markup-simplified",
         Tr::tr("The markup is too tangled to parse whole; its title, tags, links and text were read without their "
                "structure")},
        {MarkupUnreadable, "markup-unreadable",
         Tr::tr("The markup is too large or tangled to parse; only its beginning was read")},
        {RedirectWithoutTarget, "redirect-without-target", Tr::tr("A redirect without a Location header")},
        {RedirectToNonWeb, "redirect-to-non-web", Tr::tr("Redirects to %1, which is no http or https address")},
        {NeedsCookies, "needs-cookies",
         Tr::tr("Needs cookies: without the one that its redirect sets, it redirects for ever")},
        {Challenged, "challenged", Tr::tr("Unverified: a firewall answered with a challenge page")},
        {RateLimited, "rate-limited", Tr::tr("Unverified: the server kept asking the crawler to slow down")},

        {LateRefresh, "late-refresh",
         Tr::tr("Its refresh to another URL comes only after %1 s, and is not counted as a redirect")},

        {CrawlerRefused, "crawler-refused",
         Tr::tr("Unverified: the server seems to refuse crawlers, and may let visitors in")},
        {FileRead, "file-read", Tr::tr("Read")},
        {FileAbsent, "file-absent", Tr::tr("There is no such file")},
        {RobotsReplaced, "robots-replaced", Tr::tr("Not requested: the settings replace it")},
        {SitemapRead, "sitemap-read", Tr::tr("Read. URLs: %1")},
        {SitemapIndexRead, "sitemap-index-read", Tr::tr("Read. Sitemaps: %1")},
        {SitemapOfOtherSite, "sitemap-of-other-site",
         Tr::tr("Read, less the entries that are no URL of this site, such as %1")},
        {SitemapDamaged, "sitemap-damaged", Tr::tr("Read only up to a fault: %1")},
        {SitemapBlocked, "sitemap-blocked", Tr::tr("Not requested: robots.txt forbids it")},
        {NotASitemap, "not-a-sitemap", Tr::tr("It is no sitemap, sitemap index, feed or list of URLs")},
        {TooManySitemaps, "too-many-sitemaps", Tr::tr("Not requested: past the limit of %1 sitemaps")},
    };
    return terms;
}

QString Note::sentence() const
{
    const Term* term = findTerm(vocabulary<NoteCode>(), raw(code));
    return term ? QString(term->label).replace("%1", detail) : detail;
}

} // namespace sitewalk
