#include "topics/links/subject_index.h"

#include "base/ascii.h"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <span>

namespace sitewalk {
namespace {

struct HashedWord {
    SubjectIndex::Key hash;
    std::uint32_t start;
    std::uint32_t end;
};

// It stands between two sentences or clauses. No subject runs across one that it does not have itself.
constexpr SubjectIndex::Key clauseBreak = 1;
constexpr SubjectIndex::Key lineBreak = 2;

constexpr SubjectIndex::Key mixedKey(SubjectIndex::Key before, SubjectIndex::Key next)
{
    const SubjectIndex::Key product = (before ^ next) * 0x9e3779b97f4a7c15U;
    return product ^ product >> 32;
}

// In a script without spaces, each character stands for a word.
bool isWordByItself(UChar32 character)
{
    const int breaking = u_getIntPropertyValue(character, UCHAR_LINE_BREAK);
    return breaking == U_LB_IDEOGRAPHIC || breaking == U_LB_COMPLEX_CONTEXT ||
           breaking == U_LB_CONDITIONAL_JAPANESE_STARTER;
}

SubjectIndex::Key keyOfPunctuation(UChar32 character)
{
    constexpr std::u32string_view endsOfClauses = U".,;:!?()。、，！？";
    if (character == ' ' || character == '\n')
        return character == '\n' ? lineBreak : 0;
    return endsOfClauses.find(static_cast<char32_t>(character)) == std::u32string_view::npos ? 0 : clauseBreak;
}

// An ASCII character of a word in lower case, else 0.
constexpr char foldedAscii(char c)
{
    return ascii::isLetter(c) || ascii::isDigit(c) || c == '_' ? ascii::lower(c) : '\0';
}

constexpr SubjectIndex::Key withCharacter(SubjectIndex::Key word, UChar32 character)
{
    return word * 0x100000001b3U + static_cast<std::uint32_t>(character);
}

std::vector<HashedWord> hashedWordsOf(std::string_view text)
{
    constexpr UChar32 softHyphen = 0xad;
    std::vector<HashedWord> words;
    words.reserve(text.size() / 4);
    SubjectIndex::Key word = 0;
    std::uint32_t wordStart = 0;
    for (std::uint32_t at = 0; at <= text.size();) {
        wordStart = word == 0 ? at : wordStart;
        for (; at < text.size() && ascii::lookUp<foldedAscii>(text[at]) != 0; ++at)
            word = withCharacter(word, ascii::lookUp<foldedAscii>(text[at]));
        const std::uint32_t start = at;
        UChar32 character = ' ';
        if (at == text.size() || text[at] == ' ')
            ++at;
        else // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): ICU's macro
            U8_NEXT_OR_FFFD(text.data(), at, text.size(), character);
        const bool isLetter =
            character >= 0x80 && (U_GET_GC_MASK(character) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_N_MASK)) != 0;
        if (character == softHyphen || (isLetter && !isWordByItself(character))) {
            word = isLetter ? withCharacter(word, u_foldCase(character, U_FOLD_CASE_DEFAULT)) : word;
            continue;
        }
        if (word != 0)
            words.emplace_back() = {std::exchange(word, 0), wordStart, start};
        if (const SubjectIndex::Key own = isLetter ? character : keyOfPunctuation(character); own != 0)
            words.emplace_back() = {own, start, at};
    }
    return words;
}

} // namespace

SubjectIndex::Phrase SubjectIndex::phraseOf(std::string_view text)
{
    std::vector<HashedWord> words = hashedWordsOf(text);
    while (!words.empty() && words.back().hash <= lineBreak)
        words.pop_back();
    Phrase phrase;
    for (const HashedWord& word : words) {
        phrase.prefixes.push_back(mixedKey(phrase.prefixes.empty() ? 0 : phrase.prefixes.back(), word.hash));
        phrase.letters += std::ranges::count_if(text.substr(word.start, word.end - word.start),
                                                [](char c) { return ascii::isLetter(c) || !ascii::isAscii(c); });
    }
    return phrase;
}

std::uint32_t SubjectIndex::add(const Phrase& phrase)
{
    for (const Key prefix : std::span(phrase.prefixes).subspan(1))
        m_mayBePrefix[bitOf(prefix)] = true;
    m_mayBeWhole[bitOf(phrase.prefixes.back())] = true;
    const auto next = static_cast<std::uint32_t>(m_subjects.size());
    return m_subjects[phrase.prefixes.back()] = m_subjects.value(phrase.prefixes.back(), next);
}

std::vector<SubjectIndex::Mention> SubjectIndex::find(std::string_view text) const
{
    const std::vector<HashedWord> words = hashedWordsOf(text);
    std::vector<Mention> mentions;
    for (std::size_t first = 0; first < words.size(); ++first) {
        std::optional<Mention> longest;
        std::size_t lastOfLongest = first;
        Key key = 0;
        for (std::size_t last = first; last < words.size(); ++last) {
            key = mixedKey(key, words[last].hash);
            if (last > first && !m_mayBePrefix[bitOf(key)])
                break;
            if (const auto subject = m_mayBeWhole[bitOf(key)] ? m_subjects.constFind(key) : m_subjects.constEnd();
                subject != m_subjects.constEnd()) {
                longest = {*subject, words[first].start, words[last].end};
                lastOfLongest = last;
            }
        }
        if (longest)
            mentions.push_back(*longest);
        first = lastOfLongest;
    }
    return mentions;
}

} // namespace sitewalk
