#include "html/folded_text.h"

#include "base/ascii.h"
#include "base/encoding.h"

namespace sitewalk {
namespace {

// In blocks of one size and without a branch, so that the compiler can test a block at a time.
bool isFolded(std::string_view text)
{
    constexpr std::size_t block = 16;
    const auto needsFolding = [](unsigned char c, unsigned char next) {
        return (c < ' ') | ((c == ' ') & (next == ' '));
    };
    unsigned char found = 0;
    for (; text.size() > block; text.remove_prefix(block)) {
        for (std::size_t at = 0; at < block; ++at)
            found |= needsFolding(text[at], text[at + 1]);
    }
    for (std::size_t at = 0; at < text.size(); ++at)
        found |= needsFolding(text[at], at + 1 < text.size() ? text[at + 1] : 0);
    return found == 0;
}

} // namespace

void appendFolded(std::string& out, std::string_view text)
{
    const std::size_t start = out.size();
    bool afterSpace = out.empty() || out.back() == ' ';
    if (isFolded(text)) {
        out += text.substr(afterSpace && text.starts_with(' ') ? 1 : 0);
        return;
    }
    out.resize(start + text.size());
    char* next = out.data() + start;
    for (const char c : text) {
        const bool isSpace = ascii::isSpace(c);
        *next = isSpace ? ' ' : c;
        next += isSpace && afterSpace ? 0 : 1;
        afterSpace = isSpace;
    }
    out.resize(next - out.data());
}

std::string foldedText(std::string_view text, std::size_t maxBytes)
{
    std::string result;
    for (; !text.empty() && result.size() <= maxBytes; text.remove_prefix(std::min(text.size(), maxBytes)))
        appendFolded(result, text.substr(0, maxBytes));
    return std::string(ascii::trimmed(utf8Prefix(result, maxBytes)));
}

} // namespace sitewalk
