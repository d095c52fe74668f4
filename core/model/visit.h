#pragma once

#include "model/headers.h"
#include "model/image.h"
#include "model/note.h"
#include "model/page.h"

#include <QByteArray>
#include <QDateTime>
#include <QFlags>

#include <chrono>
#include <memory>

namespace sitewalk {

enum class Outcome { Queued = 0, Fetched = 1, Blocked = 2, Failed = 3, Skipped = 4 };

// Why a URL cannot be indexed.
enum class Reason {
    Blocked = 1,
    NoResponse = 2,
    Redirect = 3,
    ClientError = 4,
    ServerError = 5,
    Noindex = 6,
    Canonicalized = 7,
    Soft404 = 8
};

enum class RedirectKind { HttpStatus = 1, MetaRefresh = 2, RefreshHeader = 3, Script = 4 };
enum class CanonicalState { Missing = 0, Self = 1, Other = 2, Conflicting = 3, Invalid = 4 };
enum class CanonicalSource { Element = 1, Header = 2, Both = 3 };
// What engines do not all take alike.
enum class CanonicalQuirk {
    OutsideHead = 1, // A canonical to another URL stands in the body.
    Qualified = 2,   // Each one in the head has hreflang, lang, media or type.
};
using CanonicalQuirks = QFlags<CanonicalQuirk>;

// How a duplicate's address differs from its group's representative. Several can apply.
enum class DuplicateCause {
    IndexFile = 1,
    Www = 2,
    Scheme = 4,
    TrailingSlash = 8,
    LetterCase = 16,
    ParameterOrder = 32,
    Other = 64,
};

enum class DuplicateKind { Exact = 0, Near = 1 };

template <>
const EnumLabels& enumLabels<Outcome>();
template <>
const EnumLabels& enumLabels<Reason>();
template <>
const EnumLabels& enumLabels<RedirectKind>();
template <>
const EnumLabels& enumLabels<CanonicalState>();
template <>
const EnumLabels& enumLabels<CanonicalSource>();
template <>
const EnumLabels& enumLabels<DuplicateCause>();
template <>
const EnumLabels& enumLabels<DuplicateKind>();

struct RobotsRuleHit {
    int line = 0;
    QString rule;
};

struct Body {
    Hash hash = Hash::None; // Of the bytes before compression.
    QByteArray zstd;
};

// What a rendered page was before its scripts ran.
struct Rendering {
    PageFacts rawPage;
    std::optional<Body> rawBody;
    QByteArray screenshot;
};

// What one crawl learnt about one URL, apart from the other URLs that it points to.
struct Visit {
    Outcome outcome = Outcome::Queued;
    std::optional<Note> note;
    std::optional<Reason> reason;
    std::optional<RobotsRuleHit> robots;

    std::optional<int> status;
    Headers headers;
    std::optional<std::int64_t> size;     // After Content-Encoding is undone.
    std::optional<std::int64_t> wireSize; // As transferred.
    std::optional<std::chrono::milliseconds> responseTime;
    QDateTime fetchedAt;
    bool http2 = false;

    std::optional<RedirectKind> redirectKind;
    bool redirectIsTemporary = false;
    std::optional<CanonicalState> canonicalState;
    std::optional<CanonicalSource> canonicalSource;
    CanonicalQuirks canonicalQuirks;
    std::vector<Directive> directives;

    std::optional<PageFacts> page;
    std::optional<PageFacts> document; // Of a PDF or an office file. The body then holds its text.
    std::optional<ImageHeader> image;
    std::optional<Body> body;
    std::shared_ptr<const Rendering> rendering; // The page and the body above are then the rendered ones.
};

constexpr bool isSuccess(int status)
{
    return status >= 200 && status < 300;
}

constexpr bool isRedirectStatus(int status)
{
    return status == 301 || status == 302 || status == 303 || status == 307 || status == 308;
}

} // namespace sitewalk
