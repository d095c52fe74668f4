#include "url/url.h"

#include "base/ascii.h"
#include "url/host.h"
#include "url/percent.h"

namespace sitewalk {
namespace {

constexpr bool isSlash(char c)
{
    return c == '/' || c == '\\';
}

std::size_t findSlash(std::string_view text)
{
    return std::ranges::find_if(text, isSlash) - text.begin();
}

// The buffer is used only if there are any in the middle.
std::string_view withoutIgnoredCharacters(std::string_view input, std::string& buffer)
{
    const auto isControlOrSpace = [](char c) { return static_cast<unsigned char>(c) <= ' '; };
    while (!input.empty() && isControlOrSpace(input.front()))
        input.remove_prefix(1);
    while (!input.empty() && isControlOrSpace(input.back()))
        input.remove_suffix(1);
    if (std::ranges::none_of(input, isControlOrSpace))
        return input;
    buffer = input;
    std::erase_if(buffer, [](char c) { return c == '\t' || c == '\n' || c == '\r'; });
    return buffer;
}

// Empty if the reference is relative.
std::string_view leadingScheme(std::string_view text)
{
    if (text.empty() || !ascii::isLetter(text.front()))
        return {};
    const auto end = std::ranges::find_if_not(
        text, [](char c) { return ascii::isLetter(c) || ascii::isDigit(c) || c == '+' || c == '-' || c == '.'; });
    return end != text.end() && *end == ':' ? text.substr(0, end - text.begin()) : std::string_view();
}

// Cuts the text at the first mark and returns what was cut off, from the mark on.
std::string_view cutAt(std::string_view& text, char mark)
{
    const std::string_view tail = text.substr(std::min(text.find(mark), text.size()));
    text.remove_suffix(tail.size());
    return tail;
}

// 1 for ".", 2 for "..", however they are escaped; else 0.
int dotsInSegment(std::string_view segment)
{
    int dots = 0;
    for (; !segment.empty() && dots < 2; ++dots) {
        if (segment.front() == '.')
            segment.remove_prefix(1);
        else if (ascii::startsWithIgnoringCase(segment, "%2e"))
            segment.remove_prefix(3);
        else
            return 0;
    }
    return segment.empty() ? dots : 0;
}

} // namespace

// Writes a URL from left to right.
class UrlBuilder {
public:
    bool startWithAuthority(std::string_view scheme, std::string_view authority)
    {
        std::string& text = m_url.m_text;
        text = ascii::lowered(scheme) + "://";
        if (const std::size_t at = authority.rfind('@'); at != std::string_view::npos) {
            appendUserInfo(authority.substr(0, at));
            authority.remove_prefix(at + 1);
        }
        const std::size_t colon = authority.find(':', authority.starts_with('[') ? authority.find(']') : 0);
        const auto host = canonicalHost(authority.substr(0, colon));
        if (!host)
            return false;
        m_url.m_hostStart = size();
        text += *host;
        m_url.m_hostEnd = size();
        if (colon != std::string_view::npos && colon + 1 < authority.size()) {
            const auto port = ascii::toNumber<std::uint16_t>(authority.substr(colon + 1));
            if (!port)
                return false;
            if (*port != (m_url.isHttps() ? 443 : 80))
                text += ':' + std::to_string(*port);
        }
        m_url.m_pathStart = size();
        text += '/';
        return true;
    }

    // Starts with the authority of base and the given path.
    void startWithBase(const Url& base, std::string_view path, std::size_t moreToCome)
    {
        m_url.m_text.reserve(base.m_pathStart + path.size() + moreToCome);
        m_url.m_text.append(base.m_text, 0, base.m_pathStart).append(path);
        m_url.m_hostStart = base.m_hostStart;
        m_url.m_hostEnd = base.m_hostEnd;
        m_url.m_pathStart = base.m_pathStart;
    }

    // The path so far ends in a slash.
    void appendSegments(std::string_view path)
    {
        std::string& text = m_url.m_text;
        for (bool last = false; !last;) {
            const std::string_view segment = path.substr(0, findSlash(path));
            last = segment.size() == path.size();
            path.remove_prefix(segment.size() + (last ? 0 : 1));
            const int dots = dotsInSegment(segment);
            if (dots == 0) {
                appendEscaped(text, segment, EscapeSet::Path);
                if (!last)
                    text += '/';
            } else if (dots == 2 && size() > m_url.m_pathStart + 1) {
                text.resize(text.rfind('/', text.size() - 2) + 1);
            }
        }
    }

    // The query includes its "?".
    Url finish(std::string_view query, const Encoding& encoding)
    {
        m_url.m_queryStart = size();
        if (std::ranges::all_of(query, ascii::isAscii))
            appendEscaped(m_url.m_text, query, EscapeSet::Query);
        else
            appendEscaped(m_url.m_text, encoding.encodeForQuery(query), EscapeSet::Query);
        return std::move(m_url);
    }

private:
    std::uint32_t size() const { return static_cast<std::uint32_t>(m_url.m_text.size()); }

    void appendUserInfo(std::string_view name)
    {
        const std::string_view password = cutAt(name, ':');
        appendEscaped(m_url.m_text, name, EscapeSet::UserInfo);
        if (password.size() > 1) {
            m_url.m_text += ':';
            appendEscaped(m_url.m_text, password.substr(1), EscapeSet::UserInfo);
        }
        if (!name.empty() || password.size() > 1)
            m_url.m_text += '@';
    }

    Url m_url;
};

Reference resolveReference(std::string_view input, const Url& base, const Encoding& encoding)
{
    std::string buffer;
    const std::string_view cleaned = withoutIgnoredCharacters(input, buffer);
    std::string_view text = cleaned;
    const std::string_view scheme = leadingScheme(text);
    if (!scheme.empty()) {
        if (!ascii::equalsIgnoringCase(scheme, "http") && !ascii::equalsIgnoringCase(scheme, "https"))
            return {.kind = Reference::Kind::OtherScheme,
                    .rest = ascii::lowered(scheme).append(cleaned.substr(scheme.size()))};
        text.remove_prefix(scheme.size() + 1);
    } else if (base.isEmpty()) {
        return {.rest = std::string(cleaned)};
    }
    const std::string_view fragment = cutAt(text, '#');
    std::string_view query = cutAt(text, '?');

    UrlBuilder builder;
    const bool isRelative = !base.isEmpty() && (scheme.empty() || ascii::equalsIgnoringCase(scheme, base.scheme()));
    if (!isRelative || (text.size() >= 2 && isSlash(text[0]) && isSlash(text[1]))) {
        text.remove_prefix(std::ranges::find_if_not(text, isSlash) - text.begin());
        const std::size_t authorityEnd = findSlash(text);
        if (!builder.startWithAuthority(scheme.empty() ? base.scheme() : scheme, text.substr(0, authorityEnd)))
            return {.rest = std::string(cleaned)};
        builder.appendSegments(text.substr(std::min(authorityEnd + 1, text.size())));
    } else if (text.empty()) {
        builder.startWithBase(base, base.path(), cleaned.size());
        if (query.empty())
            query = base.pathAndQuery().substr(base.path().size());
    } else {
        const bool fromRoot = isSlash(text.front());
        builder.startWithBase(base, fromRoot ? "/" : base.folder(), cleaned.size());
        builder.appendSegments(text.substr(fromRoot ? 1 : 0));
    }
    Reference result{.kind = Reference::Kind::Web, .url = builder.finish(query, encoding)};
    appendEscaped(result.rest, fragment, EscapeSet::Fragment);
    return result;
}

std::optional<Url> Url::parse(std::string_view absolute)
{
    return Url().resolve(absolute);
}

std::optional<Url> Url::resolve(std::string_view reference) const
{
    Reference result = resolveReference(reference, *this);
    return result.kind == Reference::Kind::Web ? std::optional(std::move(result.url)) : std::nullopt;
}

std::string_view Url::userInfo() const
{
    const std::size_t start = scheme().size() + 3;
    return m_hostStart > start ? part(start, m_hostStart - 1) : std::string_view();
}

std::uint16_t Url::port() const
{
    if (m_pathStart == m_hostEnd)
        return isHttps() ? 443 : 80;
    return ascii::toNumber<std::uint16_t>(part(m_hostEnd + 1, m_pathStart)).value_or(0);
}

std::string Url::origin() const
{
    return std::string(scheme()).append("://").append(hostAndPort());
}

std::string_view Url::query() const
{
    return m_queryStart < m_text.size() ? part(m_queryStart + 1, m_text.size()) : std::string_view();
}

std::string Url::identity() const
{
    return withEscapesIn(EscapeCase::Upper, m_text);
}

bool Url::operator==(const Url& other) const
{
    return equalsIgnoringEscapeCase(m_text, other.m_text);
}

Url Url::withoutUserInfo() const
{
    return userInfo().empty() ? *this : parse(origin().append(pathAndQuery())).value_or(*this);
}

} // namespace sitewalk
