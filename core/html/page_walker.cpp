#include "html/page_walker.h"

#include "base/ascii.h"
#include "base/words.h"
#include "html/app_shell.h"
#include "html/directives.h"
#include "html/element_references.h"
#include "html/folded_text.h"
#include "html/image_references.h"
#include "html/layout_reader.h"
#include "html/link_resolver.h"
#include "html/loading_flags.h"
#include "html/markup_repair.h"
#include "html/sniffing.h"
#include "html/streamed_content.h"
#include "html/surroundings.h"
#include "html/text_fingerprint.h"
#include "model/core_facts.h"
#include "url/host.h"

#include <span>

namespace sitewalk {
namespace {

// An element that is never closed can swallow the page, so texts are capped.
constexpr std::size_t longestFact = 4000;
constexpr std::size_t longestAnchor = 500;
constexpr std::size_t mostHeadings = 2000;
constexpr std::size_t mostDirectives = 200;
constexpr std::size_t mostInlineFrames = 20;
// Such a link is dropped last, since others are known by their places in the list.
constexpr int regionOfUnresolved = -1;

// Editors leave no-break spaces in fields that look empty.
std::string_view unlessBlank(std::string_view text)
{
    return text.find_first_not_of(" \xc2\xa0") == std::string_view::npos ? std::string_view() : text;
}

struct OpenElement {
    const GumboNode* node = nullptr;
    Surroundings inside;

    bool isOnlyHolder = false; // The page shows its children, but not itself.
    unsigned nextChild = 0;
    std::size_t textStart = 0;
    std::size_t otherContentStart = 0;
    std::size_t imagesBefore = 0;
    std::optional<std::size_t> link; // The hyperlink that waits for this element's text.
    std::optional<std::size_t> heading;
};

// An <iframe srcdoc>.
struct InlineFrame {
    std::string_view html;
    LinkPosition position;
    std::uint32_t offset;
};

class PageWalker {
public:
    PageWalker(const Url& url, const Encoding& encoding, int maxLinks, const FactSet& factSet, LinkResolver& resolver)
        : m_url(url), m_maxLinks(maxLinks), m_resolver(resolver)
    {
        m_result.facts.encoding = encoding;
        m_result.facts.factsVersion = factSet.version();
        m_extractors.push_back(std::make_unique<AppShellExtractor>());
        for (const FactSet::MakeExtractor make : factSet.extractors)
            m_extractors.push_back(make());
    }

    // Without recursion, because a page can nest deeper than any stack.
    Extraction walk(const GumboNode& root, std::string_view html)
    {
        // Enough for most pages, which spares the copying as they grow.
        m_text.reserve(std::min<std::size_t>(html.size(), 32 << 10));
        m_mainText.reserve(m_text.capacity());
        m_result.links.reserve(std::min<std::size_t>(html.size() / 128, 256));
        StreamedContent streamed(root);
        open(root, {});
        while (!m_open.empty()) {
            OpenElement& parent = m_open.back();
            const GumboVector& children = parent.node->v.element.children;
            if (parent.nextChild == children.length) {
                close();
                continue;
            }
            const auto& child = *static_cast<const GumboNode*>(children.data[parent.nextChild++]);
            if (child.type == GUMBO_NODE_TEMPLATE)
                openTemplate(child, streamed);
            else if (child.type == GUMBO_NODE_ELEMENT && !streamed.hasBeenTaken(child))
                open(child, parent.inside);
            else if (child.type != GUMBO_NODE_ELEMENT && child.type != GUMBO_NODE_COMMENT && parent.inside.visible)
                addText(child.v.text.text, parent.inside);
        }
        finish();
        finishExtractors(html);
        m_result.text = std::move(m_text);
        return std::move(m_result);
    }

    // After the walk. Frames within those frames are left out.
    void addLinksOfInlineFrames(Extraction& page)
    {
        for (const InlineFrame& frame : m_inlineFrames) {
            const GuardedParse parse(frame.html, GuardedParse::Shortcut::Avoided);
            const int room = m_maxLinks - static_cast<int>(page.links.size());
            Extraction inner = parse.root()
                                   ? PageWalker(m_baseUrl, {}, room, {}, m_resolver).walk(*parse.root(), frame.html)
                                   : Extraction();
            ++m_regions;
            for (Link& link : inner.links) {
                if (!isResource(link.kind) && (link.kind != LinkKind::Hyperlink || link.target.url == m_baseUrl))
                    continue;
                std::tie(link.position, link.region, link.offset) = std::tie(frame.position, m_regions, frame.offset);
                page.links.push_back(std::move(link));
            }
        }
    }

private:
    std::size_t depth() const { return m_open.size() - m_holders; }

    void open(const GumboNode& node, Surroundings around)
    {
        const Element element(node);
        if (around.visible && element.breaksWords())
            addText(" ", around);
        OpenElement opened{.node = &node,
                           .inside = surroundingsInside(element, around, m_regions),

                           .textStart = m_text.size(),
                           .otherContentStart = m_otherContent.size(),
                           .imagesBefore = m_images.size()};
        if (element.isHtml())
            readFacts(element, opened);
        readLinks(element, opened);
        if (element.is(GUMBO_TAG_IMG) || element.is(GUMBO_TAG_VIDEO) || element.is(GUMBO_TAG_IFRAME))
            offerImage(element, opened);
        readAnchors(element, opened.inside);
        runExtractors(element, {opened.inside.position, opened.inside.inNoscript, depth()});
        noteLabel(element);
        m_open.push_back(opened);
    }

    // Most templates are inert. A declarative shadow root is shown, and so is streamed content.
    void openTemplate(const GumboNode& node, StreamedContent& streamed)
    {
        OpenElement& parent = m_open.back();
        const StreamedContent::Part part = streamed.takePartFor(node);
        if (part.holder && part.replacesFallback)
            parent.nextChild = streamed.endOfFallback(*parent.node, parent.nextChild);
        if (part.holder || Element(node).attribute("shadowrootmode")) {
            m_open.push_back(
                {.node = part.holder ? part.holder : &node, .inside = parent.inside, .isOnlyHolder = true});
            ++m_holders;
        }
    }

    void close()
    {
        const OpenElement closed = m_open.back();
        m_open.pop_back();
        if (closed.isOnlyHolder) {
            --m_holders;
            return;
        }
        for (const auto& extractor : m_extractors)
            extractor->leave(depth(), m_result.facts.values);
        const Element element(*closed.node);
        const std::string_view text = ascii::trimmed(std::string_view(m_text).substr(closed.textStart));
        if (closed.heading)
            closeHeading(closed, unlessBlank(text));
        if (closed.link) {
            Link& link = m_result.links[*closed.link];
            link.anchor = text.empty() ? anchorWithoutText(element, *closed.link) : utf8Prefix(text, longestAnchor);
            m_linkBytes +=
                link.position == LinkPosition::Content && !link.target.rest.starts_with('#') ? text.size() : 0;
            // An icon that leads to a part of its own page is nearly always a script's button.
            if (text.empty() && link.target.rest.starts_with('#'))
                link.flags |= LinkFlag::Scripted;
        }
        if (closed.link && m_otherContent.size() > closed.otherContentStart)
            m_linkTexts.emplace_back(closed.otherContentStart, m_otherContent.size());
        if (element.is(GUMBO_TAG_PRE) || element.is(GUMBO_TAG_CODE) || element.attribute("hidden"))
            excludeFromProse(closed.textStart, m_text.size());
        if (closed.inside.visible && element.breaksWords())
            addText(" ", closed.inside);
    }

    // A logo's alt text stands for it. One that shows nothing at all is no heading.
    void closeHeading(const OpenElement& closed, std::string_view text)
    {
        std::vector<Heading>& headings = m_result.facts.headings;
        const bool hasImage = m_images.size() > closed.imagesBefore;
        if (text.empty() && hasImage)
            text = m_result.links[m_images.back()].anchor;
        headings[*closed.heading].text = utf8Prefix(text, longestFact);
        const bool hasChildElement = std::ranges::any_of(
            std::span(closed.node->v.element.children.data, closed.node->v.element.children.length),
            [](const void* child) { return static_cast<const GumboNode*>(child)->type == GUMBO_NODE_ELEMENT; });
        if (text.empty() && !hasChildElement && *closed.heading + 1 == headings.size())
            headings.pop_back();
    }

    void runExtractors(const Element& element, const ElementPlace& place)
    {
        m_layout.enter(element, place);
        const bool isRead = element.isHtml() && !place.inNoscript;
        for (const auto& extractor : m_extractors) {
            extractor->enter(element, place, m_result.facts.values);
            if (isRead)
                extractor->read(element, place, m_result.facts.values);
        }
    }

    void excludeFromProse(std::size_t start, std::size_t end)
    {
        while (!m_notProse.empty() && m_notProse.back().first >= start)
            m_notProse.pop_back();
        m_notProse.emplace_back(start, end);
    }

    void finishExtractors(std::string_view html)
    {
        std::string prose = m_notProse.empty() ? std::string() : m_text;
        for (const auto& [start, end] : m_notProse)
            prose.replace(start, end - start, end - start, ' ');
        for (const auto& extractor : m_extractors)
            extractor->finish({html, m_text, m_notProse.empty() ? m_text : prose, m_baseUrl}, m_result.facts.values);
    }

    void readAnchors(const Element& element, const Surroundings& inside)
    {
        if (const auto id = element.attribute("id"))
            m_result.facts.anchors.push_back(anchorHash(*id));
        if (const auto name = element.is(GUMBO_TAG_A) && !inside.inNoscript ? element.attribute("name") : std::nullopt)
            m_result.facts.anchors.push_back(anchorHash(*name));
    }

    void addText(std::string_view text, const Surroundings& around)
    {
        const std::size_t start = m_text.size();
        appendFolded(m_text, text);
        if (around.position == LinkPosition::Content)
            (around.inMain ? m_mainText : m_otherContent)
                .append(m_text, start)
                .append(m_text.ends_with(' ') && start == m_text.size() ? " " : "");
    }

    void readFacts(const Element& element, OpenElement& opened)
    {
        PageFacts& facts = m_result.facts;
        if (element.tag() == GUMBO_TAG_TITLE && !facts.title) {
            facts.title = unlessBlank(foldedText(element.ownText(), longestFact));
        } else if (element.tag() == GUMBO_TAG_BASE && !m_base && !opened.inside.inNoscript) {
            m_base = element.attribute("href");
        } else if (element.tag() == GUMBO_TAG_META && !opened.inside.inNoscript) {
            readMeta(element, opened.inside.position);
        } else if (element.tag() == GUMBO_TAG_IFRAME && element.attribute("srcdoc") &&
                   m_inlineFrames.size() < mostInlineFrames) {
            m_inlineFrames.push_back({*element.attribute("srcdoc"), opened.inside.position, element.offset()});
        } else if (element.tag() >= GUMBO_TAG_H1 && element.tag() <= GUMBO_TAG_H6 && opened.inside.visible &&
                   facts.headings.size() < mostHeadings) {
            opened.heading = facts.headings.size();
            facts.headings.push_back({.level = element.tag() - GUMBO_TAG_H1 + 1});
        }
    }

    void readMeta(const Element& meta, LinkPosition position)
    {
        const std::string_view name = ascii::trimmed(meta.attributeOrEmpty("name"));
        const std::string_view content = meta.attributeOrEmpty("content");
        if (ascii::equalsIgnoringCase(name, "description") && !m_result.facts.description)
            m_result.facts.description = unlessBlank(foldedText(content, longestFact));
        for (Directive& directive : parseMetaRobots(name, content)) {
            directive.inBody = position != LinkPosition::Head;
            if (m_result.directives.size() < mostDirectives)
                m_result.directives.push_back(std::move(directive));
        }
        if (!m_refresh && meta.hasToken("http-equiv", "refresh"))
            m_refresh = parseRefresh(content);
        if (meta.hasToken("http-equiv", "content-security-policy") && upgradesRequests(content))
            m_result.facts.values.add(facts::upgradesRequests);
    }

    void readLinks(const Element& element, OpenElement& opened)
    {

        m_written.clear();
        appendReferences(element, contextOf(element, opened.inside), m_written);
        // The files of a srcset share one alt text, which may be long.
        std::string_view writtenAnchor;
        std::string anchor;
        for (WrittenLink& written : m_written) {
            if (std::cmp_greater_equal(m_result.links.size(), m_maxLinks)) {
                m_result.note = Note{NoteCode::TooManyLinks, QString::number(m_maxLinks)};
                return;
            }
            if (element.tag() == GUMBO_TAG_A && written.kind == LinkKind::Hyperlink)
                opened.link = m_result.links.size();
            if (written.kind == LinkKind::Image && element.tag() == GUMBO_TAG_IMG && !opened.inside.inNoscript)
                m_images.push_back(m_result.links.size());
            if (written.anchor.data() != std::exchange(writtenAnchor, written.anchor).data())
                anchor = foldedText(written.anchor, longestAnchor);
            written.flags |= loadingFlagsOf(element, written.kind, opened.inside);
            // The href waits in the target until the base is known.
            m_result.links.push_back(
                {{written.kind, opened.inside.position, written.flags, anchor, std::move(written.rel), written.image},
                 {.rest = std::move(written.href)},
                 opened.inside.region,
                 element.offset()});
        }
    }

    void offerImage(const Element& image, const OpenElement& opened)
    {
        const auto files = std::span(m_images).subspan(opened.imagesBefore);
        const auto shown = std::ranges::find_if(files, [this](std::size_t link) {
            const ImageSource source = m_result.links[link].image->source;
            return source != ImageSource::Css && source != ImageSource::DataAttribute;
        });
        m_openingImage.offer(image, shown == files.end() ? std::nullopt : std::optional(*shown), opened.inside,
                             (opened.inside.inMain ? m_mainText : m_otherContent).size());
    }

    ReferenceContext contextOf(const Element& element, const Surroundings& inside) const
    {
        if (!element.is(GUMBO_TAG_IMG) && !element.is(GUMBO_TAG_SOURCE))
            return {};
        const Element parent(*m_open.back().node);
        return {parent.is(GUMBO_TAG_VIDEO) || parent.is(GUMBO_TAG_AUDIO),
                parent.isNamed("picture") ? m_open.back().node : nullptr, inside.inNoscript};
    }

    // What names an icon inside a link.
    void noteLabel(const Element& element)
    {
        if (element.tag() == GUMBO_TAG_A)
            m_innerLabel.clear();
        else if (element.tag() == GUMBO_TAG_TITLE && !element.isHtml())
            m_innerLabel = foldedText(element.ownText(), longestAnchor);
        else if (const auto label = element.attribute("aria-label"))
            m_innerLabel = foldedText(*label, longestAnchor);
    }

    std::string anchorWithoutText(const Element& element, std::size_t link) const
    {
        const std::size_t end = std::min(m_result.links.size(), link + 10);
        for (std::size_t inner = link + 1; inner < end; ++inner) {
            if (m_result.links[inner].kind == LinkKind::Image && !m_result.links[inner].anchor.empty())
                return m_result.links[inner].anchor;
        }
        return foldedText(element.attribute("aria-label").value_or(element.attribute("title").value_or(m_innerLabel)),
                          longestAnchor);
    }

    void finish()
    {
        PageFacts& facts = m_result.facts;
        std::ranges::sort(facts.anchors);
        facts.anchors.erase(std::ranges::unique(facts.anchors).begin(), facts.anchors.end());
        const Url declaredBase = m_base ? resolveReference(*m_base, m_url, facts.encoding).url : Url();
        const Url& base = m_baseUrl = declaredBase.isEmpty() ? m_url : declaredBase;
        for (Link& link : m_result.links) {
            auto target = m_resolver.resolve(link.target.rest, base, facts.encoding);
            link.region = target ? link.region : regionOfUnresolved;
            link.target = std::move(target).value_or(Reference());
        }
        if (m_refresh && !m_refresh->url.empty())
            m_result.refresh = {m_refresh->delay, resolveReference(m_refresh->url, base, facts.encoding)};

        facts.layout = m_layout.finish(static_cast<double>(m_linkBytes) /
                                       static_cast<double>(m_mainText.size() + m_otherContent.size() + 1));
        const bool hasMain = !ascii::trimmed(m_mainText).empty();
        m_openingImage.mark(m_result.links, hasMain);
        const std::vector<WordHash> words = hashWords(hasMain ? m_mainText : m_otherContent);
        facts.signature = hasMain ? signatureOf(m_mainText, words) : signatureOf(otherContentWithLinksAsWords());
        m_result.mainText = std::move(hasMain ? m_mainText : m_otherContent);
        const std::string& mainText = m_result.mainText;

        facts.words = countWords(mainText);
        facts.contentHash = hashOf(ascii::trimmed(m_text), hashOf(facts.title.value_or("")));
        TextFingerprint fingerprint(m_url);
        if (facts.title)
            fingerprint.addText(*facts.title, hashWords(*facts.title));
        fingerprint.addText(mainText, words);
        for (const std::size_t index : m_images)
            facts.contentHash = hashOf(addressOnAnyTwin(m_result.links[index].target), facts.contentHash);
        for (const Link& link : m_result.links) {
            const bool isEmbedded = link.kind == LinkKind::Image || link.kind == LinkKind::Media ||
                                    link.kind == LinkKind::Frame || link.kind == LinkKind::OtherResource;
            if (isEmbedded && link.position == LinkPosition::Content && !link.target.url.isEmpty())
                fingerprint.addEmbedded(link.target.url);
        }
        facts.fingerprint = fingerprint.result();
        std::erase_if(m_result.links, [](const Link& link) { return link.region == regionOfUnresolved; });
    }

    // So that a long menu which nothing marks as one does not make short pages alike.
    std::string otherContentWithLinksAsWords() const
    {
        std::string text = m_otherContent;
        std::size_t done = 0;
        for (const auto& [start, end] : m_linkTexts) {
            for (std::size_t at = std::max(start + 1, std::exchange(done, end)); at + 1 < end; ++at)
                text[at] = text[at] == ' ' ? '0' : text[at];
        }
        return text;
    }

    // The same page under www or https must hash alike, though its images then resolve to that twin.
    std::string addressOnAnyTwin(const Reference& image) const
    {
        const bool onThisSite = withoutWww(image.url.hostAndPort()) == withoutWww(m_url.hostAndPort());
        return onThisSite ? std::string(image.url.pathAndQuery()) : image.href();
    }

    const Url& m_url;
    int m_maxLinks;
    LinkResolver& m_resolver;
    Extraction m_result;
    std::vector<OpenElement> m_open;
    std::size_t m_holders = 0; // Among them.
    LayoutReader m_layout;
    std::size_t m_linkBytes = 0; // Of the text in the content.
    std::vector<WrittenLink> m_written;
    std::vector<std::size_t> m_images;
    OpeningImage m_openingImage;
    std::vector<InlineFrame> m_inlineFrames;
    Url m_baseUrl;
    std::string m_text;                                           // All that is visible.
    std::string m_mainText;                                       // What is in <main>, less its menus and sidebars.
    std::string m_otherContent;                                   // The main text of a page that has no <main>.
    std::vector<std::pair<std::size_t, std::size_t>> m_linkTexts; // Within it.
    std::optional<std::string_view> m_base;
    std::optional<Refresh> m_refresh;
    int m_regions = 0;
    std::string m_innerLabel;
    std::vector<std::pair<std::size_t, std::size_t>> m_notProse; // Within m_text.
    std::vector<std::unique_ptr<FactExtractor>> m_extractors;
};

} // namespace

std::optional<Extraction> walkPage(std::string_view html, const Url& url, const Encoding& encoding, int maxLinks,
                                   const FactSet& factSet, GuardedParse::Shortcut shortcut)
{
    const GuardedParse parse(html, shortcut);
    if (!parse.root())
        return std::nullopt;
    LinkResolver resolver(html.size());
    PageWalker walker(url, encoding, maxLinks, factSet, resolver);
    Extraction page = walker.walk(*parse.root(), html);
    walker.addLinksOfInlineFrames(page);
    if (resolver.note())
        page.note = resolver.note();
    return page;
}

} // namespace sitewalk
