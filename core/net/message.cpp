#include "net/message.h"

#include "base/ascii.h"
#include "base/compression.h"
#include "base/tr.h"
#include "model/visit.h"

#include <QLocale>

namespace sitewalk {
namespace {

// Browsers ignore a coding that they do not know, such as the frequent "utf-8" and "none".
std::optional<Coding> codingNamed(std::string_view written)
{
    const std::string name = ascii::lowered(written);
    if (name == "gzip" || name == "x-gzip")
        return Coding::Gzip;
    if (name == "deflate")
        return Coding::Deflate;
    if (name == "br")
        return Coding::Brotli;
    return name == "zstd" ? std::optional(Coding::Zstd) : std::nullopt;
}

} // namespace

Headers headersOf(const Bot& bot)
{
    // With an Accept-Encoding of our own, Qt leaves the body as it was sent.
    return {{"User-Agent", bot.userAgent},
            {"Accept", bot.accept},
            {"Accept-Language", bot.acceptLanguage},
            {"Accept-Encoding", "gzip, deflate, br, zstd"}};
}

bool isHtmlType(std::string_view mediaType)
{
    return mediaType == "text/html" || mediaType == "application/xhtml+xml";
}

bool isWorthRetrying(const Response& response)
{
    if (response.failure)
        return response.failure->code != NoteCode::BadCertificate && !meansNotRequested(response.failure->code);
    if (response.isChallenge)
        return false;
    return response.status == 429 || (response.status >= 502 && response.status <= 504);
}

std::optional<Seconds> retryAfter(const Response& response)
{
    const auto value = response.headers.find("Retry-After");
    if (!value || (response.status != 429 && response.status != 503))
        return std::nullopt;
    if (const auto seconds = ascii::toNumber<double>(*value); seconds >= 0)
        return Seconds(*seconds);
    // Against the server's own clock, which may differ from ours.
    const QDateTime until = parseHttpDate(*value);
    const QDateTime sent = parseHttpDate(response.headers.find("Date").value_or(""));
    if (!until.isValid())
        return std::nullopt;
    return Seconds(std::max<qint64>(0, (sent.isValid() ? sent : response.requestedAt).secsTo(until)));
}

std::optional<Reference> redirectLocation(const Response& response, const Url& requested)
{
    const auto location = response.headers.find("Location");
    if (!location || location->empty() || !isRedirectStatus(response.status.value_or(0)))
        return std::nullopt;
    return resolveReference(*location, requested);
}

QString describeOutcome(const Response& response)
{
    return response.failure ? response.failure->sentence() : Tr::tr("status %1").arg(response.status.value_or(0));
}

DecodedBody decodeBody(const Response& response, qsizetype maxBytes)
{
    DecodedBody result{response.body, response.bodyState == Response::BodyState::TooLarge};
    const auto names = ascii::split(response.headers.find("Content-Encoding").value_or(""), ",");
    int codings = 0;
    for (auto name = names.rbegin(); name != names.rend() && !result.bytes.isEmpty(); ++name) {
        const auto coding = codingNamed(*name);
        if (!coding)
            continue;
        // Each layer may unpack to the full size, and no server means to send this many.
        if (constexpr int mostCodings = 10; ++codings > mostCodings)
            return {.failure = Note{NoteCode::NetworkFailed,
                                    Tr::tr("the reply is compressed more than %1 times").arg(mostCodings)}};
        Decompressed step = decompress(*coding, view(result.bytes), maxBytes);
        result.bytes = std::move(step.bytes);
        result.tooLarge = result.tooLarge || step.state == Decompressed::State::TooLarge;
        if (step.state == Decompressed::State::WindowTooLarge)
            return {.failure = Note{NoteCode::ZstdWindowTooLarge}};
        if (step.state == Decompressed::State::Damaged && !result.tooLarge)
            return {.failure = Note{NoteCode::BodyUndecodable, toQString(*name)}};
    }
    return result;
}

// In any of the three forms of RFC 9110, 5.6.7.
QDateTime parseHttpDate(std::string_view text)
{
    const QString withoutDay = toQString(text).simplified().section(' ', 1, 4).remove(" GMT");
    // With an offset, so that the local zone's rules play no part.
    const auto as = [&](const QString& format) {
        return QLocale::c().toDateTime(withoutDay + " +00:00", format + " t");
    };
    if (const QDateTime ofRfc850 = as("dd-MMM-yy HH:mm:ss"); ofRfc850.isValid())
        return ofRfc850.addYears(ofRfc850.date().year() < 1970 ? 100 : 0);
    const QDateTime usual = as("d MMM yyyy HH:mm:ss");
    return usual.isValid() ? usual : as("MMM d HH:mm:ss yyyy");
}

} // namespace sitewalk
