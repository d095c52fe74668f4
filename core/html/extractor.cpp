#include "html/extractor.h"

#include "base/ascii.h"
#include "html/element_references.h"
#include "html/link_resolver.h"
#include "html/markup_repair.h"
#include "html/page_walker.h"
#include "html/sniffing.h"
#include "html/xhtml.h"
#include "model/core_facts.h"

namespace sitewalk {
namespace {

Extraction extractPage(std::string_view bytes, std::string_view contentType, const Url& url, int maxLinks,
                       const FactSet& factSet, GuardedParse::Shortcut shortcut)
{
    const Encoding encoding = chooseHtmlEncoding(bytes, contentType);
    const auto parseAndWalk = [&](std::string_view html) {
        return walkPage(html, url, encoding, maxLinks, factSet, shortcut);
    };
    std::string html = encoding.toUtf8(bytes);
    const bool isXml = ascii::startsWithIgnoringCase(contentType, "application/xhtml+xml");
    if (auto converted = isXml ? xhtmlAsHtml(html) : std::nullopt)
        html = std::move(*converted);
    hideNoscriptInHead(html);
    if (auto whole = parseAndWalk(html)) {
        if (isXml || Encoding::fromBom(bytes))
            whole->facts.values.add(facts::evidentEncoding);
        return std::move(*whole);
    }
    if (auto saved = parseAndWalk(flattenedMarkup(html))) {
        saved->note = Note{NoteCode::MarkupSimplified};
        return std::move(*saved);
    }
    Extraction beginning = parseAndWalk(flattenedMarkup(utf8Prefix(html, 1 << 20))).value_or(Extraction());
    beginning.facts.factsVersion = factSet.version();
    beginning.note = Note{NoteCode::MarkupUnreadable};
    return beginning;
}

} // namespace

Extraction extractHtml(std::string_view bytes, std::string_view contentType, const Url& url, int maxLinks,
                       const FactSet& factSet)
{
    return extractPage(bytes, contentType, url, maxLinks, factSet, GuardedParse::Shortcut::Taken);
}

Extraction extractHtmlWithoutShortcut(std::string_view bytes, std::string_view contentType, const Url& url,
                                      int maxLinks, const FactSet& factSet)
{
    return extractPage(bytes, contentType, url, maxLinks, factSet, GuardedParse::Shortcut::Avoided);
}

Extraction extractCss(std::string_view bytes, std::string_view contentType, const Url& url, int maxLinks)
{
    Extraction result;
    LinkResolver resolver(bytes.size());
    for (const CssReference& reference : parseCssReferences(chooseCssEncoding(bytes, contentType).toUtf8(bytes))) {
        if (std::cmp_greater_equal(result.links.size(), maxLinks)) {
            result.note = Note{NoteCode::TooManyLinks, QString::number(maxLinks)};
            return result;
        }
        if (auto target = resolver.resolve(reference.url, url))
            result.links.push_back(
                {{.kind = reference.kind, .flags = reference.flags | LinkFlag::InCssRule}, std::move(*target)});
    }
    result.note = resolver.note();
    return result;
}

} // namespace sitewalk
