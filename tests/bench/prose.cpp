#include "bench/prose.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <random>
#include <string_view>
#include <vector>

namespace sitewalk::bench {
namespace {

constexpr std::uint64_t vocabularySize = 20'000;

// Of a fixed size, so that copying one is a single move.
struct VocabularyWord {
    std::array<char, 15> letters = {};
    std::uint8_t length = 0;
};

std::vector<VocabularyWord> makeVocabulary()
{
    constexpr std::array<std::string_view, 2> consonantsAndVowels = {"tnsrhldcmfpgwbvk", "eeaaoiu"};
    std::minstd_rand random; // NOLINT(bugprone-random-generator-seed): every run has to get the same words.
    std::vector<VocabularyWord> words(vocabularySize);
    for (std::size_t rank = 0; rank < words.size(); ++rank) {
        VocabularyWord& word = words[rank];
        word.length = rank < 200 ? 2 + random() % 3 : 4 + random() % 7;
        for (std::size_t place = 0; place < word.length; ++place) {
            const std::string_view choice = consonantsAndVowels[(rank + place) % 2];
            word.letters[place] = choice[random() % choice.size()];
        }
    }
    return words;
}

} // namespace

Prose::Prose(int purpose, std::uint64_t subject) : m_state(subject << 8 | static_cast<std::uint64_t>(purpose))
{
    m_state = next();
}

// SplitMix64. Seeding one of the standard library's better engines would take longer than writing the page.
std::uint64_t Prose::next()
{
    std::uint64_t bits = m_state += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

int Prose::below(int limit)
{
    return static_cast<int>(next() % static_cast<std::uint64_t>(limit));
}

void Prose::appendWords(QByteArray& text, int count, char separator)
{
    static const std::vector<VocabularyWord> vocabulary = makeVocabulary();
    const qsizetype start = text.size();
    text.resize(start + count * qsizetype(sizeof(VocabularyWord)));
    char* end = text.data() + start;
    for (int written = 0; written < count; ++written) {
        // The square of a random share: few words are common and many are rare, as in a language.
        const std::uint64_t share = next() >> 44;
        const VocabularyWord& word = vocabulary[share * share * vocabularySize >> 40];
        std::memcpy(end, &word, sizeof word);
        end += word.length;
        *end++ = separator;
    }
    text.resize(std::max<qsizetype>(start, end - 1 - text.constData()));
}

void Prose::appendSentences(QByteArray& text, int words)
{
    while (words > 0) {
        const int length = 8 + below(16);
        const qsizetype start = text.size();
        appendWords(text, length);
        text[start] = static_cast<char>(text[start] - 'a' + 'A');
        text += ". ";
        words -= length;
    }
}

} // namespace sitewalk::bench
