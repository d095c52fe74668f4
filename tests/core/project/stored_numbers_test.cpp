#include "audit/cause.h"
#include "audit/check.h"
#include "bots/bot_proof.h"
#include "bots/engine.h"
#include "engines/bot_refusal.h"
#include "model/crawl_record.h"
#include "model/image.h"
#include "model/index_state.h"
#include "model/link.h"
#include "model/measurement.h"
#include "model/note.h"
#include "model/page.h"
#include "model/probe.h"
#include "model/redirect_map.h"
#include "model/visit.h"
#include "project/batch.h"
#include "search/custom_columns.h"
#include "sources/import_kind.h"
#include "topics/languages/hreflang.h"
#include "topics/structured_data/item_graph.h"
#include "topics/structured_data/problem.h"

#include <QTest>

using namespace sitewalk;

namespace {

template <class Enum>
bool countFrom(int first, std::initializer_list<Enum> values)
{
    return std::ranges::all_of(values, [&](Enum value) { return static_cast<int>(value) == first++; });
}

template <class Enum>
bool areBits(std::initializer_list<Enum> values)
{
    int bit = 0;
    return std::ranges::all_of(values, [&](Enum value) { return static_cast<int>(value) == 1 << bit++; });
}

} // namespace

class StoredNumbersTest : public QObject {
    Q_OBJECT

private slots:
    // Project files hold them. Add new values here, and change none.
    void releasedNumbersStay()
    {
        {
            using enum AnalysisState;
            QVERIFY(countFrom(0, {Outdated, Current, AuditOutdated}));
        }
        {
            using enum AxeImpact;
            QVERIFY(countFrom(0, {Minor, Moderate, Serious, Critical}));
        }
        {
            using enum BotTestResult;
            QVERIFY(countFrom(0, {Served, Refused, Disallowed, Inconclusive}));
        }
        {
            using enum Device;
            QVERIFY(countFrom(0, {Phone, Desktop}));
        }
        {
            using enum RequestType;
            QVERIFY(countFrom(0, {Document, StyleSheet, Script, Image, Font, Data, Other}));
        }
        {
            using enum SpeedCause;
            QVERIFY(countFrom(1, {SlowServer, HeavyHtml, LazyImage, LateImage, SlowImage, HeavyImage, CrowdedImage,
                                  BlockingScript, BlockingStyleSheet, LateFont, ShownByScript}));
            QVERIFY(countFrom(20, {UnsizedImage, SwappedFont, InsertedElement, LateStyleSheet}));
        }
        {
            using enum Basis;
            QVERIFY(countFrom(0, {Documented, Reported, Assumed}));
        }
        {
            using enum BotProof;
            QVERIFY(countFrom(
                0, {Genuine, Fake, NoMethod, PrivateAddress, Anonymised, NoAnswer, SeemsProxied, OlderThanRanges}));
        }
        {
            using enum CanonicalQuirk;
            QVERIFY(areBits({OutsideHead, Qualified}));
        }
        {
            using enum CanonicalSource;
            QVERIFY(countFrom(1, {Element, Header, Both}));
        }
        {
            using enum CanonicalState;
            QVERIFY(countFrom(0, {Missing, Self, Other, Conflicting, Invalid}));
        }
        {
            using enum CauseScope;
            QVERIFY(countFrom(0, {Check, Value, Pattern, Url, Rest, Template, Block, Parameter, Languages, Rewrite}));
        }
        {
            using enum CauseState;
            QVERIFY(countFrom(0, {Open, Ignored, Symptom}));
        }
        {
            using enum CheckState;
            QVERIFY(countFrom(0, {Found, Inconclusive, Clear, NotRun, Ignored}));
        }
        {
            using enum CrawlKind;
            QVERIFY(countFrom(0, {Site, List, Migration, Import}));
        }
        {
            using enum CrawlState;
            QVERIFY(countFrom(0, {Unfinished, Finished, FailedToStart}));
        }
        {
            using enum DirectiveSource;
            QVERIFY(countFrom(0, {Meta, Header}));
        }
        {
            using enum DuplicateCause;
            QVERIFY(areBits({IndexFile, Www, Scheme, TrailingSlash, LetterCase, ParameterOrder, Other}));
        }
        {
            using enum DuplicateKind;
            QVERIFY(countFrom(0, {Exact, Near}));
        }
        {
            using enum Engine;
            QVERIFY(countFrom(0, {Google, Bing, Yandex, Seznam}));
        }
        {
            using enum ExtractorKind;
            QVERIFY(countFrom(0, {Css, Regex, XPath}));
        }
        {
            using enum HreflangSource;
            QVERIFY(countFrom(0, {Head, Header, Sitemap, Body}));
        }
        {
            using enum HreflangState;
            QVERIFY(countFrom(0, {Ok, PageNotIndexable, InvalidCode, BrokenTarget, Conflicting, TargetNotIndexable,
                                  NoReturnLink, OutsideHead, Relative, TargetNotRead, Missing}));
        }
        {
            using enum ImageAlt;
            QVERIFY(countFrom(0, {NotNeeded, Given, Missing}));
        }
        {
            using enum ImageFormat;
            QVERIFY(countFrom(1, {Png, Gif, Jpeg, Ico, Bmp, Svg, Webp, Avif, Tiff, Ppm}));
        }
        {
            using enum ImageLoading;
            QVERIFY(countFrom(0, {Unstated, Eager, Lazy}));
        }
        {
            using enum ImageSource;
            QVERIFY(countFrom(0, {Src, Srcset, Picture, LazyAttribute, Css, Noscript, Other, Repeat}));
        }
        {
            using enum MarkupFormat;
            QVERIFY(countFrom(0, {JsonLd, Microdata, Rdfa}));
        }
        {
            using enum ProblemCause;
            QVERIFY(countFrom(0, {UnknownType, UnknownProperty, MisplacedProperty, WrongItemType, NoNumber, NoDate,
                                  NoDuration, NoBoolean, NoMember, NoCurrency, NoUrl, MissingRequired,
                                  MissingRecommended}));
        }
        {
            using enum IndexState;
            QVERIFY(countFrom(0, {New, Indexed, NewlyBroken, Dropped, NeverIndexed, Redirected, Excluded}));
        }
        {
            using enum Loss;
            QVERIFY(countFrom(1, {Broken, Deindexed}));
        }
        {
            using enum PageKind;
            QVERIFY(countFrom(0, {Other, Product, Article, List, Home}));
        }
        {
            using enum Severity;
            QVERIFY(countFrom(0, {Error, Warning, Notice}));
        }
        {
            using enum RedirectDecision;
            QVERIFY(countFrom(1, {Accepted, Edited, Rejected}));
        }
        {
            using enum SuggestionReason;
            QVERIFY(countFrom(1, {SameName, SameContent, SimilarName, SimilarContent, Category}));
        }
        {
            using enum LinkFlag;
            QVERIFY(areBits({Nofollow, Sponsored, UserGenerated, FromHttpHeader, Qualified, WithoutAlt, WithoutSize,
                             Relative, Scripted, InCssRule, RenderedOnly, Upgraded, InImageSet, FromSitemap, Blocking,
                             Fallback}));
        }
        {
            using enum LinkKind;
            QVERIFY(countFrom(0, {Hyperlink, Image, Script, Stylesheet, Frame, Media, Font, Icon, OtherResource,
                                  Canonical, Alternate, Pagination, Redirect, SocialImage}));
        }
        {
            using enum LinkPosition;
            QVERIFY(countFrom(0, {Head, Header, Nav, Content, Aside, Footer}));
        }
        {
            using enum LostPageAdvice;
            QVERIFY(countFrom(1, {Redirect, Restore, AnswerGone, FixLinks}));
        }
        {
            using enum ImportKind;
            QVERIFY(countFrom(0, {Logs, SearchConsole, ScreamingFrog, Files}));
        }
        {
            using enum MapSkip;
            QVERIFY(countFrom(1, {Pattern, NoRedirect, NoAddress, Conditional}));
        }
        {
            using enum MigrationVerdict;
            QVERIFY(countFrom(0, {Loop, NotRedirected, ToHome, WrongTarget, TargetNotIndexable, Temporary, Chain, Ok,
                                  NotChecked, Skipped}));
        }
        {
            using enum NoteCode;
            QVERIFY(countFrom(0, {None, HostNotFound, ConnectionRefused, ConnectionClosed, TimedOut, BadCertificate,
                                  TlsFailed, NetworkFailed, MalformedReply, BodyCutShort, BodyUndecodable}));
            QVERIFY(countFrom(30, {Nofollow, ExternalNotChecked, PastDepthLimit, PastUrlLimit, Excluded, NotIncluded,
                                   OutsideFolder, Stopped, RobotsUnreadable, UrlTooLong, TooManyRedirects, Unsendable,
                                   PrivateAddress, ActingLink, SignOutLink, Trap, ShutOut, HostAskedToWait}));
            QVERIFY(countFrom(60, {BodyTooLarge, TooManyLinks, MarkupSimplified, MarkupUnreadable,
                                   RedirectWithoutTarget, RedirectToNonWeb, NeedsCookies, Challenged, RateLimited,
                                   LateRefresh, CrawlerRefused, DocumentDamaged, DocumentLocked, DocumentTooLarge,
                                   DocumentToolMissing, DocumentTooSlow, RenderHung, RenderCrashed}));
            QVERIFY(countFrom(300, {PageHung, BrowserFailed, RedirectsNow, AnswersOtherwiseNow, NothingPainted,
                                    StillLoading, AxeFailed, AxeTooSlow}));
            QVERIFY(countFrom(90, {FileRead, FileAbsent, RobotsReplaced, SitemapRead, SitemapIndexRead,
                                   SitemapOfOtherSite, SitemapDamaged, SitemapBlocked, NotASitemap, TooManySitemaps,
                                   SitemapWithoutNamespace, SitemapWithRelativeUrls}));
            QVERIFY(countFrom(120, {LeadsHome,
                                    LeadsHomeTemporarily,
                                    Mirror,
                                    MirrorWithCanonical,
                                    OtherContent,
                                    AnswersWithError,
                                    LeadsToLoop,
                                    AnswersWithServerError,
                                    ProbeBlocked,
                                    HeadAgrees,
                                    HeadDiffers,
                                    MissingIsReported,
                                    MissingIsServed,
                                    MissingIsRedirected,
                                    MissingIsOtherError,
                                    ConditionalAnswered,
                                    ConditionalIgnored,
                                    NoValidators,
                                    CertificateValid,
                                    CertificateExpiresSoon,
                                    CertificateExpired,
                                    FaviconUsable,
                                    FaviconMissing,
                                    FaviconBlocked,
                                    FaviconNotImage,
                                    FaviconFormat,
                                    FaviconNotSquare,
                                    FaviconOddSize,
                                    FaviconAnimated,
                                    FaviconTooHeavy}));
            QVERIFY(countFrom(200, {Open,
                                    RobotsForbids,
                                    RobotsFails,
                                    RobotsSilent,
                                    RobotsFailsOpen,
                                    RobotsTooLarge,
                                    RobotsDoubtful,
                                    RobotsUnverified,
                                    RobotsOfSettings,
                                    OnlyCrawlerBlocked,
                                    BorrowedNameRefused,
                                    AnswersError,
                                    AnswersServerError,
                                    Only200,
                                    NoContent,
                                    MovedForGood,
                                    MovedKeepsSource,
                                    MovedShowsTarget,
                                    MovedNowhere,
                                    MovedInLoop,
                                    MovedTooOften,
                                    MovedToNothing,
                                    PastSizeLimit,
                                    CutAtSizeLimit,
                                    SizeLimitUnknown,
                                    SaysNoindex,
                                    StricterWins,
                                    PermissiveWins,
                                    Expired,
                                    ExpiresLater,
                                    ExpiryIgnored,
                                    CanonicalElsewhere,
                                    CanonicalsConflict,
                                    CanonicalInBody,
                                    CanonicalQualified,
                                    CanonicalOtherSite,
                                    CanonicalTargetUnfit,
                                    CleanParamFolds,
                                    TrackingFolds,
                                    LooksMissing,
                                    OpenButOrphan,
                                    OpenButDuplicate}));
        }
        {
            using enum Outcome;
            QVERIFY(countFrom(0, {Queued, Fetched, Blocked, Failed, Skipped}));
        }
        {
            using enum ProbeKind;
            QVERIFY(countFrom(
                0, {Robots, Sitemap, Mirror, IndexFile, Head, Home, MissingPage, Favicon, Conditional, Certificate}));
        }
        {
            using enum ProbeState;
            QVERIFY(countFrom(0, {Problem, Advice, Unknown, Neutral, Good}));
        }
        {
            using enum Reason;
            QVERIFY(countFrom(
                1, {Blocked, NoResponse, Redirect, ClientError, ServerError, Noindex, Canonicalized, Soft404}));
        }
        {
            using enum RedirectKind;
            QVERIFY(countFrom(1, {HttpStatus, MetaRefresh, RefreshHeader, Script}));
        }
        {
            using enum Verdict;
            QVERIFY(countFrom(0, {Indexable, Blocked, NoResponse, Redirect, ClientError, ServerError, Noindex,
                                  Canonicalized, Soft404, TooLarge, UnusualStatus, Unknown}));
        }
        QVERIFY(areBits({Discovery::AsResource, Discovery::Nofollow, Discovery::VouchedFor, Discovery::FromRepeat,
                         Discovery::Demanded}));
    }
};

QTEST_GUILESS_MAIN(StoredNumbersTest)

#include "stored_numbers_test.moc"
