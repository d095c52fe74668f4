#pragma once

#include "base/encoding.h"

#include <QString>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sitewalk {

// An http or https URL as the WHATWG URL Standard serialises it, without its fragment.
class Url {
public:
    Url() = default; // No URL: every part is empty.
    static std::optional<Url> parse(std::string_view absolute);
    std::optional<Url> resolve(std::string_view reference) const;

    const std::string& text() const { return m_text; }
    QString toString() const { return QString::fromLatin1(m_text.data(), static_cast<qsizetype>(m_text.size())); }
    bool isEmpty() const { return m_text.empty(); }

    bool isHttps() const { return m_text.starts_with("https"); }
    std::string_view scheme() const { return isHttps() ? "https" : "http"; }
    std::string_view userInfo() const; // "name:password", still escaped
    std::string_view host() const { return part(m_hostStart, m_hostEnd); }
    std::string_view hostAndPort() const { return part(m_hostStart, m_pathStart); } // No default port.
    std::uint16_t port() const;
    std::string origin() const;
    std::string_view path() const { return part(m_pathStart, m_queryStart); }
    std::string_view folder() const { return path().substr(0, path().rfind('/') + 1); }
    std::string_view query() const; // Without its "?".
    std::string_view pathAndQuery() const { return part(m_pathStart, m_text.size()); }

    Url withoutUserInfo() const;

    // The same for all spellings of one URL. Requests and reports use the text.
    std::string identity() const;
    bool operator==(const Url& other) const;

private:
    friend class UrlBuilder;

    std::string_view part(std::size_t from, std::size_t to) const
    {
        return std::string_view(m_text).substr(from, to - from);
    }

    std::string m_text;
    std::uint32_t m_hostStart = 0;
    std::uint32_t m_hostEnd = 0;
    std::uint32_t m_pathStart = 0;
    std::uint32_t m_queryStart = 0;
};

// What an href means.
struct Reference {
    enum class Kind { Web, OtherScheme, Invalid };

    Kind kind = Kind::Invalid;
    Url url; // Empty unless the kind is Web.
    // What the URL does not hold: "#fragment" for Web, otherwise the reference as written.
    std::string rest;

    std::string href() const { return url.text() + rest; }
};

// base may be empty. The encoding is the document's, which browsers use for the query.
Reference resolveReference(std::string_view input, const Url& base, const Encoding& encoding = {});

} // namespace sitewalk
