#include "html/canonical.h"

namespace sitewalk {

DeclaredCanonical declaredCanonical(const std::vector<Link>& links, const Url& page)
{
    DeclaredCanonical result;
    bool conflicting = false;
    bool hasPlainOne = false;
    for (const Link& link : links) {
        if (link.kind != LinkKind::Canonical)
            continue;
        if (link.position != LinkPosition::Head) {
            if (link.target.url != page)
                result.quirks |= CanonicalQuirk::OutsideHead;
            continue;
        }
        hasPlainOne = hasPlainOne || !link.flags.testFlag(LinkFlag::Qualified);
        const auto source =
            link.flags.testFlag(LinkFlag::FromHttpHeader) ? CanonicalSource::Header : CanonicalSource::Element;
        result.source = result.source.value_or(source) == source ? source : CanonicalSource::Both;
        if (!link.target.url.isEmpty()) {
            conflicting = conflicting || (!result.url.isEmpty() && result.url != link.target.url);
            result.url = link.target.url;
        }
    }
    result.quirks.setFlag(CanonicalQuirk::Qualified, result.source && !hasPlainOne);
    if (conflicting)
        return {CanonicalState::Conflicting, result.source, {}, result.quirks};
    if (!result.url.isEmpty())
        result.state = result.url == page ? CanonicalState::Self : CanonicalState::Other;
    else if (result.source)
        result.state = CanonicalState::Invalid;
    return result;
}

} // namespace sitewalk
