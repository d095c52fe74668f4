#pragma once

#include "model/fact.h"

namespace sitewalk {

// As Fact::version, for the title, the headings, the hashes and the other members of PageFacts.
constexpr int pageColumnsVersion = 3;
// The same for the rel of its links, the ImageUse of its images, and how a browser loads its files.
constexpr int linkDetailsVersion = 4;

// The facts that layers below the topics write or read, or that several topics read. All others are declared by their
// topic.
namespace facts {

// Scripts, and next to nothing for them to add to.
inline constexpr Fact appShell{"app_shell", 1};

inline constexpr Fact frameset{"frameset", 1};
inline constexpr Fact language{"language", 1}; // The lang attribute of <html>.
// It has a byte order mark or is XML, and so needs to declare none.
inline constexpr Fact evidentEncoding{"evident_encoding", 3, Fact::Source::ServedHtml};
// It has scripts, and the place for a menu, but no menu.
inline constexpr Fact emptyMenu{"empty_menu", 3};
// By a <meta>, which has browsers ask for its http URLs over https.
inline constexpr Fact upgradesRequests{"upgrades_requests", 3};

constexpr Fact seenInBrowser(const char* key, std::size_t mostBytes = 300)
{
    return {.key = key, .version = 1, .source = Fact::Source::Browser, .mostValues = 10, .mostBytes = mostBytes};
}

inline constexpr Fact titleBeforeScripts = seenInBrowser("title_before_scripts", 10'000); // Only if they changed it.
inline constexpr Fact canonicalBeforeScripts =
    seenInBrowser("canonical_before_scripts", 10'000); // Only if they changed it.
inline constexpr Fact noindexAdded = seenInBrowser("noindex_added");
inline constexpr Fact noindexRemoved = seenInBrowser("noindex_removed");
inline constexpr Fact wordsBeforeScripts =
    seenInBrowser("words_before_scripts");                       // Only if they wrote most of the text.
inline constexpr Fact linksAdded = seenInBrowser("links_added"); // Their number.
inline constexpr Fact consoleError = seenInBrowser("console_error");
inline constexpr Fact forbiddenRequest = seenInBrowser("forbidden_request"); // Its URL, which robots.txt forbids.
inline constexpr Fact unsafeRequest = seenInBrowser("unsafe_request");       // Its method and URL.
inline constexpr Fact withheldRequest = seenInBrowser("withheld_request");   // Its URL, which the settings leave out.
inline constexpr Fact failedRequest = seenInBrowser("failed_request");       // Its URL.
inline constexpr Fact rewrittenUrl = seenInBrowser("rewritten_url");         // What the address bar shows.
inline constexpr Fact stillLoading = seenInBrowser("still_loading");         // At the timeout.

inline constexpr const Fact* ofBrowser[] = {
    &titleBeforeScripts, &canonicalBeforeScripts, &noindexAdded,     &noindexRemoved, &wordsBeforeScripts,
    &linksAdded,         &consoleError,           &forbiddenRequest, &unsafeRequest,  &withheldRequest,
    &failedRequest,      &rewrittenUrl,           &stillLoading};

} // namespace facts
} // namespace sitewalk
