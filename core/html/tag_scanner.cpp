#include "html/tag_scanner.h"

#include "base/ascii.h"

namespace sitewalk {
namespace {

bool endsTagName(char c)
{
    return ascii::isSpace(c) || c == '/' || c == '>';
}

template <class Predicate>
std::string_view takeUntil(std::string_view& text, Predicate stop)
{
    const std::string_view taken = text.substr(0, std::ranges::find_if(text, stop) - text.begin());
    text.remove_prefix(taken.size());
    return taken;
}

// Nothing at the ">" that ends the tag, or at the end of the text.
std::optional<ScannedAttribute> takeAttribute(std::string_view& text)
{
    const auto isNotSpace = [](char c) { return !ascii::isSpace(c); };
    takeUntil(text, [](char c) { return !ascii::isSpace(c) && c != '/'; });
    if (text.empty() || text.front() == '>')
        return std::nullopt;
    const std::string_view start = text;
    text.remove_prefix(1); // Even "=" can start a name.
    const std::size_t nameSize = 1 + takeUntil(text, [](char c) { return endsTagName(c) || c == '='; }).size();
    ScannedAttribute attribute{start.substr(0, nameSize)};
    takeUntil(text, isNotSpace);
    if (!text.starts_with('='))
        return attribute;
    text.remove_prefix(1);
    takeUntil(text, isNotSpace);
    if (text.starts_with('"') || text.starts_with('\'')) {
        const char quote = text.front();
        text.remove_prefix(1);
        attribute.value = text.substr(0, text.find(quote));
        text.remove_prefix(std::min(attribute.value.size() + 1, text.size()));
    } else {
        attribute.value = takeUntil(text, [](char c) { return ascii::isSpace(c) || c == '>'; });
    }
    return attribute;
}

bool holdsRawText(std::string_view element)
{
    constexpr std::string_view elements[] = {"script", "style",  "title",   "textarea",
                                             "xmp",    "iframe", "noembed", "noframes"};
    return std::ranges::any_of(elements,
                               [&](std::string_view name) { return ascii::equalsIgnoringCase(element, name); });
}

} // namespace

bool ScannedToken::is(Kind wanted, std::string_view lowerName) const
{
    return kind == wanted && ascii::equalsIgnoringCase(name, lowerName);
}

std::vector<ScannedAttribute> ScannedToken::attributes(std::size_t atMost) const
{
    std::vector<ScannedAttribute> result;
    std::string_view text = source.substr(1 + name.size());
    for (std::optional<ScannedAttribute> attribute; result.size() < atMost && (attribute = takeAttribute(text));)
        result.push_back(*attribute);
    return result;
}

std::optional<ScannedToken> TagScanner::next()
{
    while (!m_rest.empty()) {
        if (!m_rawElement.empty())
            return takeRawText();
        const char second = m_rest.size() > 1 && m_rest[0] == '<' ? m_rest[1] : ' ';
        if (ascii::isLetter(second) || (second == '/' && m_rest.size() > 2 && ascii::isLetter(m_rest[2])))
            return takeTag();
        if (m_rest.starts_with("<!--"))
            skipPast("-->", 2);
        else if (second == '!' || second == '?' || second == '/')
            skipPast(">", 2);
        else
            return ScannedToken{.source = take(m_rest.find('<', 1))};
    }
    return std::nullopt;
}

std::optional<std::span<const ScannedAttribute>> TagScanner::attributesOfTag() const
{
    if (m_attributeCount > m_attributes.size())
        return std::nullopt;
    return std::span(m_attributes).first(m_attributeCount);
}

ScannedToken TagScanner::takeRawText()
{
    const std::string_view element = std::exchange(m_rawElement, {});
    std::size_t end = m_rest.find("</");
    for (; end != std::string_view::npos; end = m_rest.find("</", end + 2)) {
        const std::string_view tag = m_rest.substr(end + 2);
        if (tag.size() > element.size() && ascii::startsWithIgnoringCase(tag, element) &&
            endsTagName(tag[element.size()]))
            break;
    }
    return {ScannedToken::Kind::RawText, element, take(end)};
}

std::optional<ScannedToken> TagScanner::takeTag()
{
    const bool isEnd = m_rest[1] == '/';
    std::string_view text = m_rest.substr(isEnd ? 2 : 1);
    const std::string_view name = takeUntil(text, endsTagName);
    for (m_attributeCount = 0; const auto attribute = takeAttribute(text); ++m_attributeCount) {
        if (m_attributeCount < m_attributes.size())
            m_attributes[m_attributeCount] = *attribute;
    }
    if (text.empty()) { // A tag that never ends is no tag.
        m_rest = {};
        return std::nullopt;
    }
    if (!isEnd && holdsRawText(name))
        m_rawElement = name;
    return ScannedToken{isEnd ? ScannedToken::Kind::EndTag : ScannedToken::Kind::StartTag, name,
                        take(m_rest.size() - text.size() + 1)};
}

void TagScanner::skipPast(std::string_view mark, std::size_t from)
{
    const std::size_t found = m_rest.find(mark, from);
    take(found == std::string_view::npos ? found : found + mark.size());
}

std::string_view TagScanner::take(std::size_t size)
{
    const std::string_view taken = m_rest.substr(0, size);
    m_rest.remove_prefix(taken.size());
    return taken;
}

} // namespace sitewalk
