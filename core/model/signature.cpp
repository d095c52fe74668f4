#include "model/signature.h"

#include <algorithm>
#include <utility>

namespace sitewalk {
namespace {

constexpr std::uint64_t scrambled(std::uint64_t value)
{
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9;
    value = (value ^ value >> 27) * 0x94d049bb133111eb;
    return value ^ value >> 31;
}

// In scripts without spaces (Thai, Lao, Chinese, Japanese) each character counts as a word. Their UTF-8 tells them.
bool startsOwnWord(std::string_view text, std::size_t at)
{
    const auto lead = static_cast<unsigned char>(text[at]);
    return (lead >= 0xe3 && lead <= 0xe9) ||
           (lead == 0xe0 && at + 1 < text.size() && static_cast<unsigned char>(text[at + 1]) >= 0xb8);
}

bool mayHaveOwnWords(std::string_view text)
{
    return std::ranges::any_of(std::string_view("\xe0\xe3\xe4\xe5\xe6\xe7\xe8\xe9"),
                               [&](char lead) { return text.find(lead) != std::string_view::npos; });
}

} // namespace

std::optional<Signature> signatureOf(std::string_view utf8)
{
    return signatureOf(utf8, hashWords(utf8));
}

std::optional<Signature> signatureOf(std::string_view utf8, const std::vector<WordHash>& words)
{
    constexpr std::size_t bins = std::tuple_size_v<Signature>;
    std::array<std::uint64_t, bins> least;
    least.fill(UINT64_MAX);
    std::uint64_t before = 0;
    std::uint64_t beforeThat = 0;
    int count = 0;
    const auto add = [&](std::uint64_t word) {
        const std::uint64_t run = scrambled(word + before * 3 + beforeThat * 7);
        if (++count >= 3)
            least[run % bins] = std::min(least[run % bins], run / bins);
        beforeThat = std::exchange(before, word);
    };
    const bool mayNeedSplitting = mayHaveOwnWords(utf8);
    for (const WordHash& word : words) {
        const std::size_t end = word.start + word.size;
        std::size_t start = word.start;
        for (std::size_t at = start + 1; mayNeedSplitting && at < end; ++at) {
            if (startsOwnWord(utf8, at)) {
                add(hashOfWord(utf8.substr(start, at - start)));
                start = at;
            }
        }
        add(start == word.start ? word.hash : hashOfWord(utf8.substr(start, end - start)));
    }
    if (count < 5)
        return std::nullopt;
    Signature signature;
    for (std::size_t bin = 0; bin < bins; ++bin) {
        // An empty bin borrows from others, in an order that is the same for every text.
        std::size_t donor = bin;
        for (std::uint64_t attempt = 1; least[donor] == UINT64_MAX; ++attempt)
            donor = scrambled(attempt * bins + bin) % bins;
        signature[bin] = static_cast<std::uint8_t>(scrambled(least[donor] + bin));
    }
    return signature;
}

double similarity(const Signature& a, const Signature& b)
{
    int equal = 0;
    for (std::size_t bin = 0; bin < a.size(); ++bin)
        equal += a[bin] == b[bin] ? 1 : 0;
    return equal / static_cast<double>(a.size());
}

} // namespace sitewalk
