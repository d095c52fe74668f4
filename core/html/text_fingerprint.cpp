#include "html/text_fingerprint.h"

#include "base/ascii.h"
#include "base/ids.h"
#include "url/percent.h"

namespace sitewalk {
namespace {

bool isInWord(char c)
{
    return ascii::lookUp<ascii::foldedInWord>(c) != '\0';
}

// Leading zeros do not count.
std::uint64_t mixedHashOf(const WordHash& word, std::string_view text)
{
    const std::string_view letters = word.in(text);
    const std::uint64_t hash =
        letters.front() == '0' ? hashOfWord(letters.substr(std::min(letters.find_first_not_of('0'), letters.size())))
                               : word.hash;
    return (hash ^ hash >> 29) * 0xbf58476d1ce4e5b9;
}

bool isYear(std::string_view word)
{
    return (word[0] == '1' || word[0] == '2') && word.size() == 4 && std::ranges::all_of(word, ascii::isDigit);
}

// The length of the clock time ("14:05:33") or the running time ("0.0123 s", "12 ms") that the text starts with, or 0.
std::size_t lengthOfTiming(std::string_view text)
{
    const std::string_view number = text.substr(0, text.find_first_not_of("0123456789.,:"));
    if (std::ranges::count(number, ':') == 2)
        return number.size();
    const std::string_view rest = text.substr(std::min(text.find_first_not_of(' ', number.size()), text.size()));
    const std::string_view unit = rest.substr(0, std::ranges::find_if_not(rest, isInWord) - rest.begin());
    const std::size_t point = number.find_first_of(".,");
    const bool isPrecise = point != std::string_view::npos && number.size() - point > 3;
    const bool isTiming =
        unit == "ms" ||
        (isPrecise && (unit == "s" || unit.starts_with("sec") || unit.starts_with("sek") || unit.starts_with("сек")));
    return isTiming ? text.size() - rest.size() + unit.size() : 0;
}

std::uint64_t filterBit(std::uint64_t hash)
{
    return std::uint64_t{1} << (hash >> 58);
}

} // namespace

TextFingerprint::TextFingerprint(const Url& page) : m_parameters(parametersOf(page))
{
    const std::string path = percentDecoded(page.pathAndQuery());
    for (const WordHash& word : hashWords(path))
        m_addressFilter |= filterBit(m_addressWords.emplace_back(mixedHashOf(word, path)));
    std::ranges::sort(m_addressWords);
    std::ranges::sort(m_parameters, {}, &Parameter::name);
}

void TextFingerprint::addText(std::string_view utf8, const std::vector<WordHash>& words)
{
    constexpr std::size_t longestTiming = 40;
    std::size_t timingEnd = 0;
    for (const WordHash& each : words) {
        const std::string_view word = each.in(utf8);
        const std::uint64_t hash = mixedHashOf(each, utf8);
        const std::size_t at = each.start;
        if (at >= timingEnd && ascii::isDigit(word.front()))
            timingEnd = at + lengthOfTiming(utf8.substr(at, longestTiming));
        const bool isInAddress =
            (m_addressFilter & filterBit(hash)) != 0 && std::ranges::binary_search(m_addressWords, hash);
        m_sum += isInAddress || isYear(word) || at < timingEnd ? 0 : hash;
    }
}

void TextFingerprint::addEmbedded(const Url& file)
{
    // Without its folder, which a relative address takes from the page.
    const std::string_view path = file.path().substr(0, file.path().find(';'));
    Hash hash = hashOf(path.substr(path.rfind('/') + 1));
    for (const Parameter& parameter : parametersOf(file)) {
        const std::string_view value = parameter.value.value_or(parameter.name);
        const bool isHandedOn =
            std::ranges::binary_search(m_parameters, parameter.name, {}, &Parameter::name) && holdsRandomToken(value);
        if (!isSessionParameter(parameter.name) && !isHandedOn)
            hash = hashOf(value, hash);
    }
    m_sum += raw(hash);
}

} // namespace sitewalk
