#pragma once

#include "html/fact_set.h"
#include "html/reference_syntax.h"
#include "model/link.h"
#include "model/note.h"
#include "model/page.h"

namespace sitewalk {

// Raise it when the same reply would give other links or directives. Those are not extracted again from a stored body,
// so the next crawl then fetches every page anew.
constexpr int extractorVersion = 3;

struct RefreshTarget {
    std::chrono::seconds delay{0};
    Reference target;
};

struct Extraction {
    PageFacts facts;
    std::vector<Link> links; // In document order.
    std::vector<Directive> directives;
    std::optional<RefreshTarget> refresh;
    std::string text;     // All that is visible.
    std::string mainText; // Without menus, headers, footers and sidebars.

    std::optional<Note> note; // Set if the page could not be read whole.
};

// Safe on any thread, and on any bytes. Without a set it reads only the core facts.
Extraction extractHtml(std::string_view bytes, std::string_view contentType, const Url& url, int maxLinks,
                       const FactSet& factSet = {});
// The same facts, more slowly. The tests hold the two against each other.
Extraction extractHtmlWithoutShortcut(std::string_view bytes, std::string_view contentType, const Url& url,
                                      int maxLinks, const FactSet& factSet = {});
// Only the links and the note are filled in.
Extraction extractCss(std::string_view bytes, std::string_view contentType, const Url& url, int maxLinks);

} // namespace sitewalk
