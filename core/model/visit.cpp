#include "model/visit.h"

#include "base/tr.h"

namespace sitewalk {

template <>
const Vocabulary& vocabulary<Outcome>()
{
    static const Vocabulary terms{
        {Outcome::Queued, "queued", Tr::tr("Queued")},    {Outcome::Fetched, "fetched", Tr::tr("Fetched")},
        {Outcome::Blocked, "blocked", Tr::tr("Blocked")}, {Outcome::Failed, "failed", Tr::tr("Failed")},
        {Outcome::Skipped, "skipped", Tr::tr("Skipped")},
    };
    return terms;
}

template <>
const Vocabulary& vocabulary<Reason>()
{
    static const Vocabulary terms{
        {Reason::Blocked, "blocked", Tr::tr("Blocked by robots.txt")},
        {Reason::NoResponse, "no-response", Tr::tr("No response")},
        {Reason::Redirect, "redirect", Tr::tr("Redirect")},
        {Reason::ClientError, "client-error", Tr::tr("Client error")},
        {Reason::ServerError, "server-error", Tr::tr("Server error")},
        {Reason::Noindex, "noindex", Tr::tr("Noindex")},
        {Reason::Canonicalized, "canonicalized", Tr::tr("Canonicalized")},
        {Reason::Soft404, "soft-404", Tr::tr("Soft 404")},
    };
    return terms;
}

template <>
const Vocabulary& vocabulary<RedirectKind>()
{
    static const Vocabulary terms{
        {RedirectKind::HttpStatus, "status", Tr::tr("HTTP status")},
        {RedirectKind::MetaRefresh, "meta-refresh", Tr::tr("Meta refresh")},
        {RedirectKind::RefreshHeader, "refresh-header", Tr::tr("Refresh header")},
        {RedirectKind::Script, "script", Tr::tr("Script")},
    };
    return terms;
}

template <>
const Vocabulary& vocabulary<CanonicalState>()
{
    static const Vocabulary terms{
        {CanonicalState::Missing, "missing", Tr::tr("Missing")},
        {CanonicalState::Self, "self", Tr::tr("Itself")},
        {CanonicalState::Other, "other", Tr::tr("Another URL")},
        {CanonicalState::Conflicting, "conflicting", Tr::tr("Conflicting")},
        {CanonicalState::Invalid, "invalid", Tr::tr("Not a web address")},
    };
    return terms;
}

template <>
const Vocabulary& vocabulary<CanonicalSource>()
{
    static const Vocabulary terms{
        {CanonicalSource::Element, "element", Tr::tr("Link element")},
        {CanonicalSource::Header, "header", Tr::tr("Link header")},
        {CanonicalSource::Both, "both", Tr::tr("Element and header")},
    };
    return terms;
}

template <>
const Vocabulary& vocabulary<DuplicateCause>()
{
    static const Vocabulary terms{
        {DuplicateCause::IndexFile, "index-file", Tr::tr("Index file")},
        {DuplicateCause::Www, "www", Tr::tr("With and without www")},
        {DuplicateCause::Scheme, "http-https", Tr::tr("http and https")},
        {DuplicateCause::TrailingSlash, "trailing-slash", Tr::tr("Trailing slash")},
        {DuplicateCause::LetterCase, "letter-case", Tr::tr("Letter case")},
        {DuplicateCause::ParameterOrder, "parameter-order", Tr::tr("Parameter order")},
        {DuplicateCause::Other, "other", Tr::tr("Another address")},
    };
    return terms;
}

template <>
const Vocabulary& vocabulary<DuplicateKind>()
{
    static const Vocabulary terms{{DuplicateKind::Exact, "exact", Tr::tr("Exact")},
                                  {DuplicateKind::Near, "near", Tr::tr("Near")}};
    return terms;
}

} // namespace sitewalk
