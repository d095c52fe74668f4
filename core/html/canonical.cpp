#include "html/canonical.h"

namespace sitewalk {

DeclaredCanonical declaredCanonical(const std::vector<Link>& links, const Url& page)
{
    DeclaredCanonical result;
    bool conflicting = false;
    for (const Link& link : links) {
        if (link.kind != LinkKind::Canonical || link.position != LinkPosition::Head)
            continue;
        const auto source =
            link.flags.testFlag(LinkFlag::FromHttpHeader) ? CanonicalSource::Header : CanonicalSource::Element;
        result.source = result.source.value_or(source) == source ? source : CanonicalSource::Both;
        if (!link.target.url.isEmpty()) {
            conflicting = conflicting || (!result.url.isEmpty() && result.url != link.target.url);
            result.url = link.target.url;
        }
    }
    if (conflicting)
        return {CanonicalState::Conflicting, result.source};
    if (!result.url.isEmpty())
        result.state = result.url == page ? CanonicalState::Self : CanonicalState::Other;
    else if (result.source)
        result.state = CanonicalState::Invalid;
    return result;
}

} // namespace sitewalk
