#include "topics/links/subject_index.h"

#include "base/ascii.h"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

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

std::vector<HashedWord> hashedWordsOf(std::string_view text)
{
    std::vector<HashedWord> words;
    words.reserve(text.size() / 5);
    HashedWord word{};
    const auto endWord = [&](std::uint32_t end) {
        if (word.hash != 0)
            words.push_back({std::exchange(word.hash, 0), word.start, end});
    };
    for (std::uint32_t at = 0; at < text.size();) {
        const std::uint32_t start = at;
        UChar32 character = 0;
        U8_NEXT_OR_FFFD(text.data(), at, text.size(), character); // NOLINT(bugprone-inc-dec-in-conditions): ICU's macro
        const bool isAscii = character < 0x80;
        const char byte = text[start];
        if (isAscii ? ascii::isLetter(byte) || ascii::isDigit(byte) || byte == '_'
                    : (U_GET_GC_MASK(character) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_N_MASK)) != 0) {
            const bool isAlone = !isAscii && isWordByItself(character);
            if (isAlone)
                endWord(start);
            word.start = word.hash == 0 ? start : word.start;
            word.hash = word.hash * 0x100000001b3U +
                        static_cast<std::uint32_t>(isAscii ? byte | 0x20 : u_foldCase(character, U_FOLD_CASE_DEFAULT));
            if (isAlone)
                endWord(at);
        } else if (character != 0xad) { // A soft hyphen.
            endWord(start);
            if (byte == '\n')
                words.push_back({lineBreak, start, at});
            else if (byte != ' ' && std::u32string_view(U".,;:!?()。、，！？").find(static_cast<char32_t>(character)) !=
                                        std::u32string_view::npos)
                words.push_back({clauseBreak, start, at});
        }
    }
    endWord(static_cast<std::uint32_t>(text.size()));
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
    for (const Key prefix : phrase.prefixes)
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
            if (!m_mayBePrefix[bitOf(key)])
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
