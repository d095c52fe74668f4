#include "base/word_hashes.h"

#include "base/ascii.h"

#include <QtEndian>

#include <memory>

// A loop that ends with each word would mispredict that end, which costs more than the hashing. So the words' edges are
// found first, and each is then hashed in blocks of eight bytes.
namespace sitewalk {
namespace {

constexpr std::size_t bytesOfBlock = sizeof(std::uint64_t);

std::uint64_t withByte(std::uint64_t hash, unsigned char byte)
{
    return (hash ^ byte) * 0x9e3779b97f4a7c15;
}

// Setting this bit of an ASCII letter or digit puts it in lower case.
std::uint64_t loweredBlockAt(const char* bytes)
{
    const auto block = qFromLittleEndian<std::uint64_t>(bytes);
    return block | (~block & 0x8080808080808080) >> 2;
}

std::uint64_t withBlock(std::uint64_t hash, std::uint64_t block)
{
#pragma GCC unroll 8
    for (std::size_t byte = 0; byte < bytesOfBlock; ++byte)
        hash = withByte(hash, static_cast<unsigned char>(block >> 8 * byte));
    return hash;
}

// Zero bytes before a word leave its hash as it is, so the first block is filled up with those.
std::uint64_t hashInBlocks(std::string_view text, std::size_t start, std::size_t end)
{
    const std::size_t filling = (start - end) % bytesOfBlock;
    if (text.size() - start < bytesOfBlock)
        return hashOfWord(text.substr(start, end - start));
    std::uint64_t hash = withBlock(0, loweredBlockAt(&text[start]) << 8 * filling);
    for (std::size_t at = start + bytesOfBlock - filling; at < end; at += bytesOfBlock)
        hash = withBlock(hash, loweredBlockAt(&text[at]));
    return hash;
}

} // namespace

std::uint64_t hashOfWord(std::string_view word)
{
    std::uint64_t hash = 0;
    for (const char c : word)
        hash = withByte(hash, ascii::lower(c));
    return hash;
}

std::vector<WordHash> hashWords(std::string_view text)
{
    const auto edges = std::make_unique_for_overwrite<std::uint32_t[]>(text.size() + 1);
    std::size_t count = 0; // Odd within a word.
    std::size_t wasInWord = 0;
#pragma GCC unroll 4
    for (std::uint32_t at = 0; at < text.size(); ++at) {
        const std::size_t isInWord = ascii::lookUp<ascii::foldedInWord>(text[at]) != '\0' ? 1 : 0;
        edges[count] = at;
        count += isInWord ^ wasInWord;
        wasInWord = isInWord;
    }
    edges[count] = static_cast<std::uint32_t>(text.size());

    std::vector<WordHash> words((count + 1) / 2);
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::uint32_t start = edges[2 * index];
        const std::uint32_t end = edges[2 * index + 1];
        words[index] = {hashInBlocks(text, start, end), start, end - start};
    }
    return words;
}

} // namespace sitewalk
