#pragma once

#include "model/note.h"
#include "url/url.h"

#include <optional>
#include <string_view>

namespace sitewalk {

// Resolves the links of one page under a budget. Each relative link holds a copy of its base, so a long base and many
// links would multiply to far more than the page's size.
class LinkResolver {
public:
    explicit LinkResolver(std::size_t sourceSize);

    // Nothing if the budget does not cover it. An absolute link costs nothing.
    std::optional<Reference> resolve(std::string_view href, const Url& base, const Encoding& encoding = {});
    // Set once a link has been refused.
    const std::optional<Note>& note() const { return m_note; }

private:
    std::size_t m_bytesLeft;
    std::optional<Note> m_note;
};

} // namespace sitewalk
