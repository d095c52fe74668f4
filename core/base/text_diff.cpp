#include "base/text_diff.h"

#include <QHash>

#include <algorithm>
#include <utility>

namespace sitewalk {
namespace {

constexpr std::size_t mostWordsCompared = 10'000;

// Each keeps the space after it. In scripts without spaces a character serves as a word.
std::vector<QString> piecesOf(const QString& text)
{
    std::vector<QString> pieces(1);
    for (qsizetype at = 0; at < text.size() && pieces.size() <= mostWordsCompared; ++at) {
        pieces.back() += text[at];
        if (text[at].isSpace() || (text[at].unicode() >= 0x2e80 && !text[at].isHighSurrogate()))
            pieces.emplace_back();
    }
    return pieces;
}

} // namespace

// By the longest common subsequence. Debian's dtl would do, but Clang cannot compile it.
std::vector<TextRun> diffWords(const QString& first, const QString& second)
{
    const std::vector<QString> a = piecesOf(first + ' ');
    const std::vector<QString> b = piecesOf(second + ' ');
    std::vector<std::size_t> hashesOfB(b.size());
    std::ranges::transform(b, hashesOfB.begin(), [](const QString& piece) { return qHash(piece); });

    std::vector<bool> dropsFirst(a.size() * b.size());
    std::vector<int> lengths(b.size() + 1);
    for (std::size_t i = a.size(); i-- > 0;) {
        const std::size_t hash = qHash(a[i]);
        int diagonal = 0;
        for (std::size_t j = b.size(); j-- > 0;) {
            dropsFirst[i * b.size() + j] = lengths[j] >= lengths[j + 1];
            diagonal =
                std::exchange(lengths[j], hash == hashesOfB[j] ? diagonal + 1 : std::max(lengths[j], lengths[j + 1]));
        }
    }

    std::vector<TextRun> runs;
    for (std::size_t i = 0, j = 0; i < a.size() || j < b.size();) {
        using enum TextRun::Side;
        const auto side = i == a.size()                  ? Second
                          : j == b.size()                ? First
                          : a[i] == b[j]                 ? Both
                          : dropsFirst[i * b.size() + j] ? First
                                                         : Second;
        if (runs.empty() || runs.back().side != side)
            runs.push_back({side});
        runs.back().text += side == Second ? b[j] : a[i];
        i += side == Second ? 0 : 1;
        j += side == First ? 0 : 1;
    }
    return runs;
}

} // namespace sitewalk
