#include "html/likeness.h"

#include "base/ascii.h"
#include "base/ids.h"
#include "url/percent.h"

namespace sitewalk {
namespace {

bool isInWord(char c)
{
    return ascii::isLetter(c) || ascii::isDigit(c) || !ascii::isAscii(c);
}

// Gives each word with a hash that ignores ASCII case and leading zeros.
template <class Use>
void forEachHashedWord(std::string_view text, Use use)
{
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t start = at;
        std::uint64_t hash = 0;
        for (; at < text.size() && isInWord(text[at]); ++at) {
            if (hash != 0 || text[at] != '0')
                hash = (hash ^ static_cast<unsigned char>(ascii::lower(text[at]))) * 0x9e3779b97f4a7c15;
        }
        if (at > start)
            use(text.substr(start, at - start), (hash ^ hash >> 29) * 0xbf58476d1ce4e5b9);
    }
}

bool isYear(std::string_view word)
{
    return word.size() == 4 && (word[0] == '1' || word[0] == '2') && std::ranges::all_of(word, ascii::isDigit);
}

std::uint64_t filterBit(std::uint64_t hash)
{
    return std::uint64_t{1} << (hash >> 58);
}

} // namespace

Likeness::Likeness(const Url& page)
{
    forEachHashedWord(percentDecoded(page.pathAndQuery()), [&](std::string_view, std::uint64_t hash) {
        m_addressWords.push_back(hash);
        m_addressFilter |= filterBit(hash);
    });
    std::ranges::sort(m_addressWords);
}

void Likeness::addText(std::string_view utf8)
{
    forEachHashedWord(utf8, [&](std::string_view word, std::uint64_t hash) {
        const bool isInAddress =
            (m_addressFilter & filterBit(hash)) != 0 && std::ranges::binary_search(m_addressWords, hash);
        m_sum += isInAddress || isYear(word) ? 0 : hash;
    });
}

void Likeness::addImage(const Url& image)
{
    // Without its folder, which a relative address takes from the page.
    m_sum += raw(hashOf(image.pathAndQuery().substr(image.folder().size())));
}

} // namespace sitewalk
