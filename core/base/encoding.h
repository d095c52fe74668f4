#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sitewalk {

// A character encoding of the WHATWG Encoding Standard.
class Encoding {
public:
    struct Entry;

    Encoding(); // UTF-8
    static Encoding windows1252();
    static std::optional<Encoding> forLabel(std::string_view label);
    static std::optional<Encoding> fromBom(std::string_view bytes);

    std::string_view name() const;
    bool isUtf8() const;
    bool isUtf16() const;

    // Drops a byte order mark. Bytes that mean nothing become U+FFFD.
    std::string toUtf8(std::string_view bytes) const;
    // Characters that the encoding lacks become "%26%23NNN%3B", as in the query of a URL.
    std::string encodeForQuery(std::string_view utf8) const;

    bool operator==(const Encoding&) const = default;

private:
    explicit Encoding(const Entry* entry) : m_entry(entry) {}

    const Entry* m_entry;
};

// What an XML declaration at the very start names, unless that is UTF-16, in which it could not have been read.
std::optional<Encoding> declaredInXml(std::string_view bytes);

bool isValidUtf8(std::string_view bytes);
// UTF-8 or UTF-16, as editors save them. Nothing for a code page.
std::optional<Encoding> unicodeEncodingOf(std::string_view bytes);

// At most so many bytes, ending between two characters.
std::string_view utf8Prefix(std::string_view utf8, std::size_t maxBytes);

} // namespace sitewalk
