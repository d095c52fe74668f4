#include "html/link_resolver.h"

#include "base/ascii.h"

namespace sitewalk {
namespace {

constexpr std::size_t copiedBytesOfAnyPage = 2 << 20;
constexpr std::size_t copiedBytesPerByte = 10;

// At most.
std::size_t bytesCopiedFrom(const Url& base, std::string_view href)
{
    href = ascii::trimmed(href);
    if (href.starts_with("//") || ascii::startsWithIgnoringCase(href, "http://") ||
        ascii::startsWithIgnoringCase(href, "https://"))
        return 0;
    return base.text().size() - (href.starts_with('/') ? base.pathAndQuery().size() : 0);
}

} // namespace

LinkResolver::LinkResolver(std::size_t sourceSize) : m_bytesLeft(copiedBytesOfAnyPage + copiedBytesPerByte * sourceSize)
{
}

std::optional<Reference> LinkResolver::resolve(std::string_view href, const Url& base, const Encoding& encoding)
{
    const std::size_t cost = bytesCopiedFrom(base, href);
    if (cost > m_bytesLeft) {
        if (!m_note)
            m_note = Note{NoteCode::BaseTooLong, QString::number(base.text().size())};
        return std::nullopt;
    }
    m_bytesLeft -= cost;
    return resolveReference(href, base, encoding);
}

} // namespace sitewalk
