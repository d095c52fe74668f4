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

bool isValidUtf8(std::string_view bytes);

// At most so many bytes, ending between two characters.
std::string_view utf8Prefix(std::string_view utf8, std::size_t maxBytes);

} // namespace sitewalk
