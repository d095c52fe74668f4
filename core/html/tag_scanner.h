#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace sitewalk {

struct ScannedAttribute {
    std::string_view name;
    std::string_view value; // Character references are not decoded.
};

struct ScannedToken {
    enum class Kind { Text, StartTag, EndTag, RawText };

    Kind kind = Kind::Text;
    std::string_view name;   // As written. For RawText, the element that holds it.
    std::string_view source; // The whole token.

    bool is(Kind wanted, std::string_view lowerName) const;
    std::vector<ScannedAttribute> attributes(std::size_t atMost) const;
};

// Splits HTML into tags and text in one pass, without building a tree. It serves the few jobs that come before
// Gumbo or that Gumbo cannot finish. Comments and doctypes are passed over. All views point into the input.
class TagScanner {
public:
    explicit TagScanner(std::string_view html) : m_rest(html) {}

    std::optional<ScannedToken> next();
    // Of the tag that was read last. Nothing if it has unusually many.
    std::optional<std::span<const ScannedAttribute>> attributesOfTag() const;
    // Reads up to the end tag of the element just started, as browsers that run scripts do for <noscript>.
    void treatAsRawText(std::string_view element) { m_rawElement = element; }

private:
    ScannedToken takeRawText();
    std::optional<ScannedToken> takeTag();
    void skipPast(std::string_view mark, std::size_t from);
    std::string_view take(std::size_t size);

    std::string_view m_rest;
    std::string_view m_rawElement;
    std::array<ScannedAttribute, 32> m_attributes;
    std::size_t m_attributeCount = 0; // It may be more than are kept.
};

} // namespace sitewalk
