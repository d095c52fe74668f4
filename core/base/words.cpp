#include "base/words.h"

#include "base/ascii.h"

#include <unicode/ubrk.h>
#include <unicode/uchar.h>
#include <unicode/utext.h>
#include <unicode/utf8.h>

#include <optional>
#include <utility>

namespace sitewalk {
namespace {

bool isWrittenWithoutSpaces(UChar32 character)
{
    const int lineBreak = character < 0xe00 ? U_LB_UNKNOWN : u_getIntPropertyValue(character, UCHAR_LINE_BREAK);
    return lineBreak == U_LB_IDEOGRAPHIC || lineBreak == U_LB_COMPLEX_CONTEXT;
}

int countByDictionary(std::string_view utf8)
{
    UErrorCode error = U_ZERO_ERROR;
    thread_local const icu::LocalUBreakIteratorPointer breaks(ubrk_open(UBRK_WORD, "", nullptr, 0, &error));
    const icu::LocalUTextPointer text(utext_openUTF8(nullptr, utf8.data(), static_cast<int64_t>(utf8.size()), &error));
    if (breaks.isNull() || U_FAILURE(error))
        return 1;
    ubrk_setUText(breaks.getAlias(), text.getAlias(), &error);
    int count = 0;
    while (ubrk_next(breaks.getAlias()) != UBRK_DONE)
        count += ubrk_getRuleStatus(breaks.getAlias()) >= UBRK_WORD_NONE_LIMIT ? 1 : 0;
    return count;
}

int countBeyondAscii(std::string_view utf8)
{
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(utf8.data());
    const auto size = static_cast<std::int32_t>(utf8.size());
    int count = 0;
    for (std::int32_t at = 0; at < size;) {
        const std::int32_t start = at;
        bool isWord = false;
        bool needsDictionary = false;
        while (at < size) {
            UChar32 character = 0;
            U8_NEXT_OR_FFFD(bytes, at, size, character); // NOLINT(bugprone-inc-dec-in-conditions)
            if (character >= 0x80 && u_isUWhiteSpace(character))
                break;
            isWord = isWord || u_isalnum(character);
            needsDictionary = needsDictionary || isWrittenWithoutSpaces(character);
        }
        if (isWord)
            count += needsDictionary ? countByDictionary(utf8.substr(start, at - start)) : 1;
    }
    return count;
}

constexpr std::size_t bytesOfPlainRun = 32;

// As 1 or 0.
constexpr unsigned char isWithin(unsigned char c, unsigned char first, unsigned char last)
{
    return static_cast<unsigned char>(static_cast<unsigned char>(c - first) <= last - first);
}

// The words that begin after the first byte, if all is ASCII and no punctuation follows a space. It has no branch, so
// that the compiler can test many bytes at a time.
std::optional<int> countInPlainRun(const char* text)
{
    unsigned char starts = 0;
    unsigned char isIrregular = 0;
    for (std::size_t at = 0; at < bytesOfPlainRun; ++at) {
        const auto c = static_cast<unsigned char>(text[at + 1]);
        const unsigned char followsSpace = isWithin(text[at], ' ', ' ');
        const unsigned char makesWord = isWithin(c | 0x20, 'a', 'z') | isWithin(c, '0', '9');
        starts += followsSpace & makesWord;
        isIrregular |= (followsSpace & (makesWord ^ 1)) | (isWithin(c, ' ', '~') ^ 1);
    }
    return isIrregular == 0 ? std::optional<int>(starts) : std::nullopt;
}

} // namespace

int countWords(std::string_view utf8)
{
    int count = 0;
    bool isInWord = false;
    for (std::size_t at = 0; at < utf8.size();) {
        const bool mayBePlain = at > 0 && utf8.size() - at >= bytesOfPlainRun && (isInWord || utf8[at - 1] == ' ');
        if (const auto words = mayBePlain ? countInPlainRun(&utf8[at - 1]) : std::nullopt) {
            count += *words;
            at += bytesOfPlainRun;
            isInWord = utf8[at - 1] != ' ';
            continue;
        }
        // Without a branch at the end of each word, which would mostly be mispredicted.
        const std::size_t end = std::min(at + bytesOfPlainRun, utf8.size());
        for (; at < end && ascii::isAscii(utf8[at]); ++at) {
            const bool makesWord = ascii::lookUp<ascii::foldedInWord>(utf8[at]) != '\0';
            count += static_cast<int>(makesWord) & static_cast<int>(!isInWord);
            isInWord = ((static_cast<int>(isInWord) | static_cast<int>(makesWord)) &
                        static_cast<int>(!ascii::isSpace(utf8[at]))) != 0;
        }
        if (at == end)
            continue;
        std::size_t start = at;
        while (start > 0 && !ascii::isSpace(utf8[start - 1]))
            --start;
        at = std::find_if(utf8.begin() + at, utf8.end(), ascii::isSpace) - utf8.begin();
        count += countBeyondAscii(utf8.substr(start, at - start)) - (std::exchange(isInWord, false) ? 1 : 0);
    }
    return count;
}

} // namespace sitewalk
