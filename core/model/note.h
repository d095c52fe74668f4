#pragma once

#include "base/enum_labels.h"
#include "base/enum_sets.h"

namespace sitewalk {

enum class NoteCode {
    None = 0,

    // Why a URL failed.
    HostNotFound = 1,
    ConnectionRefused = 2,
    ConnectionClosed = 3,
    TimedOut = 4,
    BadCertificate = 5,
    TlsFailed = 6,
    NetworkFailed = 7,
    MalformedReply = 8,
    BodyCutShort = 9,
    BodyUndecodable = 10,
    ZstdWindowTooLarge = 11,
    ProxyUnreachable = 12,

    // Why a URL was not requested.
    Nofollow = 30,
    ExternalNotChecked = 31,
    PastDepthLimit = 32,
    PastUrlLimit = 33,
    Excluded = 34,
    NotIncluded = 35,
    OutsideFolder = 36,
    Stopped = 37,
    RobotsUnreadable = 38,
    UrlTooLong = 39,
    TooManyRedirects = 40,
    Unsendable = 41,
    PrivateAddress = 42,
    ActingLink = 43,
    SignOutLink = 44,
    Trap = 45,
    ShutOut = 46,
    HostAskedToWait = 47,

    // What to know of a URL that was fetched.
    BodyTooLarge = 60,
    TooManyLinks = 61,
    MarkupSimplified = 62,
    MarkupUnreadable = 63,
    RedirectWithoutTarget = 64,
    RedirectToNonWeb = 65,
    NeedsCookies = 66,
    Challenged = 67,
    RateLimited = 68,
    LateRefresh = 69,
    CrawlerRefused = 70,
    DocumentDamaged = 71,
    DocumentLocked = 72,
    DocumentTooLarge = 73,
    DocumentToolMissing = 74,
    DocumentTooSlow = 75,
    RenderHung = 76,
    RenderCrashed = 77,
    BaseTooLong = 78,
    DocumentTooComplex = 79,
    DocumentTextCut = 80,

    // What came of a file that Sitewalk asked for itself.
    FileRead = 90,
    FileAbsent = 91,
    RobotsReplaced = 92,
    SitemapRead = 93,
    SitemapIndexRead = 94,
    SitemapOfOtherSite = 95,
    SitemapDamaged = 96,
    SitemapBlocked = 97,
    NotASitemap = 98,
    TooManySitemaps = 99,
    SitemapWithoutNamespace = 100,
    SitemapWithRelativeUrls = 101,

    // What a site check found.
    LeadsHome = 120,
    LeadsHomeTemporarily = 121,
    Mirror = 122,
    MirrorWithCanonical = 123,
    OtherContent = 124,
    AnswersWithError = 125,
    LeadsToLoop = 126,
    AnswersWithServerError = 127,
    ProbeBlocked = 128,
    HeadAgrees = 129,
    HeadDiffers = 130,
    MissingIsReported = 131,
    MissingIsServed = 132,
    MissingIsRedirected = 133,
    MissingIsOtherError = 134,
    ConditionalAnswered = 135,
    ConditionalIgnored = 136,
    NoValidators = 137,
    CertificateValid = 138,
    CertificateExpiresSoon = 139,
    CertificateExpired = 140,
    FaviconUsable = 141,
    FaviconMissing = 142,
    FaviconBlocked = 143,
    FaviconNotImage = 144,
    FaviconFormat = 145,
    FaviconNotSquare = 146,
    FaviconOddSize = 147,
    FaviconAnimated = 148,
    FaviconTooHeavy = 149,

    // Why an engine does what it does with a page.
    Open = 200,
    RobotsForbids = 201,
    RobotsFails = 202,
    RobotsSilent = 203,
    RobotsFailsOpen = 204,
    RobotsTooLarge = 205,
    RobotsDoubtful = 206,
    RobotsUnverified = 207,
    RobotsOfSettings = 208,
    OnlyCrawlerBlocked = 209,
    BorrowedNameRefused = 210,
    AnswersError = 211,
    AnswersServerError = 212,
    Only200 = 213,
    NoContent = 214,
    MovedForGood = 215,
    MovedKeepsSource = 216,
    MovedShowsTarget = 217,
    MovedNowhere = 218,
    MovedInLoop = 219,
    MovedTooOften = 220,
    MovedToNothing = 221,
    PastSizeLimit = 222,
    CutAtSizeLimit = 223,
    SizeLimitUnknown = 224,
    SaysNoindex = 225,
    StricterWins = 226,
    PermissiveWins = 227,
    Expired = 228,
    ExpiresLater = 229,
    ExpiryIgnored = 230,
    CanonicalElsewhere = 231,
    CanonicalsConflict = 232,
    CanonicalInBody = 233,
    CanonicalQualified = 234,
    CanonicalOtherSite = 235,
    CanonicalTargetUnfit = 236,
    CleanParamFolds = 237,
    TrackingFolds = 238,
    LooksMissing = 239,
    OpenButOrphan = 240,
    OpenButDuplicate = 241,

    // What kept a page from being measured, or from being measured whole.
    PageHung = 300,
    BrowserFailed = 301,
    RedirectsNow = 302,
    AnswersOtherwiseNow = 303,
    NothingPainted = 304,
    StillLoading = 305,
    AxeFailed = 306,
    AxeTooSlow = 307,
};

// The request was sent or tried, and no whole reply came.
constexpr NoteCode failureNotes[] = {
    NoteCode::HostNotFound,   NoteCode::ConnectionRefused, NoteCode::ConnectionClosed,   NoteCode::TimedOut,
    NoteCode::BadCertificate, NoteCode::TlsFailed,         NoteCode::NetworkFailed,      NoteCode::MalformedReply,
    NoteCode::BodyCutShort,   NoteCode::BodyUndecodable,   NoteCode::ZstdWindowTooLarge, NoteCode::ProxyUnreachable};

// The request was never sent, so the URL is skipped rather than failed.
constexpr NoteCode notRequestedNotes[] = {
    NoteCode::Nofollow,         NoteCode::ExternalNotChecked, NoteCode::PastDepthLimit,   NoteCode::PastUrlLimit,
    NoteCode::Excluded,         NoteCode::NotIncluded,        NoteCode::OutsideFolder,    NoteCode::Stopped,
    NoteCode::RobotsUnreadable, NoteCode::UrlTooLong,         NoteCode::TooManyRedirects, NoteCode::Unsendable,
    NoteCode::PrivateAddress,   NoteCode::ActingLink,         NoteCode::SignOutLink,      NoteCode::Trap,
    NoteCode::ShutOut,          NoteCode::HostAskedToWait};

// What the URL really answers is not known, so it counts neither as broken nor as working.
constexpr NoteCode unverifiedNotes[] = {NoteCode::Challenged, NoteCode::RateLimited, NoteCode::CrawlerRefused,
                                        NoteCode::ShutOut, NoteCode::HostAskedToWait};

constexpr bool meansFailed(NoteCode code)
{
    return isAmong(failureNotes, code);
}

constexpr bool meansNotRequested(NoteCode code)
{
    return isAmong(notRequestedNotes, code);
}

constexpr bool meansUnverified(NoteCode code)
{
    return isAmong(unverifiedNotes, code);
}

// The labels are sentences; %1 stands for the detail.
template <>
const EnumLabels& enumLabels<NoteCode>();

// Stored as a code, so that a project reads in the language of whoever opens it.
struct Note {
    NoteCode code = NoteCode::None;
    QString detail;

    QString sentence() const;
    bool operator==(const Note&) const = default;
};

} // namespace sitewalk
