#include "catalogue/verification.h"

#include "base/tr.h"
#include "catalogue/catalogue.h"

#include <QStringList>

#include <vector>

namespace sitewalk {
namespace {

struct VerifiedChecks {
    QString ids; // Separated by spaces.
    Verification verification;
};

std::vector<VerifiedChecks> listVerifiedChecks()
{
    using enum Verification::Look;
    return {
        {"broken-link broken-image broken-resource css-file-missing open-graph-image-broken external-link-unreachable "
         "link-unverified link-to-restricted canonical-to-error hreflang-to-error pagination-to-error "
         "render-request-failed",
         {TargetHeaders, Tr::tr("Either the last status is 200, or the page no longer refers to that URL.")}},
        {"link-to-redirect resource-redirects external-link-moved canonical-to-redirect",
         {TargetHeaders, Tr::tr("Either the first status is 200, or the page now refers to the final URL instead.")}},
        {"resource-wrong-type", {TargetHeaders, Tr::tr("The Content-Type header matches the kind of file.")}},
        {"image-oversized image-too-large",
         {TargetHeaders, Tr::tr("Either the Content-Length header is lower, or the page uses a smaller file.")}},
        {"server-error no-response redirect-loop redirect-without-target redirect-to-error page-needs-cookies "
         "bots-get-server-errors",
         {PageHeaders, Tr::tr("The last status is 200, or 404 or 410 for a page that was removed on purpose.")}},
        {"page-lost",
         {PageHeaders,
          Tr::tr(
              "The status is 200, or 301 with a replacement that returns 200, or 410 for a page that was removed on purpose.")}},
        {"page-not-found page-gone client-error",
         {PageHeaders, Tr::tr("Either the last status is 200, or no page and no sitemap refers to the URL any more.")}},
        {"soft-404 page-empty",
         {PageHeaders, Tr::tr("A page that does not exist returns 404 or 410, and one that does shows its content.")}},
        {"redirect-chain redirect-to-home redirect-to-http redirect-temporary redirect-by-refresh redirect-by-script "
         "redirect-to-unindexable page-over-http",
         {PageHeaders, Tr::tr("A single 301 or 308 leads to the right page, which returns 200.")}},
        {"site-mirrored mirror-redirects-temporarily mirror-bad-certificate",
         {TargetHeaders, Tr::tr("A single 301 or 308 leads to the right page, which returns 200.")}},
        {"missing-page-not-404", {TargetHeaders, Tr::tr("The first status is 404 or 410.")}},
        {"hsts-missing content-security-policy-missing nosniff-missing framing-allowed server-version-shown "
         "cookie-not-secure file-not-cacheable file-caching-off conditional-unsupported",
         {PageHeaders, Tr::tr("The headers are as the fix describes them.")}},
        {"head-differs",
         {PageHeaders, Tr::tr("The same command with -I added gets the same status and Content-Type.")}},
        {"title-too-long title-too-wide title-too-short description-too-long description-too-wide description-too-short h1-too-long image-alt-too-long",
         {Source, Tr::tr("The length of the text is within the limit.")}},
        {"thin-content", {Browser, Tr::tr("The page’s main text has at least the minimum of words.")}},
        {"favicon-missing favicon-unusable",
         {Browser, Tr::tr("The tab shows the site’s icon, and the icon’s own URL opens.")}},
        {"local-site-over-http", {Browser, Tr::tr("Its counterpart on the live site opens over HTTPS.")}},
        {"uncompressed", {PageHeaders, Tr::tr("The Content-Encoding header names gzip, br or zstd.")}},
        {"slow-response",
         {Browser, Tr::tr("In the Network tab of the developer tools, the wait for the server is below the limit.")}},
        {"resource-too-large",
         {TargetHeaders, Tr::tr("Either the Content-Length header is lower, or the page uses a smaller file.")}},
        {"page-too-heavy",
         {Browser, Tr::tr("In the Network tab of the developer tools, the transferred bytes are below the limit.")}},
        {"render-blocking-script", {Source, Tr::tr("The script has defer or async, or no longer stands in the head.")}},
        {"slow-lcp layout-shift long-blocking-time",
         {Browser,
          Tr::tr(
              "Lighthouse, in the developer tools, shows that figure below the limit. Its figures differ a little from run to run.")}},
        {"certificate-expired certificate-expires-soon",
         {Browser, Tr::tr("The browser shows no warning, and the certificate has a new expiry date.")}},
        {"console-error render-failed mixed-content mixed-media",
         {Browser, Tr::tr("The page loads, and the console of the developer tools shows no error or warning.")}},
        {"page-noindex template-noindex page-deindexed clicked-page-unindexable home-closed",
         {Source,
          Tr::tr(
              "Neither the source nor an X-Robots-Tag header says noindex, any canonical names the page itself, and robots.txt allows it.")}},
        {"title-duplicate description-duplicate h1-duplicate",
         {Source, Tr::tr("The text differs from that of each other example.")}},
        {"title-missing title-several description-missing description-several h1-missing h1-several "
         "canonical-missing canonical-repeated canonical-conflicting viewport-missing",
         {Source, Tr::tr("The page has exactly one such element, and it is not empty.")}},
        {"duplicate-content near-duplicate parameter-duplicates",
         {Source, Tr::tr("The URL redirects to the original, names it as its canonical, or has content of its own.")}},
        {"broken-fragment", {Browser, Tr::tr("A click on the link scrolls to the section that it names.")}},
        {"image-alt-missing", {Source, Tr::tr("The image has an alt attribute.")}},
        {"image-size-missing", {Source, Tr::tr("The image has width and height attributes.")}},
        {"orphan-page page-too-deep page-single-inlink page-only-nofollow orphan-candidate visited-but-unlinked",
         {Browser, Tr::tr("You can reach this page from the home page by a few ordinary links without nofollow.")}},
        {"document-damaged document-without-text document-without-title",
         {Browser, Tr::tr("The document opens, its text can be selected, and its properties hold a title.")}},
        {"sitemap-lists-error sitemap-lists-redirect sitemap-lists-noindex sitemap-lists-canonicalized "
         "sitemap-lists-blocked",
         {PageHeaders,
          Tr::tr("Either the sitemap no longer lists the URL, or the URL returns 200 and can be indexed.")}},
        {"page-not-in-sitemap", {Browser, Tr::tr("The sitemap that robots.txt names lists this URL.")}},
        {"sitemap-missing sitemap-not-in-robots",
         {Browser, Tr::tr("The site’s /robots.txt has a Sitemap line, and the URL in that line opens a sitemap.")}},
        {"page-blocked resource-blocked noindex-behind-block canonical-to-blocked render-request-blocked",
         {Browser, Tr::tr("No Disallow rule in the site’s /robots.txt applies to the URL that was blocked.")}},
        {"robots-txt-fails robots-txt-error sitemap-unreadable sitemap-too-large sitemap-relative-urls "
         "sitemap-wrong-namespace sitemap-foreign-urls sitemap-bad-date",
         {File, Tr::tr("The status is 200, and the file is as the fix describes it.")}},
        {"page-never-visited visits-wasted bot-disobeys fake-bot standing-lost",
         {PageHeaders,
          Tr::tr("Some weeks after the change, the server’s access log shows the bots’ hits as you intend them.")}},
    };
}

} // namespace

Verification verificationOf(const Check& check)
{
    static const std::vector<VerifiedChecks> groups = listVerifiedChecks();
    for (const VerifiedChecks& group : groups) {
        if (group.ids.split(' ').contains(QLatin1String(check.id)))
            return group.verification;
    }
    if (topicOf(check).area == TopicArea::Accessibility)
        return {
            Verification::Look::Browser,
            Tr::tr(
                "The axe DevTools extension, or Lighthouse in the developer tools, no longer reports that element.")};
    if (QLatin1String(topicOf(check).key).startsWith(QLatin1String("structured")) &&
        !QLatin1String(check.id).startsWith(QLatin1String("open-graph")))
        return {Verification::Look::Source, Tr::tr("The page passes https://validator.schema.org without that error.")};
    return {};
}

} // namespace sitewalk
