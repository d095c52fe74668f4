#include "html/mark_collector.h"

#include "base/ascii.h"
#include "base/words.h"
#include "html/markup_repair.h"

namespace sitewalk {
namespace {

constexpr std::size_t mostMarks = 60;
constexpr std::size_t longestMark = 300;

bool navigates(std::string_view script)
{
    for (const std::string_view sign :
         {"location.href=", "location.href =", "location=", "location =", "location.assign(", "location.replace("}) {
        if (const std::size_t at = script.find(sign);
            at != std::string_view::npos && (at == 0 || !ascii::isLetter(script[at - 1])))
            return true;
    }
    return false;
}

} // namespace

void MarkCollector::add(MarkKind kind, std::string_view text)
{
    if (Mark mark{kind, std::string(utf8Prefix(ascii::trimmed(text), longestMark))};
        std::ranges::count(m_marks, kind, &Mark::kind) < 5 && std::ranges::find(m_marks, mark) == m_marks.end())
        m_marks.push_back(std::move(mark));
}

void MarkCollector::readAttributes(const Element& element, std::size_t depth)
{
    bool isItem = false;
    bool isProperty = false;
    for (unsigned index = 0; index < element.attributes().length; ++index) {
        const auto& attribute = *static_cast<const GumboAttribute*>(element.attributes().data[index]);
        if (attribute.name[0] != 'i' && attribute.name[0] != 'o')
            continue;
        const std::string_view name = attribute.name;
        if (name == "id") {
            m_anchors.push_back(anchorHash(attribute.value));
            m_hasMountPoint =
                m_hasMountPoint ||
                (element.children().length <= 3 &&
                 ascii::isOneOf(attribute.value, {"app", "root", "__next", "__nuxt", "svelte", "q-app", "___gatsby"}));
        } else if (name == "onclick" && !element.attribute("href") && navigates(attribute.value)) {
            add(MarkKind::ScriptOnlyLink, attribute.value);
        } else if (name == "itemprop" && !m_items.empty()) {
            for (const std::string_view property : ascii::split(attribute.value, " \t\n"))
                m_items.back().item.properties.emplace(property);
        }
        isProperty = isProperty || name == "itemprop";
        isItem = isItem || name == "itemscope";
    }
    if (!isItem)
        return;
    const bool isOfGoods = !m_items.empty() && m_items.back().item.isForSale();
    StructuredItem& item =
        m_items
            .emplace_back(OpenItem{
                {.isNested = isProperty && !element.hasToken("itemprop", "mainEntity"), .isOfGoods = isOfGoods}, depth})
            .item;
    if (!element.attribute("itemtype") && !isProperty)
        add(MarkKind::MicrodataWithoutType);
    // With itemref its properties stand elsewhere.
    for (const std::string_view type :
         ascii::split(element.attribute("itemref") ? "" : element.attributeOrEmpty("itemtype"), " \t\n"))
        item.types.emplace_back(type);
}

void MarkCollector::readMeta(const Element& meta, bool inHead)
{
    const std::string name =
        ascii::lowered(ascii::trimmed(meta.attribute("property").value_or(meta.attributeOrEmpty("name"))));
    const std::string_view content = ascii::trimmed(meta.attributeOrEmpty("content"));
    if (ascii::equalsIgnoringCase(ascii::trimmed(meta.attributeOrEmpty("name")), "description")) {
        if (m_descriptions++ > 0)
            add(MarkKind::ExtraDescription, content);
        else if (!inHead)
            add(MarkKind::DescriptionInBody);
    } else if (name == "viewport") {
        add(MarkKind::Viewport, content);
    } else if (const auto charset = meta.attribute("charset")) {
        add(MarkKind::MetaCharset, *charset);
    } else if (const std::size_t at = ascii::findIgnoringCase(content, "charset=");
               at != std::string_view::npos && meta.hasToken("http-equiv", "content-type")) {
        add(MarkKind::MetaCharset, content.substr(at + 8));
    }
    if (!name.starts_with("og:") || content.empty())
        return;
    m_openGraph += name == "og:title"   ? 't'
                   : name == "og:type"  ? 'y'
                   : name == "og:image" ? 'i'
                   : name == "og:url"   ? 'u'
                                        : '-';
    if (name == "og:url")
        add(MarkKind::OpenGraphUrl, content);
    if (name == "og:image" && !ascii::startsWithIgnoringCase(content, "http"))
        add(MarkKind::RelativeSocialImage, content);
}

void MarkCollector::open(const Element& element, LinkPosition position, bool inNoscript, std::size_t depth)
{
    readAttributes(element, depth);
    if (!element.isHtml() || inNoscript)
        return;
    if (!m_playerDepth && (element.tag() == GUMBO_TAG_VIDEO || element.tag() == GUMBO_TAG_AUDIO))
        m_playerDepth = depth;
    switch (element.tag()) {
    case GUMBO_TAG_HTML:
        if (const auto language = element.attribute("lang") ? element.attribute("lang") : element.attribute("xml:lang"))
            add(MarkKind::Language, *language);
        break;
    case GUMBO_TAG_TITLE:
        if (m_titles++ > 0)
            add(MarkKind::ExtraTitle, element.ownText());
        else if (position != LinkPosition::Head)
            add(MarkKind::TitleInBody);
        break;
    case GUMBO_TAG_META:
        readMeta(element, position == LinkPosition::Head);
        break;
    case GUMBO_TAG_A:
        m_hrefs.push_back(element.attributeOrEmpty("href"));
        if (const auto name = element.attribute("name"))
            m_anchors.push_back(anchorHash(*name));
        if (const std::string_view href = element.attributeOrEmpty("href");
            (href == "#" || href.starts_with("javascript:")) &&
            (navigates(href) || navigates(element.attributeOrEmpty("onclick"))))
            add(MarkKind::ScriptOnlyLink, navigates(href) ? href : element.attributeOrEmpty("onclick"));
        break;
    case GUMBO_TAG_SCRIPT:
        if (ascii::startsWithIgnoringCase(ascii::trimmed(element.attributeOrEmpty("type")), "application/ld+json")) {
            markJsonLd(element.ownText(), m_marks);
        } else {
            m_hasScript = true;
        }
        break;
    case GUMBO_TAG_FORM:
        m_hasForm = true;
        if (ascii::startsWithIgnoringCase(ascii::trimmed(element.attributeOrEmpty("action")), "http:"))
            add(MarkKind::InsecureForm, element.attributeOrEmpty("action"));
        break;
    case GUMBO_TAG_INPUT:
        if (element.hasToken("type", "password"))
            add(MarkKind::PasswordField);
        break;
    case GUMBO_TAG_FRAMESET:
        add(MarkKind::Frameset);
        break;
    case GUMBO_TAG_APPLET:
    case GUMBO_TAG_EMBED:
    case GUMBO_TAG_OBJECT:
        if (const std::string_view file = element.attribute("src").value_or(element.attributeOrEmpty("data"));
            !m_playerDepth && (element.tag() == GUMBO_TAG_APPLET || file.ends_with(".swf") ||
                               element.hasToken("type", "application/x-shockwave-flash")))
            add(MarkKind::Plugin, file);
        break;
    case GUMBO_TAG_IMG:
    case GUMBO_TAG_VIDEO:
    case GUMBO_TAG_IFRAME:
        m_hasMedia = m_hasMedia || position == LinkPosition::Content;
        break;
    case GUMBO_TAG_UNKNOWN: // A custom element, such as Angular's <app-root>.
        m_hasMountPoint = m_hasMountPoint || (depth <= 3 && element.children().length <= 1);
        break;
    case GUMBO_TAG_DIV:
        m_hasMountPoint = m_hasMountPoint || (depth == 2 && element.children().length == 0 && element.attribute("id"));
        break;
    default:
        break;
    }
}

void MarkCollector::passOver(std::size_t start, std::size_t end)
{
    while (!m_passedOver.empty() && m_passedOver.back().first >= start)
        m_passedOver.pop_back();
    m_passedOver.emplace_back(start, end);
}

void MarkCollector::close(std::size_t depth)
{
    if (m_playerDepth == depth)
        m_playerDepth.reset();
    if (!m_items.empty() && m_items.back().depth == depth) {
        markMissingFields(m_items.back().item, m_marks);
        m_items.pop_back();
    }
}

void MarkCollector::readText(std::string_view text)
{
    if (text.find("orem ipsum dolor") != std::string_view::npos)
        add(MarkKind::PlaceholderText);
    // Bytes that are not of the encoding; and é, í, ü, an apostrophe and Cyrillic о and е, read as windows-1252.
    for (const std::string_view sign : {"\uFFFD", "Ã©", "Ã\u00AD", "Ã¼", "â€™", "Ð¾", "Ðµ"}) {
        if (const std::size_t at = text.find(sign); at != std::string_view::npos) {
            const std::size_t start = text.rfind(' ', at) + 1;
            add(MarkKind::GarbledText, utf8Prefix(text.substr(at - start < 30 ? start : at), 40));
            return;
        }
    }
}

void MarkCollector::finish(std::string_view html, std::string_view text, PageFacts& facts)
{
    std::string prose(m_passedOver.empty() ? std::string_view() : text);
    for (const auto& [start, end] : m_passedOver)
        prose.replace(start, end - start, end - start, ' ');
    readText(m_passedOver.empty() ? text : prose);
    // The script only repeats a real link.
    std::erase_if(m_marks, [&](const Mark& mark) {
        return mark.kind == MarkKind::ScriptOnlyLink &&
               std::ranges::any_of(ascii::split(mark.text, "'\""), [&](std::string_view part) {
                   return part != "#" && ascii::isOneOf(part, m_hrefs) && !part.starts_with("javascript:");
               });
    });
    if (m_hasScript && m_hasMountPoint && !m_hasForm && m_hrefs.size() <= 1 && text.size() < 1000 &&
        countWords(text) < 25)
        add(MarkKind::AppShell);
    if (m_hasMedia)
        add(MarkKind::Media);
    if (ascii::findIgnoringCase(
            html.substr(0, std::min<std::size_t>(ascii::findIgnoringCase(html.substr(0, 20'000), "<html"), 20'000)),
            "<!doctype") == std::string_view::npos)
        add(MarkKind::NoDoctype);
    if (const auto breaker = findHeadBreaker(html))
        add(MarkKind::HeadBreaker, *breaker);
    std::ranges::sort(m_openGraph);
    m_openGraph.erase(std::ranges::unique(m_openGraph).begin(), m_openGraph.end());
    if (!m_openGraph.empty())
        add(MarkKind::OpenGraph, m_openGraph);
    for (Mark& mark : m_marks) { // A list of products repeats one fault many times.
        if (facts.marks.size() < mostMarks && std::ranges::find(facts.marks, mark) == facts.marks.end())
            facts.marks.push_back(std::move(mark));
    }
    std::ranges::sort(m_anchors);
    m_anchors.erase(std::ranges::unique(m_anchors).begin(), m_anchors.end());
    facts.anchors = std::move(m_anchors);
}

} // namespace sitewalk
