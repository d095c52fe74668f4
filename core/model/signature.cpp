#include "model/signature.h"

#include "base/ascii.h"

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

} // namespace

std::optional<Signature> signatureOf(std::string_view utf8)
{
    constexpr std::size_t bins = std::tuple_size_v<Signature>;
    std::array<std::uint64_t, bins> least;
    least.fill(UINT64_MAX);
    std::uint64_t word = 0;
    std::uint64_t before = 0;
    std::uint64_t beforeThat = 0;
    int words = 0;
    for (std::size_t at = 0; at <= utf8.size(); ++at) {
        const char c = at < utf8.size() ? ascii::lookUp<ascii::foldedInWord>(utf8[at]) : '\0';
        const bool isInWord = c != '\0';
        if (word != 0 && (!isInWord || (!ascii::isAscii(c) && startsOwnWord(utf8, at)))) {
            const std::uint64_t run = scrambled(word + before * 3 + beforeThat * 7);
            if (++words >= 3)
                least[run % bins] = std::min(least[run % bins], run / bins);
            beforeThat = std::exchange(before, std::exchange(word, 0));
        }
        if (isInWord)
            word = (word ^ static_cast<unsigned char>(c)) * 0x9e3779b97f4a7c15;
    }
    if (words < 5)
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
