#include "html/character_data.h"

#include "base/ascii.h"
#include "html/element.h"
#include "html/guarded_parse.h"

#include <map>

namespace sitewalk {
namespace {

constexpr bool mayNeedDecoding(char c)
{
    const auto byte = static_cast<unsigned char>(c);
    return (((byte < ' ') & (c != '\n') & (c != '\t')) | (c == '&') | (byte == 0x7f) | (byte == 0xc2) |
            (byte >= 0xef)) != 0;
}

// Errs towards yes. Gumbo replaces the controls from U+0080, and U+FDD0 to U+FDEF and the ends of all planes.
bool startsWithReplacedCharacter(std::string_view text)
{
    const auto byte = [&](std::size_t at) { return at < text.size() ? static_cast<unsigned char>(text[at]) : 0; };
    if (byte(0) == 0xc2)
        return byte(1) < 0xa0;
    if (byte(0) == 0xef)
        return byte(1) == 0xb7 || byte(1) == 0xbf;
    return byte(0) < 0xf0 || byte(2) == 0xbf;
}

// All that can bear on how the "&" at the start is read.
std::string_view referenceAtStartOf(std::string_view text)
{
    std::size_t end = 1;
    while (end < text.size() && (ascii::isLetter(text[end]) || ascii::isDigit(text[end]) || text[end] == '#'))
        ++end;
    return text.substr(0, end < text.size() && (text[end] == ';' || text[end] == '=') ? end + 1 : end);
}

std::string askGumboToDecode(std::string_view reference, CharacterPlace place)
{
    std::string written(reference);
    const std::string html = "<body title=\"" + written + "\">" + written + "<br>";
    const GuardedParse parse(html, GuardedParse::Shortcut::Avoided);
    if (!parse.root())
        return written;
    const Element body(*static_cast<const GumboNode*>(Element(*parse.root()).children().data[1]));
    return place == CharacterPlace::Text ? body.ownText() : std::string(body.attributeOrEmpty("title"));
}

} // namespace

bool needsNoDecoding(std::string_view utf8)
{
    // In blocks of one size and without a branch, so that the compiler can test a block at a time.
    constexpr std::size_t block = 16;
    unsigned char found = 0;
    for (; utf8.size() >= block; utf8.remove_prefix(block)) {
        for (std::size_t at = 0; at < block; ++at)
            found |= static_cast<unsigned char>(mayNeedDecoding(utf8[at]));
    }
    return found == 0 && std::ranges::none_of(utf8, ascii::lookUp<mayNeedDecoding>);
}

std::optional<std::string_view> CharacterDecoder::decode(std::string_view utf8, CharacterPlace place)
{
    if (needsNoDecoding(utf8))
        return utf8;
    for (m_decoded.clear();;) {
        const std::size_t plain = std::ranges::find_if(utf8, ascii::lookUp<mayNeedDecoding>) - utf8.begin();
        m_decoded += utf8.substr(0, plain);
        utf8.remove_prefix(plain);
        if (utf8.empty())
            return m_decoded;
        const std::string_view taken = utf8.front() == '&' ? referenceAtStartOf(utf8) : utf8.substr(0, 1);
        if (taken.front() == '&') {
            if (!appendReference(taken, place))
                return std::nullopt;
        } else if (taken == "\r") {
            m_decoded += utf8.starts_with("\r\n") ? "" : "\n";
        } else if (startsWithReplacedCharacter(utf8)) {
            return std::nullopt;
        } else {
            m_decoded += taken;
        }
        utf8.remove_prefix(taken.size());
    }
}

// Gumbo knows them all, and a site uses few. Asking it for one takes as long as parsing a paragraph.
bool CharacterDecoder::appendReference(std::string_view reference, CharacterPlace place)
{
    constexpr std::size_t longestReference = 40;
    constexpr int mostNewOfPage = 1000;
    constexpr std::size_t mostKept = 10'000; // Enough for Chinese that is written as numbers.
    thread_local std::map<std::string, std::string, std::less<>> inText;
    thread_local std::map<std::string, std::string, std::less<>> inAttribute;
    auto& decoded = place == CharacterPlace::Text ? inText : inAttribute;
    auto known = decoded.find(reference);
    if (known == decoded.end()) {
        if (reference.size() > longestReference || ++m_newReferences > mostNewOfPage)
            return false;
        if (decoded.size() > mostKept)
            decoded.clear();
        known = decoded.emplace(reference, askGumboToDecode(reference, place)).first;
    }
    m_decoded += known->second;
    return true;
}

} // namespace sitewalk
