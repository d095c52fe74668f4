#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sitewalk {

// A reference without its semicolon is read differently in the two.
enum class CharacterPlace { Text, Attribute };

// Whether a parser passes it on as it is written.
bool needsNoDecoding(std::string_view utf8);

// Decodes the texts of one page.
class CharacterDecoder {
public:
    // The text as a parser would pass it on, with references decoded and carriage returns made line breaks. It is valid
    // until the next call. Nothing if it holds what a parser replaces, such as a control character, or an odd
    // reference.
    std::optional<std::string_view> decode(std::string_view utf8, CharacterPlace place);

private:
    bool appendReference(std::string_view reference, CharacterPlace place);

    std::string m_decoded;
    int m_newReferences = 0;
};

} // namespace sitewalk
