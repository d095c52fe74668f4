#include "base/text_diff.h"

#include <dtl/dtl.hpp>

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

std::vector<TextRun> diffWords(const QString& first, const QString& second)
{
    dtl::Diff<QString> diff(piecesOf(first + ' '), piecesOf(second + ' '));
    diff.compose();
    std::vector<TextRun> runs;
    for (const auto& [piece, edit] : diff.getSes().getSequence()) {
        const auto side = edit.type == dtl::SES_COMMON   ? TextRun::Side::Both
                          : edit.type == dtl::SES_DELETE ? TextRun::Side::First
                                                         : TextRun::Side::Second;
        if (runs.empty() || runs.back().side != side)
            runs.push_back({side});
        runs.back().text += piece;
    }
    return runs;
}

} // namespace sitewalk
