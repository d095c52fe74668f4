#pragma once

#include "model/vocabulary.h"

namespace sitewalk {

enum class NoteCode {
    None,

    // Why a URL failed.
    HostNotFound,
    ConnectionRefused,
    ConnectionClosed,
    TimedOut,
    BadCertificate,
    TlsFailed,
    NetworkFailed,
    MalformedReply,
    BodyCutShort,
    BodyUndecodable,

    // Why a URL was not requested.
    Nofollow = 30,
    ExternalNotChecked,
    PastDepthLimit,
    PastUrlLimit,
    Excluded,
    NotIncluded,
    OutsideFolder,
    Stopped,
    RobotsUnreadable,
    UrlTooLong,
    TooManyRedirects,
    Unsendable,
    PrivateAddress,
    ActingLink,
    SignOutLink,
    Trap,
    ShutOut,
    HostAskedToWait,

    // What to know of a URL that was fetched.
    BodyTooLarge = 60,
    TooManyLinks,
    MarkupSimplified,
    MarkupUnreadable,
    RedirectWithoutTarget,
    RedirectToNonWeb,
    NeedsCookies,
    Challenged,
    RateLimited,
    LateRefresh,
    CrawlerRefused,

    // What came of a file that Sitewalk asked for itself.
    FileRead = 90,
    FileAbsent,
    RobotsReplaced,
    SitemapRead,
    SitemapIndexRead,
    SitemapOfOtherSite,
    SitemapDamaged,
    SitemapBlocked,
    NotASitemap,
    TooManySitemaps,
};

// The request was never sent, so the URL is skipped rather than failed.
constexpr bool meansNotRequested(NoteCode code)
{
    return code >= NoteCode::Nofollow && code < NoteCode::BodyTooLarge;
}

// What the URL really answers is not known, so it counts neither as broken nor as sound.
constexpr NoteCode unverifiedNotes[] = {NoteCode::Challenged, NoteCode::RateLimited, NoteCode::CrawlerRefused,
                                        NoteCode::ShutOut, NoteCode::HostAskedToWait};

// The labels are sentences; %1 stands for the detail.
template <>
const Vocabulary& vocabulary<NoteCode>();

// Stored as a code, so that a project reads in the language of whoever opens it.
struct Note {
    NoteCode code = NoteCode::None;
    QString detail;

    QString sentence() const;
    bool operator==(const Note&) const = default;
};

} // namespace sitewalk
